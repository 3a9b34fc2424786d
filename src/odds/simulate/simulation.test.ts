import { expect, test } from 'vitest';
import { ask, builtIn, defineRulebook, scriptOf, seededFaces, z } from '../../index.ts';

/** The mean total after some rounds of one rule, which adds to a number that has no bound. */
function meanAfter({ roll, key }, rounds, simulate) {
  const pile = defineRulebook({
    name: 'pile',
    sheet: z.object({ total: z.number().default(0) }),
    ...(key && { key, beyondKey: [] }),
    status: { total: ({ total }) => total },
    messages: { die: 'for the pile' },
    actions: {
      heap: {
        rule(sheet, { dice }) {
          sheet.total += roll(dice);
        },
      },
    },
  });
  const question = scriptOf({
    characters: [{ name: 'Ada', pile: {} }],
    repeat: { steps: [{ do: 'heap', who: 'Ada' }], rounds },
    ask: { who: 'Ada', field: 'pile.total' },
  });
  return ask(question, builtIn.with(pile), { simulate, faces: seededFaces(1) }).answers[0].mean;
}

test('outcomes are drawn with their own chances, however uneven', () => {
  const roll = (dice) => [0, 1, 10, 100, 1000][dice.band(1000, [500, 900, 980, 998], 'die')];
  expect(meanAfter({ roll }, 1, 400_000)).toBeCloseTo(0.4 + 0.8 + 1.8 + 2, 0);
});

test('a run goes on from where it stood when what is remembered outgrows its limit', () => {
  expect(meanAfter({ roll: () => 1 }, 250_000, 1)).toBe(250_000);
});

test('a rule with too many branches to tabulate is rolled', () => {
  const roll = (dice) => dice.roll(100, 'die') + dice.roll(100, 'die') + dice.roll(100, 'die');
  expect(meanAfter({ roll }, 1, 3000) / 151.5).toBeCloseTo(1, 1);
});

test('sheets are not confused when their keys outgrow the exact integers', () => {
  expect(meanAfter({ roll: () => 1, key: ({ total }) => 2 ** 60 + total }, 50, 30)).toBe(50);
});
