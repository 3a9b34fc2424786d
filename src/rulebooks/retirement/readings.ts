import type { Reading } from 'scarbook/contract';
import { DICE_CHAIN, isSettled, luckModifierOf, type Settings, type Sheet, STATUSES } from './sheet.ts';

export const status = {
  status: { read: (sheet) => sheet.status, values: STATUSES, open: true, better: 'lower', show: 'value' },
  luck: { read: (sheet) => sheet.luck, open: true, better: 'higher', show: 'value' },
  luckModifier: { read: luckModifierOf, open: true },
  trauma: { read: (sheet) => sheet.trauma, open: true, better: 'lower', show: 'value' },
  questionMark: { read: (sheet) => sheet.questionMark, open: true, better: 'lower', show: 'condition' },
  die: {
    read: ({ die }) => (die === null ? null : `d${die}`),
    values: DICE_CHAIN.map((sides) => `d${sides}`),
    show: 'value',
  },
  score: { read: (sheet) => sheet.score, show: 'value' },
  desperate: { read: (sheet) => sheet.desperate, open: true, better: 'lower', show: 'condition' },
  mayReturn: {
    read: (sheet, { self }) => sheet.status === 'retired' && sheet.trauma === 0 && !self.dead,
    open: true,
    better: 'higher',
    show: 'condition',
  },
  settled: { read: isSettled, open: true, better: 'higher', show: 'condition' },
} satisfies Record<string, Reading<Sheet, Settings>>;

export const details = {
  scars: { read: (sheet) => sheet.scars, open: true },
  record: { read: (sheet) => sheet.record },
  trouble: { read: (sheet) => sheet.trouble },
  past: { read: (sheet) => sheet.past },
} satisfies Record<string, Reading<Sheet, Settings, unknown>>;
