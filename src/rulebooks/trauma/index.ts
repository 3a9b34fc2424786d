import { defineRulebook, type KeyPart, type Rulebook } from 'scarbook/contract';
import { correction } from './correction.ts';
import { dayEnd } from './day.ts';
import { effects, takeEffect } from './degree.ts';
import {
  battleEnd,
  cornered,
  encounterChange,
  encounterStart,
  flee,
  rollNerve,
  type Terrors,
  terror,
} from './encounter.ts';
import { CREDIT, LABELS } from './labels.ts';
import { MESSAGES, OPEN_MESSAGES } from './messages.ts';
import { factor, gainTrauma, recoverLasting, removeTrauma } from './pools.ts';
import { details, status } from './readings.ts';
import { screens } from './screens.ts';
import { settings } from './settings.ts';
import { copy, LAST_DEGREE, LASTING_FROM, newSheet, type Sheet, setup, sheet } from './sheet.ts';

function key({
  will,
  modifiers,
  points,
  lasting,
  terror,
  held,
  today,
  fought,
  degree,
  nerve,
}: Sheet): KeyPart[] {
  // Once today's count is enough for lasting trauma, more changes nothing.
  return [
    will,
    modifiers,
    points,
    lasting,
    terror,
    held,
    Math.min(today, LASTING_FROM),
    fought,
    degree,
    nerve,
  ];
}

export const trauma: Rulebook = defineRulebook({
  name: 'trauma',
  credit: CREDIT.en,
  sheet,
  setup,
  setupOf: ({ will, points, lasting }) => ({
    will,
    ...(points > 0 && { points }),
    ...(lasting > 0 && { lasting }),
  }),
  settings,
  kept: [] as Terrors,
  phase: 'movement',
  key,
  beyondKey: ['today'],
  copy,
  is: {
    unable: ({ degree, nerve }) => degree === LAST_DEGREE || nerve === 'stunned' || nerve === 'cornered',
  },

  status,
  details,
  effects,

  actions: {
    'gain-trauma': gainTrauma,
    'remove-trauma': removeTrauma,
    'recover-lasting': recoverLasting,
    factor,
    terror,
    flee,
    cornered,
  },
  moments: {
    encounterStart,
    encounterChange: { rule: encounterChange },
    betweenTurns: { rule: takeEffect },
    turnStart: { rule: rollNerve },
    truce: { rule: battleEnd },
    encounterEnd: { rule: battleEnd },
    dayEnd,
    correction,
    duplication: {
      rule: (sheet) => void Object.assign(sheet, newSheet(sheet.will), { modifiers: sheet.modifiers }),
    },
  },
  screens,
  messages: { ...LABELS, ...MESSAGES },
  openMessages: OPEN_MESSAGES,
});
