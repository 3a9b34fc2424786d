import { defineRulebook, type KeyPart, type Rulebook } from 'scarbook/contract';
import { correction } from './correction.ts';
import { dayEnd } from './day.ts';
import { effects, rowOf, SOCIAL_PENALTY, takeEffect } from './degree.ts';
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
import { screens } from './screens.ts';
import { settings } from './settings.ts';
import {
  copy,
  factorOf,
  LAST_DEGREE,
  LASTING_FROM,
  maximumOf,
  NERVES,
  newSheet,
  type Sheet,
  setup,
  sheet,
  totalDegree,
} from './sheet.ts';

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
  key,
  beyondKey: ['today'],
  copy,
  is: {
    unable: ({ degree, nerve }) => degree === LAST_DEGREE || nerve === 'stunned' || nerve === 'cornered',
  },

  status: {
    factor: { read: factorOf, open: true },
    max: { read: maximumOf, open: true },
    points: { read: (sheet) => sheet.points, open: true, better: 'lower', heals: true },
    lasting: { read: (sheet) => sheet.lasting, open: true, better: 'lower' },
    terror: { read: (sheet) => sheet.terror, open: true, better: 'lower' },
    held: { read: (sheet) => sheet.held, open: true, better: 'lower' },
    today: { read: (sheet) => sheet.today, open: true },
    degree: { read: (sheet) => sheet.degree, open: true, better: 'lower' },
    social: { read: (sheet) => (sheet.degree > 0 ? SOCIAL_PENALTY : 0), open: true },
    int: { read: (sheet, { settings }) => rowOf(sheet, settings)?.int ?? 0, open: true },
    dex: { read: (sheet, { settings }) => rowOf(sheet, settings)?.dex ?? 0, open: true },
    incapacitated: { read: (sheet) => sheet.degree === LAST_DEGREE, open: true, better: 'lower' },
    nerve: { read: (sheet) => sheet.nerve, values: NERVES, open: true, better: 'lower' },
  },
  details: {
    will: { read: (sheet) => sheet.will, open: true },
    modifiers: { read: (sheet) => sheet.modifiers, open: true },
    totalDegree: { read: totalDegree, open: true },
    fought: { read: (sheet) => sheet.fought, open: true },
  },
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
