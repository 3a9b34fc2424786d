import type { ReadyMade } from 'scarbook/contract';

const who = 'Mara';
const scores = (score: number): unknown => ({ PHY: score, MEN: score, SPI: score, AST: score });

export const questions: ReadyMade = (name) => ({
  'blows-to-fall': {
    title: { en: 'Blows until a character falls', it: 'Quanti colpi prima di cadere' },
    characters: [{ name: who, [name]: scores(10) }],
    repeat: {
      steps: [{ do: 'hit', who, trait: 'PHY', hp: '2d6' }],
      until: [{ who, field: 'standing', is: false }],
    },
    ask: [{ who, field: `${name}.life` }],
  },
  fight: {
    title: { en: 'Four heroes against six bandits', it: 'Quattro eroi contro sei banditi' },
    characters: [
      { name: 'Hero', count: 4, [name]: scores(10) },
      { name: 'Bandit', count: 6, npc: true, [name]: scores(6) },
    ],
    fight: [
      { by: 'party', target: 'first', chance: 0.6, do: 'hit', trait: 'PHY', hp: '2d6' },
      { by: 'foes', target: 'first', chance: 0.4, do: 'hit', trait: 'PHY', hp: '1d8' },
    ],
    ask: [{ field: 'winner' }, { any: 'party', field: 'dead' }, { any: 'party', field: 'dying' }],
  },
});
