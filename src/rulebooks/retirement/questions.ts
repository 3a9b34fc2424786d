import type { ReadyMade } from 'scarbook/contract';
import { until } from './lab/odds.ts';

const who = 'Brenna';
const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);

export const questions: ReadyMade = (name) => ({
  'retirement-deaths': {
    title: {
      en: 'Retirement deaths before recovery, by Luck and Trauma',
      it: 'Morti in ritiro prima della ripresa, per Fortuna e Trauma',
    },
    characters: [{ name: who, [name]: { luck: 10 } }],
    steps: [{ do: 'retire', who, die: 'd8', if: [{ who, field: `${name}.status`, not: 'retired' }] }],
    ...until('mayReturn', who, name),
    vary: [
      { who, field: `${name}.luck`, values: range(3, 18) },
      { who, field: `${name}.trauma`, values: range(1, 10) },
    ],
  },
});
