import type { ReadyMade } from 'scarbook/contract';

const who = 'Brenna';

export const questions: ReadyMade = (name) => {
  const life = { who, field: `${name}.life` };
  return {
    'blows-to-bleed': {
      title: {
        en: 'Sword blows until an adventurer is bleeding',
        it: 'Quanti colpi di spada prima di sanguinare',
      },
      characters: [{ name: who, [name]: { hp: 14, level: 2 } }],
      repeat: { steps: [{ do: 'damage', who, points: '1d8' }], until: [{ ...life, is: 'bleeding' }] },
      ask: [life],
    },
    'funnel-blow': {
      title: { en: 'Does a peasant live through one blow?', it: 'Un popolano sopravvive a un colpo?' },
      characters: [{ name: who, [name]: { hp: 4 } }],
      start: [{ who, field: `${name}.hp`, dice: '1d4' }],
      steps: [{ do: 'damage', who, points: '1d6' }],
      ask: [life],
    },
    'funnel-fight': {
      title: { en: 'Three peasants against a beastman', it: 'Tre popolani contro un uomo bestia' },
      characters: [
        { name: 'Peasant', count: 3, [name]: { hp: 3 } },
        { name: 'Beastman', npc: true, [name]: { hp: 6 } },
      ],
      fight: [
        { by: 'party', target: 'first', chance: 0.45, do: 'damage', points: '1d4' },
        { by: 'foes', target: 'random', chance: 0.6, do: 'damage', points: '1d6' },
      ],
      ask: [{ field: 'winner' }, { count: 'party', field: 'dead' }],
    },
  };
};
