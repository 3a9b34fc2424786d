import type { ReadyMade } from 'scarbook/contract';

const who = 'Ivo';

export const questions: ReadyMade = (name) => ({
  // One hard day, then three of rest: how long until the rest leaves Ivo still broken?
  pace: {
    title: { en: 'How long can this pace last?', it: 'Quanto si regge questo ritmo?' },
    characters: [{ name: who, [name]: { will: 2 } }],
    repeat: {
      steps: [
        { do: 'gain-trauma', who, points: '2d6' },
        { do: 'end-day' },
        { do: 'end-day', rests: 5, days: 3 },
      ],
      until: [{ who, field: `${name}.degree`, atLeast: 6 }],
    },
    ask: [{ who, field: `${name}.lasting` }],
  },
});
