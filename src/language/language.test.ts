import { expect, test } from 'vitest';
import { choose, match, nearest } from './loose.ts';
import { format, languageOf } from './message.ts';

test.each([
  ['luck modifier', ['luck', 'luckModifier'], 'luckModifier'],
  ['ＰＨＹ', ['PHY'], 'PHY'],
  ['Rene', ['René'], 'René'],
  ['rene', ['René', 'Rene'], 'Rene'],
  ['Rene', ['René', 'Renè'], undefined],
])('%s among %j is %s', (typed, options, found) => {
  expect(match(typed, options)).toBe(found);
});

test('a near miss is suggested, and otherwise the choices are listed', () => {
  expect(nearest('Brena', ['Ivo', 'Brenna'])).toBe('Brenna');
  const unknown = { en: 'No {typed}.', it: 'Niente {typed}.' };
  expect(() => choose('zzzzz', ['up', 'down'], unknown)).toThrow('No zzzzz. Choose from: up, down.');
});

test.each([
  ['hti', 'hit'],
  ['Mraa', 'Mara'],
  ['restroe', 'restore'],
  ['list', undefined],
  ['history', undefined],
  ['wolves', undefined],
])('%s is a slip for %s', (typed, meant) => {
  expect(nearest(typed, ['hit', 'Mara', 'restore', 'foes'])).toBe(meant);
});

test('numbers take a true minus and the language’s decimal mark, and values stay text', () => {
  expect(format('{a} {b} {c}', 'it', { a: -2, b: 1.5, c: '<b>{a}</b>' })).toBe('−2 1,5 <b>{a}</b>');
});

test('a locale that we do not speak gets English', () => {
  expect(['it_IT.UTF-8', 'it-CH', 'fr_FR', 'C', undefined].map(languageOf)).toEqual([
    'it',
    'it',
    'en',
    'en',
    'en',
  ]);
});
