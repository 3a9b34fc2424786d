import { expect, test } from 'vitest';
import { brief, decimal, percent } from './numbers.ts';

test.each([
  [0, 0, '0%'],
  [1e-300, 0, '<1%'],
  [0.004, 0, '<1%'],
  [0.4, 0, '40%'],
  [0.996, 0, '>99%'],
  [1 - 1e-9, 0, '>99%'],
  [1 - 1e-15, 0, '100%'],
  [0.0004, 1, '<0.1%'],
  [0.9996, 1, '>99.9%'],
  [0.551694, 2, '55.17%'],
])('%d with %d decimals is %s', (chance, digits, shown) => {
  expect(percent(chance, 'en', digits)).toBe(shown);
});

test('a chance that only rounds to 1 is not certain', () => {
  expect(percent(1, 'en', 0, false)).toBe('>99%');
});

test('numbers take the language’s decimal mark, a true minus, and no negative zero', () => {
  expect([decimal(-1.5, 'it', 2), decimal(-0.001, 'en', 2)]).toEqual(['−1,50', '0.00']);
  expect([100, 2.5, 0, 10.101].map((value) => brief(value, 'en'))).toEqual(['100', '2.5', '0', '10.1']);
});
