import { defineRulebook, type Rulebook } from 'scarbook/contract';
import { columns } from './columns.ts';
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
  terrorModifier,
} from './encounter.ts';
import { CREDIT, LABELS } from './labels.ts';
import { MESSAGES, OPEN_MESSAGES } from './messages.ts';
import { endMourning, mourn } from './mourning.ts';
import { factor, gainTrauma, recoverLasting, removeTrauma } from './pools.ts';
import { questions } from './questions.ts';
import { details, status } from './readings.ts';
import { screens } from './screens.ts';
import { settings } from './settings.ts';
import { LAST_DEGREE, newSheet, setup, sheet } from './sheet.ts';
import { tuning } from './tuning.ts';

export const trauma: Rulebook = defineRulebook({
  name: 'trauma',
  credit: CREDIT.en,
  sheet,
  setup,
  setupOf: ({ will, points, lasting, terrorModifier }) => ({
    will,
    ...(points > 0 && { points }),
    ...(lasting > 0 && { lasting }),
    ...(terrorModifier ? { terrorModifier } : {}),
  }),
  settings,
  kept: [] as Terrors,
  phase: 'movement',
  ...tuning,
  is: {
    unable: ({ degree, nerve }) => degree === LAST_DEGREE || nerve === 'stunned' || nerve === 'cornered',
    out: ({ degree, nerve }) => degree === LAST_DEGREE || nerve === 'fleeing',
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
    'terror-modifier': terrorModifier,
    flee,
    cornered,
    mourn,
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
    revival: { rule: endMourning },
    duplication: {
      rule(sheet) {
        Object.assign(sheet, newSheet(sheet.will), { modifiers: sheet.modifiers });
        endMourning(sheet);
      },
    },
  },
  screens,
  examples: [
    'add Ivo --will 3',
    'end-day rest --days 3',
    'end-day travel --each Mara:rest,luxury --each Ivo:rests=2',
    'add-sheet Odo --will 2',
    'gain-trauma Mara,Ivo --source "a hard battle"',
    'encounter-start --terror foes,wight,7',
    'settings trauma.terrorSources "a dragon,15" "a mob,4"',
    'settings trauma.degrees > degrees.yaml',
    'settings trauma.degrees @degrees.yaml',
  ],
  columns,
  questions,
  messages: { ...LABELS, ...MESSAGES },
  openMessages: OPEN_MESSAGES,
});
