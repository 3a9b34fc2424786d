import type { Screens } from 'scarbook/contract';
import type { Terrors } from './encounter.ts';

export const screens: Screens<Terrors> = {
  icon: 'spiral',
  order: 20,
  steps: {
    'gain-trauma': { icon: 'spiral' },
    terror: { icon: 'eye' },
    cornered: { onCard: true },
    mourn: { icon: 'spiral' },
  },
  dayIcons: { adventuring: 'sword', travel: 'road', rest: 'fire' },
  alsoCorrect: { points: 'today' },
  secrets: (terrors) =>
    terrors
      .filter(({ known }) => !known)
      .map(({ side, source, value }) => ({
        name: source,
        about: ['hiddenTerror', { value, side: { word: side } }],
        reveal: { do: 'terror', side, source, value, known: true },
      })),
  aftermath: 'gain-trauma',
  afterDeath: 'mourn',
  example: {
    party: {
      Mara: { will: 2, points: 4 },
      Ivo: { will: 1, points: 9, lasting: 6 },
      Brenna: { will: 3, points: 2 },
      Odo: { will: 1, points: 5, lasting: 2 },
    },
    foe: { will: 0 },
    story: [{ do: 'gain-trauma', who: ['Ivo', 'Brenna', 'Odo'], source: 'a terrible sight' }],
  },
};
