import { expect, test } from 'vitest';
import { merged } from './merge.ts';

test.each([
  ['different rows', 'Abc', 'abC', 'AbC'],
  ['new rows on both sides', 'abcx', 'Abcy', 'Abcyx'],
  ['the same change', 'Abcx', 'Abcx', 'Abcx'],
  ['one row, differently', 'Abc', 'Xbc', undefined],
  ['a removed row', 'Abc', 'ab', undefined],
  ['rows that have moved up', 'bcx', 'abc', undefined],
])('two edits of the table abc: %s', (_, mine, theirs, both) => {
  expect(merged([...'abc'], [...mine], [...theirs])?.value.join('')).toBe(both);
});
