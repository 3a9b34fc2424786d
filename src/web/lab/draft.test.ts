import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { scriptText } from '../../lab/show/script.ts';
import { draftOf, questionOf } from './draft.ts';
import { withCharacter, withSteps } from './edits.ts';

const FOLDER = new URL('../../../examples/questions/', import.meta.url);
const EXAMPLES = readdirSync(FOLDER).map((name) => [
  name,
  parse(readFileSync(new URL(name, FOLDER), 'utf8')),
]);

test.each(EXAMPLES)('%s comes out of the forms as it went in', (_, question) => {
  expect(parse(scriptText(questionOf(draftOf(question), {}), 'saved'))).toEqual(question);
});

const hit = { by: 'party', do: 'hit', hp: '2d6' };
const down = { not: { any: 'party', field: 'standing' } };

test.each([
  { fight: [hit], rounds: 3, ask: [{ field: 'winner' }, { count: ['Ada', 'Ivo'], field: 'dead' }] },
  { fight: { steps: [hit], until: [down], count: [down], rounds: 3 } },
  { fight: { steps: [hit] }, rounds: 3 },
  { fight: hit },
  { fight: [] },
  { repeat: { steps: [{ chance: '25%', step: { do: 'flip', chance: 2 } }] }, rounds: 2 },
  { vary: [{ field: 'rounds', values: { from: 0, to: 1, step: 0.1 } }], aim: { is: true, chance: '20%' } },
  {
    vary: { setting: 'a.b', values: ['1-2', 'max(1d6, 2)', '7'] },
    start: { who: 'A', values: [{ value: 1 }] },
  },
  { Title: ' A ', Characters: [{ Name: 'Ada' }], REPEAT: { Steps: [{ Do: 'hit', If: down }] }, Ask: down },
  { policy: [{ choice: 'soak' }], mistyped: 1, ask: 5, characters: [null], settings: { wounds: 3 }, aim: [] },
  { fight: [hit], repeat: { steps: [hit], rounds: 1 }, rounds: 2 },
])('%j comes out as it went in, even after it is stored', (question) => {
  expect(questionOf(JSON.parse(JSON.stringify(draftOf(question))), {})).toStrictEqual(question);
});

test('an edit rewords only the section that it is in', () => {
  const draft = draftOf({ Repeat: { Steps: { Do: 'hit' } }, Rounds: 2, Ask: { Field: 'rounds' } });
  expect(draft.ask).toEqual([{ field: 'rounds' }]);
  expect(questionOf({ ...draft, rounds: 5 }, {})).toEqual({
    repeat: { steps: [{ do: 'hit' }], rounds: 5 },
    Ask: { Field: 'rounds' },
  });
});

test('the question’s settings win over the campaign’s, however they are spelled', () => {
  const written = { characters: [{ name: 'Ada', Grit: {} }], Settings: { Grit: { Table: { a: 1 } } } };
  const campaign = { grit: { table: { b: 2 }, most: 3 }, other: { most: 1 } };
  expect(questionOf(draftOf(written), campaign)).toEqual({
    ...written,
    Settings: { Grit: { Table: { a: 1 }, most: 3 } },
  });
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

test('new copies act and vary with the first', () => {
  const draft = draftOf({
    characters: [{ name: 'Wolf' }],
    fight: [{ ...hit, by: 'Wolf' }],
    vary: [{ who: 'Wolf', field: 'dcc.hp' }],
  });
  const pack = withCharacter(draft, 0, { name: 'Wolf', count: 3 });
  expect(pack).toMatchObject({ round: [{ by: 'Wolf*' }], vary: [{ who: 'Wolf*' }] });
  expect(withCharacter(pack, 0, { name: 'Rat', count: 3 }).round).toMatchObject([{ by: 'Rat*' }]);
});

test('what varies follows its step', () => {
  const day = { do: 'end-day' };
  const draft = draftOf({ steps: [day, hit], vary: [{ step: 2, field: 'hp', values: [1, 2] }] });
  const varied = (steps) => withSteps(draft, 'steps', steps).vary.map(({ step }) => step);
  expect([[draft.steps[1], day], [draft.steps[1]], [day, { do: 'hit', hp: 5 }], [day]].map(varied)).toEqual([
    [1],
    [1],
    [2],
    [],
  ]);
});
