import type { Reading } from 'scarbook/contract';
import { rowOf, SOCIAL_PENALTY } from './degree.ts';
import type { Settings } from './settings.ts';
import { factorOf, LAST_DEGREE, maximumOf, NERVES, type Sheet, totalDegree } from './sheet.ts';

export const status = {
  factor: { read: factorOf, open: true, show: 'value' },
  max: { read: maximumOf, open: true },
  points: { read: (sheet) => sheet.points, open: true, better: 'lower', show: 'meter', max: maximumOf },
  lasting: {
    read: (sheet) => sheet.lasting,
    open: true,
    better: 'lower',
    show: 'meter',
    max: maximumOf,
    heals: false,
  },
  terror: { read: (sheet) => sheet.terror, open: true, better: 'lower', show: 'value' },
  held: { read: (sheet) => sheet.held, open: true, better: 'lower' },
  today: { read: (sheet) => sheet.today, open: true },
  degree: {
    read: (sheet) => sheet.degree,
    open: true,
    better: 'lower',
    show: 'boxes',
    max: () => LAST_DEGREE,
    heals: false,
  },
  social: { read: (sheet) => (sheet.degree > 0 ? SOCIAL_PENALTY : 0), open: true },
  int: { read: (sheet, { settings }) => rowOf(sheet, settings)?.int ?? 0, open: true },
  dex: { read: (sheet, { settings }) => rowOf(sheet, settings)?.dex ?? 0, open: true },
  incapacitated: { read: (sheet) => sheet.degree === LAST_DEGREE, open: true, better: 'lower' },
  nerve: { read: (sheet) => sheet.nerve, values: NERVES, open: true, better: 'lower' },
} satisfies Record<string, Reading<Sheet, Settings>>;

export const details = {
  will: { read: (sheet) => sheet.will, open: true },
  modifiers: { read: (sheet) => sheet.modifiers, open: true },
  terrorModifier: { read: (sheet) => sheet.terrorModifier ?? 0, open: true },
  totalDegree: { read: totalDegree, open: true },
  fought: { read: (sheet) => sheet.fought, open: true },
} satisfies Record<string, Reading<Sheet, Settings, unknown>>;
