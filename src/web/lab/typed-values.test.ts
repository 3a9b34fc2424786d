import { expect, test } from 'vitest';
import { typedValues, valuesIn } from './typed-values.ts';

const FIVE_DICE = ['d4', 'd6', 'd8', 'd10', 'd12'];

test.each([
  ['en', '1, 2,5..7', [1, 2, 5, 6, 7]],
  ['en', '3-5', [3, 4, 5]],
  ['en', '0..-2, −4', [0, -1, -2, -4]],
  ['en', '0..0.3 by 0.1', [0, 0.1, 0.2, 0.3]],
  ['en', '1d6, 2d6-1, 2d6-1d4,', ['1d6', '2d6-1', '2d6-1d4']],
  ['en', '1 2 3', [1, 2, 3]],
  ['en', '1d6 2d6 + 1', ['1d6', '2d6+1']],
  ['en', 'max(1d6, 2), 3', ['max(1d6, 2)', 3]],
  ['en', 'd4-d12', FIVE_DICE],
  ['en', 'd4..d12', FIVE_DICE],
  ['en', '1d6..3d6', ['1d6', '2d6', '3d6']],
  ['en', 'a hard battle, a skirmish', ['a hard battle', 'a skirmish']],
  ['en', '0,5; 1,5', [0.5, 1.5]],
  ['it', '0,5 1 1,5', [0.5, 1, 1.5]],
  ['it', '1,2,3, 4', [1, 2, 3, 4]],
  ['it', '1d10,2d6', ['1d10', '2d6']],
  ['it', '0..0,2 passo 0,1', [0, 0.1, 0.2]],
] as const)('in %s, “%s” is read as a list, and written back as one', (language, typed, values) => {
  expect(valuesIn(typed, language)).toEqual(values);
  expect(valuesIn(typedValues(values, language), language)).toEqual(values);
});
