import { expect, test } from 'vitest';
import { thrownDice } from './dice.ts';
import { parseAmount, rollAmount } from './notation.ts';
import { randomFaces, seededFaces } from './random.ts';

const die = (sides) => ({ sides, purpose: 'test' });
const throws = (faces, sides, count) => Array.from({ length: count }, () => faces(die(sides)));

test.each([
  ['7', [], 7],
  ['d6', [4], 4],
  [' 2 D6 + 1 ', [3, 5], 9],
  ['1d8−1d4+2', [6, 3], 5],
  ['1d6-4', [1], 0],
])('%s with %j is %i', (notation, faces, total) => {
  expect(
    rollAmount(
      parseAmount(notation),
      thrownDice(() => faces.shift()),
      'test',
    ),
  ).toBe(total);
  expect(faces).toEqual([]);
});

test.each([
  '',
  'd',
  '2d',
  '2d6+',
  '1 2',
  '1.5',
  '1e3',
  '2d6*2',
  '-1',
  '1d4-9',
  '0d6',
  'd1',
  'd1001',
  '60d6+41d6',
  '1000001',
])('“%s” is refused', (notation) => {
  expect(() => parseAmount(notation)).toThrow(expect.objectContaining({ name: 'Refusal' }));
});

test('a seed repeats its dice, and neighbouring seeds do not open alike', () => {
  expect(throws(seededFaces(1), 20, 10)).toEqual(throws(seededFaces(1), 20, 10));
  const openings = Array.from({ length: 400 }, (_, seed) => seededFaces(seed)(die(20)));
  expect(new Set(openings.slice(1).map((face, index) => face - openings[index])).size).toBeGreaterThan(20);
});

test.each([
  ['seeded', seededFaces(1)],
  ['random', randomFaces],
])('%s dice show every face about equally, and no other', (_, faces) => {
  const counts = Array(7).fill(0);
  for (const face of throws(faces, 7, 14_000)) counts[face - 1]++;
  expect(Object.keys(counts)).toHaveLength(7);
  // Seven standard deviations.
  for (const count of counts) expect(Math.abs(count - 2000)).toBeLessThan(290);
});
