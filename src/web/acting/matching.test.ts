import { expect, test } from 'vitest';
import { bestMatches } from './matching.ts';

const JEAN = 'Jean-Luc D’Arcy';
const NAMES = [JEAN, 'Marabel', 'Tamara', 'Mara', 'Niccolò', 'Bjørn', 'Guard #12', '美咲'];
const ITEMS = NAMES.flatMap((name) => ['Hit', 'Treat'].map((step) => [name, step]));
const found = (typed) => bestMatches(typed, ITEMS, (item) => item).map((item) => item.join(': '));

test.each([
  ['luc', JEAN],
  ["d'arcy", JEAN],
  ['D’ARCY', JEAN],
  ['darcy', JEAN],
  ['arcy', JEAN],
  ['jean-luc', JEAN],
  ['jeanluc', JEAN],
  ['arcy jean', JEAN],
  ['niccolo', 'Niccolò'],
  ['nicolo', 'Niccolò'],
  ['bjorn', 'Bjørn'],
  ['12', 'Guard #12'],
  ['咲', '美咲'],
])('“%s” finds %s alone', (typed, name) => {
  expect(found(`${typed} tre`)).toEqual([`${name}: Treat`]);
});

test('a whole word comes before the start of one, and that before the middle', () => {
  expect(found('hit mara')).toEqual(['Mara: Hit', 'Marabel: Hit', 'Tamara: Hit']);
});

test('nothing typed finds everything in its order, and a stranger finds nothing', () => {
  expect(found(' - ')).toEqual(ITEMS.map((item) => item.join(': ')));
  expect(found('hit ysolde')).toEqual([]);
});
