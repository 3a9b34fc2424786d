import { describe, expect, test } from 'vitest';
import { ask, defineRulebook, Rules, scriptOf, seededFaces, TooLarge, whole, z } from '../../index.ts';

/** A rulebook whose chains have answers that are known in closed form. */
const rules = new Rules([
  defineRulebook({
    name: 'purse',
    sheet: z.object({ coins: whole(-1e9, 1e9), stuck: z.boolean().default(false) }),
    key: ({ coins, stuck }) => [coins, stuck],
    status: { coins: { read: ({ coins }) => coins } },
    actions: {
      bet: {
        fields: { wins: whole(0, 1e9), of: whole(1, 1e9) },
        rule(sheet, { dice }, { wins, of }) {
          if (!sheet.stuck) sheet.coins += dice.check(of, wins, 'bet') ? 1 : -1;
        },
      },
      find: {
        fields: { of: whole(1, 1e15) },
        rule(sheet, { dice }, { of }) {
          if (!sheet.stuck && dice.check(of, 1, 'find')) sheet.coins += 1;
        },
      },
      trap: {
        rule: (sheet, { dice }) =>
          void Object.assign(sheet, { stuck: sheet.stuck || dice.check(4, 1, 'trap') }),
      },
      shuffle: {
        rule(sheet, { dice }) {
          const face = dice.roll(3, 'shuffle');
          sheet.coins = dice.check(100_000, face, 'out') ? -face : (3 * sheet.coins + face) % 10_007;
        },
      },
      explode: {
        rule(sheet, { dice }) {
          while (dice.check(6, 5, 'again')) sheet.coins += 1;
        },
      },
    },
  }),
]);
const coins = { who: 'Gambler', field: 'purse.coins' };
const answer = (start, steps, repeat, options = {}) =>
  ask(
    scriptOf({
      characters: [{ name: 'Gambler', purse: { coins: start } }],
      repeat: { steps: steps.map((step) => ({ ...step, who: 'Gambler' })), ...repeat },
      ask: [coins],
    }),
    rules,
    options,
  );
const between = (low, high) => ({
  until: [
    { ...coins, atMost: low },
    { ...coins, atLeast: high },
  ],
});
const fair = { do: 'bet', wins: 1, of: 2 };

describe('the gambler’s ruin', () => {
  test.each([
    [3, 10],
    [120, 400],
    [300, 900],
  ])('from %i coins to %i, a fair game is won in proportion and lasts i(n − i) rounds', (start, goal) => {
    const { endings, rounds, endless } = answer(start, [fair], between(0, goal), { percentiles: false });
    expect(endings[1].chance).toBeCloseTo(start / goal, 9);
    expect(rounds.mean / (start * (goal - start))).toBeCloseTo(1, 9);
    expect(endings[1].rounds / ((goal ** 2 - start ** 2) / 3)).toBeCloseTo(1, 9);
    expect(endless).toBe(0);
  });

  test('an unfair game, with two bets a round', () => {
    const bet = { do: 'bet', wins: 9, of: 20 };
    const ratio = 11 / 9;
    expect(answer(10, [bet, bet], between(0, 30)).endings[1].chance).toBeCloseTo(
      (1 - ratio ** 10) / (1 - ratio ** 30),
      13,
    );
  });

  test('a limit on rounds that no run reaches changes nothing', () => {
    const count = [{ ...coins, atLeast: 4 }];
    const [free, limited] = [undefined, 5000].map((rounds) =>
      answer(3, [fair], { ...between(0, 6), count, rounds }),
    );
    expect(limited.endings[0].counts[0]).toBeCloseTo(free.endings[0].counts[0], 11);
    expect(limited.rounds).toMatchObject({ median: free.rounds.median, p90: free.rounds.p90 });
    // From the middle, a fair walk is at 4 twice and at 5 once, on average.
    expect((free.endings[0].counts[0] + free.endings[1].counts[0]) / 2).toBeCloseTo(3, 12);
  });
});

test('rounds until a d6 shows 1', () => {
  const { rounds } = answer(0, [{ do: 'find', of: 6 }], between(-1, 1));
  expect(rounds).toMatchObject({ mean: expect.closeTo(6, 12), median: 4, p90: 13 });
  expect(rounds.endedBy.slice(0, 3)).toEqual([0, expect.closeTo(1 / 6, 14), expect.closeTo(11 / 36, 14)]);
});

test('a cycle that is left once in 10¹⁵ rounds loses no digits', () => {
  const { rounds, endless } = answer(0, [{ do: 'find', of: 1e15 }], between(-1, 1));
  expect(rounds.mean / 1e15).toBeCloseTo(1, 12);
  expect([rounds.median, endless]).toEqual([null, 0]);
});

test('a cycle of ten thousand states, too large to factor, is still exact', () => {
  const { answers, rounds } = answer(
    0,
    [{ do: 'shuffle' }],
    { until: [{ ...coins, atMost: -1 }] },
    { percentiles: false },
  );
  expect(answers[0].values.map(({ chance }) => chance)).toEqual(
    [3, 2, 1].map((face) => expect.closeTo(face / 6, 9)),
  );
  expect(rounds.mean / 50_000).toBeCloseTo(1, 9);
});

test('a repeat that may never end: the mean covers the runs that do', () => {
  const { endless, rounds, answers } = answer(0, [{ do: 'find', of: 2 }, { do: 'trap' }], between(-1, 1));
  // Each round ends with chance 1/2, is trapped with 1/8, and goes on with 3/8.
  expect(endless).toBeCloseTo(1 / 5, 14);
  expect(rounds.mean).toBeCloseTo(8 / 5, 13);
  expect(answers[0].values).toEqual([{ value: 1, chance: expect.closeTo(4 / 5, 14) }]);
});

test('a repeat that never ends has no rounds to report', () => {
  const odds = answer(0, [{ do: 'trap' }], between(-1, 1));
  expect(odds).toMatchObject({
    endless: expect.closeTo(1, 14),
    rounds: { mean: null, median: null },
    answers: [{ values: [] }],
  });
});

test('endless states are refused, but a limit on rounds or a simulation answers', () => {
  const upward = [{ do: 'bet', wins: 3, of: 4 }];
  const until = [{ ...coins, atLeast: 5 }];
  expect(() => answer(0, upward, { until })).toThrow(/over 300,000 states.*--simulate/);
  expect(answer(0, upward, { until, rounds: 500 }).rounds.mean).toBeCloseTo(10, 9);
  const { rounds, simulated } = answer(0, upward, { until }, { simulate: 4000, faces: seededFaces(1) });
  expect(simulated.runs).toBe(4000);
  expect(rounds.interval[0]).toBeLessThan(10);
  expect(rounds.interval[1]).toBeGreaterThan(10);
  expect(rounds.interval[1] - rounds.interval[0]).toBeLessThan(0.5);
});

test('a rule that may roll for ever is refused', () => {
  expect(() => answer(0, [{ do: 'explode' }], { rounds: 1 })).toThrow(TooLarge);
});
