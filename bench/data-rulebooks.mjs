// Two questions about rulebooks that are data.
import { readFileSync } from 'node:fs';
import { builtIn, compare, retirementTable, scriptOf } from '../dist/index.js';
import { readRulebook } from '../dist/script/rulebook.js';

function solving(name, question) {
  const text = readFileSync(new URL(`rulebooks/${name}.yaml`, import.meta.url), 'utf8');
  const rules = builtIn.with(readRulebook(text).rulebook);
  return () => compare(scriptOf(question), rules, { percentiles: false }).variants;
}

const who = 'Ada';
const holds = (field) => ({ who, field, is: true });
const DICE = [3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30].map((sides) => `d${sides}`);

const fourTests = solving('sanity', {
  characters: [{ name: who, sanity: {} }],
  steps: Array(4).fill({ do: 'test', who }),
  ask: [{ who, field: 'sanity.score' }],
});

/** The mean score after so many more tests, by a recursion written for this one rule. */
function meanScore(score, tests) {
  if (tests === 0) return score;
  const failed = [1, 2, 3, 4, 5, 6].reduce((sum, loss) => sum + meanScore(score - loss, tests - 1) / 6, 0);
  return (score * meanScore(score - 1, tests - 1) + (100 - score) * failed) / 100;
}

const table = solving('retirement', {
  settings: { retired: { tie: 'fails' } },
  characters: [{ name: who, retired: { luck: 10 } }],
  start: [
    { who, field: 'retired.luck', dice: '3d6' },
    {
      who,
      field: 'retired.trauma',
      values: Array.from({ length: 19 }, (_, at) => ({ value: at + 1, weight: 19 - at })),
    },
  ],
  steps: [{ do: 'retired.retire', who, sides: 'd3' }],
  repeat: {
    steps: [{ do: 'between-sessions' }],
    until: [holds('retired.settled'), holds('dead')],
    count: [holds('retired.desperate')],
  },
  ask: [{ who, field: 'dead' }],
  vary: [{ step: 1, field: 'sides', values: DICE }],
});

/** `found` and `known` list the same figures. */
export const DATA_QUESTIONS = [
  {
    name: 'four tests of sanity, as data',
    limit: 5,
    solve: fourTests,
    found: ([odds]) => [odds.answers[0].mean],
    known: () => [meanScore(50, 4)],
  },
  {
    name: 'table retirement, as data',
    limit: 12,
    solve: table,
    found: (variants) =>
      variants.flatMap(({ endings: [calm, dead] }) => [
        calm.chance,
        calm.rounds,
        dead.chance,
        dead.rounds,
        dead.counts[0],
      ]),
    known: () =>
      retirementTable({}, builtIn).flatMap(({ uneventful, dead }) => [
        ...[uneventful.chance, uneventful.checks],
        ...[dead.chance, dead.checks, dead.desperateChecks],
      ]),
  },
];
