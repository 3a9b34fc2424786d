import { expect, test } from 'vitest';
import { randomFaces, seededFaces } from './random.ts';

const die = (sides) => ({ sides, purpose: 'test' });
const throws = (faces, sides, count) => Array.from({ length: count }, () => faces(die(sides)));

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
