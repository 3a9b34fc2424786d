import type { ReadyMade } from 'scarbook/contract';

const who = 'Mara';

export const questions: ReadyMade = (name) => ({
  'blows-to-fall': {
    title: { en: 'Blows until a character falls', it: 'Quanti colpi prima di cadere' },
    characters: [{ name: who, [name]: { PHY: 10, MEN: 10, SPI: 10, AST: 10 } }],
    repeat: {
      steps: [{ do: 'hit', who, trait: 'PHY', hp: '2d6' }],
      until: ['PHY', 'MEN'].map((trait) => ({ who, field: `${name}.${trait}.death`, atLeast: 1 })),
    },
    ask: [{ who, field: `${name}.life` }],
  },
});
