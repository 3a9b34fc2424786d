import fc from 'fast-check';
import { expect, test } from 'vitest';
import { orRefusal, Refusal } from '../language/refusal.ts';
import { budget, totalsOf } from './chances.ts';
import { thrownDice } from './dice.ts';
import { DieNeeded, givenFaces } from './given.ts';
import { hasDice, least, most, parseAmount, tidyAmount } from './notation.ts';
import { seededFaces } from './random.ts';

const totals = (notation, fallen?) => totalsOf(parseAmount(notation), () => {}, fallen);
const sum = (numbers) => [...numbers].reduce((a, b) => a + b, 0);
const mean = (notation) => sum([...totals(notation)].map(([total, chance]) => total * chance));

function rolled(notation, printed) {
  const given = givenFaces(printed, () => ({ en: '', it: '' }));
  const total = thrownDice(given.faces).amount(notation, 'test');
  given.finish();
  return total;
}

test.each([
  ['7', [], 7],
  ['+5', [], 5],
  ['-1+3', [], 2],
  ['2000000-1999999', [], 1],
  ['d6', [4], 4],
  [' 2 D6 + 1 ', [3, 5], 9],
  ['1d8−1d4+2', [6, 3], 5],
  ['1d6-4', [1], 0],
  ['1d66', [66], 66],
  ['d%', [0], 100],
  ['4dF+4', [-1, 0, 1, 1], 5],
  ['4df', [-1, -1, 0, 1], 0],
  ['1d6!', [6, 6, 2], 14],
  ['2d6!', [6, 1, 3], 10],
  ['2d6!kh1', [6, 1, 5], 7],
  ['2d6kl!', [6, 1, 5], 5],
  ['4d6kh3', [6, 1, 5, 3], 14],
  ['4d6kl2', [6, 1, 5, 3], 4],
  ['4d6dh1', [6, 1, 5, 3], 9],
  ['4d6dl', [6, 1, 5, 3], 14],
  ['2*1d6', [4], 8],
  ['1+2×3', [], 7],
  ['10-3-2', [], 5],
  ['(1d8+2)/2', [5], 3],
  ['1d6/2*2', [5], 4],
  ['5+-7/2', [], 1],
  ['1d6 + -1', [3], 2],
  ['-(1d4-5)', [1], 4],
  ['max(1d8!, 1d6!)', [7, 6, 3], 9],
  ['MIN (1d8, 1d6, 3)', [7, 6], 3],
])('%s with %j is %i', (notation, printed, total) => {
  expect(rolled(notation, printed)).toBe(total);
  expect(rolled(tidyAmount(notation), printed)).toBe(total);
});

test('an exploding die has no cap', () => {
  expect(rolled('1d6!', [...Array(5000).fill(6), 1])).toBe(30_001);
});

test.each([
  ...['', 'd', '2d', '2d6+', '1 2', '1.5', '1e3', 'd6d6', '1d6!!', '1d6)', '2(3)', 'max(1d6)', 'max()'].map(
    (notation) => [notation, /not a whole number or dice/],
  ),
  ...['0d6', 'd1', '1d1!', 'd1001', '60d6+41d6'].map((notation) => [notation, /1 to 100 dice/]),
  ...['-1', '1d4-9', '-1d6!'].map((notation) => [notation, /under 0/]),
  ...['d66', 'D 66', '1+d66'].map((notation) => [notation, /Write 1d66/]),
  ...['4d6kh5', '4d6kl0', '4d6dl4'].map((notation) => [notation, /keep at least one/]),
  ...['1/0', '6/1dF', '6/(1d6-1)', '6/(1d6!-9)', '6/(1d6/2)'].map((notation) => [notation, /divide by 0/]),
  ...['1000001', '1d1000*1001', '9'.repeat(30), `0*${'9'.repeat(30)}`].map((notation) => [
    notation,
    /limit of/,
  ]),
  ['max(1d6, 2', /not closed/],
  ['('.repeat(5000), /100 characters/],
])('“%s” is refused', (notation, why) => {
  expect(() => parseAmount(notation)).toThrow(why);
});

test.each([
  ['7', 7, 7, false],
  ['1d6-4', 0, 2, true],
  ['4dF+4', 0, 8, true],
  ['4d6kh3', 3, 18, true],
  ['1d6!-9', 0, Infinity, true],
  ['min(1d6!, 10)', 1, 10, true],
  ['0*1d6!', 0, 0, true],
  ['5+-10/1d6!', 0, 4, true],
])('%s is from %d to %d', (notation, ...bounds) => {
  expect([least(notation), most(notation), hasDice(notation)]).toEqual(bounds);
});

test.each([
  ['d%', 50.5],
  ['4dF+4', 4],
  ['1d6!', 4.2],
  ['100d6!', 420],
  ['1d2!', 3],
  ['4d6kh3', 15869 / 1296],
  ['2d20kl1', 7.175],
  ['2*1d6', 7],
  ['(1d8+2)/2', 3],
  ['1d6 + -1', 2.5],
])('the mean of %s is %d, and its chances sum to 1', (notation, expected) => {
  expect(mean(notation)).toBeCloseTo(expected, 10);
  expect(sum(totals(notation).values())).toBeCloseTo(1, 13);
});

test('kept dice are solved without listing their faces', () => {
  const best = totalsOf(
    parseAmount('10d20kh3'),
    budget(10_000, () => new Error('too slow')),
  );
  expect(best.get(3)).toBeCloseTo(20 ** -10, 25);
  expect(best.get(60)).toBeCloseTo(1 - 0.95 ** 10 - 10 * 0.05 * 0.95 ** 9 - 45 * 0.05 ** 2 * 0.95 ** 8, 14);
  expect(mean('100d20kh40') + mean('100d20kl60')).toBeCloseTo(1050, 8);
});

