import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { scriptText } from '../../lab/show/script.ts';
import { draftOf, questionOf, valuesIn, withCharacter, withSteps } from './draft.ts';

const FOLDER = new URL('../../../examples/questions/', import.meta.url);
const EXAMPLES = readdirSync(FOLDER).map((name) => [
  name,
  parse(readFileSync(new URL(name, FOLDER), 'utf8')),
]);

test.each(EXAMPLES)('%s comes out of the forms as it went in', (_, question) => {
  expect(parse(scriptText(questionOf(draftOf(question), {}), 'saved'))).toEqual(question);
});

test.each([
  ['1, 2,5..7', [1, 2, 5, 6, 7]],
  ['3-5', [3, 4, 5]],
  ['0..-2, −4', [0, -1, -2, -4]],
  ['1d6, 2d6-1,', ['1d6', '2d6-1']],
  ['1 2 3', [1, 2, 3]],
  ['1d6 2d6 + 1', ['1d6', '2d6+1']],
  ['a hard battle, a skirmish', ['a hard battle', 'a skirmish']],
  ['0,5; 1,5', [0.5, 1.5]],
])('“%s” is read as a list', (typed, values) => {
  expect(valuesIn(typed)).toEqual(values);
});

test('another character takes a place wherever it is named, and nowhere else', () => {
  const draft = draftOf({
    characters: [{ name: 'rest' }, { name: 'Ivo' }],
    steps: [
      { do: 'end-day', kind: 'rest', each: { rest: { kind: 'rest' } } },
      { do: 'kill', who: ['Ivo', 'rest'], if: [{ who: 'rest', field: 'dead', is: false }] },
    ],
  });
  expect(withCharacter(draft, 0, { name: 'Ada' }).steps).toEqual([
    { do: 'end-day', kind: 'rest', each: { Ada: { kind: 'rest' } } },
    { do: 'kill', who: ['Ivo', 'Ada'], if: [{ who: 'Ada', field: 'dead', is: false }] },
  ]);
});

test('what varies follows its step', () => {
  const [day, hit] = [{ do: 'end-day' }, { do: 'hit', hp: 1 }];
  const draft = draftOf({ steps: [day, hit], vary: [{ step: 2, field: 'hp', values: [1, 2] }] });
  const varied = (steps) => withSteps(draft, 'steps', steps).vary.map(({ step }) => step);
  expect([[hit, day], [hit], [day, { do: 'hit', hp: 5 }], [day]].map(varied)).toEqual([[1], [1], [2], []]);
});
