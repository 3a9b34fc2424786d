import type { ReadyMade } from 'scarbook/contract';

const who = 'Brenna';
const alive = [{ who, field: 'dead', is: false }];

export const questions: ReadyMade = () => ({
  // A round is one adventure, with one terrible blow in one desperate battle. Whoever lives is healed, and rests.
  career: {
    title: { en: 'How does this adventurer’s career end?', it: 'Come finisce questa carriera?' },
    settings: { links: { savedFromDeath: true, traumaFromWounds: true, doubtFromBreakdown: true } },
    characters: [
      {
        name: who,
        retirement: { luck: 12, trauma: 3 },
        trauma: { will: -2 },
        wounds: { PHY: 6, MEN: 10, SPI: 10, AST: 10 },
      },
    ],
    repeat: {
      steps: [
        { do: 'hit', who, trait: 'PHY', hp: '1d30' },
        ...['PHY', 'MEN'].map((trait) => ({ do: 'wounds.heal', who, trait, points: 1000, if: alive })),
        { do: 'gain-trauma', who, source: 'a desperate battle', if: alive },
        { do: 'end-day' },
        { do: 'remove-trauma', who, points: 1000 },
        { do: 'trauma-check' },
      ],
      until: [
        { who, field: 'dead', is: true },
        { who, field: 'retirement.status', is: 'retiring' },
      ],
    },
    ask: ['dead', 'trauma.degree'].map((field) => ({ who, field })),
  },
});