/** Each total's chance, from throwing every face in turn. Explosions are followed until they are negligible. */
function byThrowing(notation, fallen) {
  const chances = new Map();
  const follow = (faces, chance) => {
    let [used, needed] = [0, 0];
    const total = thrownDice(({ sides }) => {
      if (used === faces.length) needed ||= sides;
      return faces[used++] ?? 1;
    }).amount(notation, '');
    if (!needed || chance < 1e-13) chances.set(total, (chances.get(total) ?? 0) + chance);
    else for (let face = 1; face <= needed; face++) follow([...faces, face], chance / needed);
  };
  follow(fallen, 1);
  return chances;
}

test.each([
  ['5d4kh2', [[], [1], [4, 4], [2, 4, 2], [3, 1, 2, 4, 4]]],
  ['4d6kl3', [[], [6], [1, 1, 1]]],
  ['4dFdh1+3', [[], [3, 1]]],
  ['2dF!+2', [[], [3], [3, 3, 1]]],
  ['2d4!', [[], [4], [4, 2], [1, 4, 4]]],
  ['3d3!kh2', [[], [3], [3, 1, 3], [...Array(40).fill(3), 1]]],
  ['3d3!dh1', [[], [2, 3], [...Array(40).fill(3), 1]]],
  ['max(1d4!, 1d3!)-1d2', [[], [4], [2, 3]]],
  ['(1d6-1d6)*1d4/-1d3+2', [[], [2, 5, 3]]],
])('the chances of %s are those of throwing it, whichever faces have fallen', (notation, openings) => {
  for (const fallen of openings) {
    const [exact, thrown] = [totals(notation, fallen), byThrowing(notation, fallen)];
    for (const total of new Set([...exact.keys(), ...thrown.keys()]))
      expect(exact.get(total) ?? 0, `${total} after ${fallen}`).toBeCloseTo(thrown.get(total) ?? 0, 9);
  }
});

const { expression } = fc.letrec((tie) => ({
  pool: fc
    .tuple(
      fc.constantFrom('', '1', '2', '3'),
      fc.constantFrom('d2', 'D4', 'd6', 'dF'),
      fc.constantFrom('', '', '!'),
      fc.constantFrom('', '', 'kh', 'kl2', 'dh1', 'dl'),
    )
    .map((parts) => parts.join('')),
  expression: fc.oneof(
    { maxDepth: 2 },
    fc.nat(9).map(String),
    tie('pool'),
    tie('expression').map((inner) => `-(${inner})`),
    fc
      .tuple(tie('expression'), fc.constantFrom(' + ', '-', '*', '/'), tie('expression'))
      .map((parts) => parts.join('')),
    fc
      .tuple(fc.constantFrom('max', 'min'), tie('expression'), tie('expression'))
      .map(([name, a, b]) => `${name}(${a}, ${b})`),
  ),
}));

/** Runs `check` on each text that parses. Every other must be refused, in both languages. Both must occur. */
function fuzz(texts, numRuns, check) {
  let refusals = 0;
  fc.assert(
    fc.property(texts, (text) => {
      const amount = orRefusal(() => parseAmount(text));
      if (!(amount instanceof Refusal)) return void check(text, amount);
      expect(amount.say('it')).not.toBe(amount.say('en'));
      expect(amount.say('en').length).toBeLessThan(300);
      refusals++;
    }),
    { seed: 5, numRuns },
  );
  expect(Math.min(refusals, numRuns - refusals)).toBeGreaterThan(numRuns / 50);
}

test('any text is refused, or rolls a whole number within its bounds', () => {
  const piece = fc.oneof(
    { weight: 6, arbitrary: expression },
    {
      weight: 6,
      arbitrary: fc.constantFrom(...'dD+-−*/()!%f, 016', 'd66', 'kh', 'dl', 'max(', '100', '1000'),
    },
    fc.constantFrom('9'.repeat(30), '.5', '1e3', '٣', '\n', '@'),
    fc.string({ unit: 'binary', maxLength: 6 }),
  );
  const faces = seededFaces(1);
  const texts = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));
  fuzz(texts, 10_000, (text, amount) => {
    expect(parseAmount(tidyAmount(text))).toEqual(amount);
    let thrown = 0;
    const high = ({ sides }) => (thrown++ < 4 ? sides : sides - 1);
    for (const face of [() => 1, high, faces]) {
      const total = thrownDice(face).amount(text, '');
      expect(
        Object.is(total, Math.abs(Math.round(total))) && total >= amount.least && total <= amount.most,
      ).toBe(true);
    }
  });
});

test('the bounds of any amount are reached, and its chances sum to 1', () => {
  fuzz(expression, 600, (text, amount) => {
    const exploding = amount.pools.filter(({ explodes }) => explodes).length;
    if (exploding > 2) return;
    const chances = totals(text);
    const [lowest, highest] = [[...chances.keys()][0], [...chances.keys()].at(-1)];
    expect(sum(chances.values())).toBeCloseTo(1, 12);
    expect(lowest >= amount.least && highest <= amount.most).toBe(true);
    if (exploding === 0) expect([lowest, highest]).toEqual([amount.least, amount.most]);
  });
});

test('the table is asked for a dF by its printed faces', () => {
  expect(() => rolled('1dF', [2])).toThrow(/A dF shows −1, 0 or 1, not 2/);
  expect(orRefusal(() => rolled('2dF', [1]))).toBeInstanceOf(DieNeeded);
});
