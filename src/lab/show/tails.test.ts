import { expect, test } from 'vitest';
import { amountChances } from '../../odds/explore/sums.ts';
import { percent } from './numbers.ts';
import { withShortTails } from './tails.ts';

const figureOf = (notation) => ({
  title: notation,
  columns: ['Total', 'Chance'],
  chart: { kind: 'columns', series: [1], unit: 'chance' },
  rows: amountChances(notation).map(([value, chance]) => [
    { text: String(value), value },
    { text: percent(chance, 'en'), value: chance },
  ]),
});

test.each([
  ['1d6!', -1, '≥33'],
  ['200-1d6!', 0, '≤167'],
])('the tail of %s is one row, and no chance is lost', (notation, end, text) => {
  const { rows } = withShortTails(figureOf(notation));
  expect(rows.at(end).map((cell) => cell.text)).toEqual([text, '<0.1%']);
  expect(rows.reduce((sum, [, { value }]) => sum + value, 0)).toBeCloseTo(1, 12);
});

test('ordinary dice keep every row', () => {
  expect(withShortTails(figureOf('6d6'))).toEqual(figureOf('6d6'));
});
