import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { draftOf, questionOf } from '../lab/draft.ts';
import { readQuestion, rewritten } from './text.ts';

const FOLDER = new URL('../../../examples/questions/', import.meta.url);
const example = (name) => readFileSync(new URL(name, FOLDER), 'utf8');
const comments = (text) => text.match(/# .*/g);
const dataIn = (text) => readQuestion(text).data;

function edited(text, edit) {
  const after = structuredClone(dataIn(text));
  edit(after);
  return rewritten(text, dataIn(text), after);
}

test.each(readdirSync(FOLDER))('a new title from the builder changes nothing else in %s', (name) => {
  const text = example(name);
  const draft = draftOf(dataIn(text));
  const after = rewritten(text, questionOf(draft, {}), questionOf({ ...draft, title: 'no: #1' }, {}));
  expect(dataIn(after)).toEqual({ ...dataIn(text), title: 'no: #1' });
  expect(comments(after)).toEqual(comments(text));
});

test('a part that the builder never saw stays, and a new part takes its usual place', () => {
  const text = 'Characters: [{ name: Ada }]\nlater: { a: 1 } # mine\nask: []\n';
  const characters = [{ name: 'Ada' }];
  expect(rewritten(text, { characters }, { title: 'One', characters: [{ name: 'Bo' }] })).toBe(
    'title: One\nCharacters: [ { name: Bo } ]\nlater: { a: 1 } # mine\nask: []\n',
  );
});

test('a step that moves takes its comment along', () => {
  const text = 'steps:\n  - { do: a } # first\n  - { do: b } # second\n  - { do: c } # third\n';
  const after = edited(text, (data) => data.steps.reverse().splice(1, 1));
  expect(after).toBe('steps:\n  - { do: c } # third\n  - { do: a } # first\n');
});

test('an edit to what has an anchor leaves its aliases as they were', () => {
  const text = example('career.yaml');
  const before = dataIn(text).repeat.steps;
  const after = edited(text, (data) => {
    data.repeat.steps[1].if = [{ who: 'Brenna', field: 'dead', is: true }];
  });
  expect(dataIn(after).repeat.steps.map((step) => step.if?.[0].is)).toEqual(
    before.map((step, at) => at === 1 || step.if?.[0].is),
  );
});

test.each([
  'characters: [{ name: 007 }]',
  'characters: [{ name: “Ada, Bo” }]',
  '{"characters": [{"name": "Ada"}]}',
  'characters:\n  - &ada { name: Ada, npc: true }\n  - { <<: *ada, name: Bo }',
  '# nothing yet',
])('an edit keeps the meaning of %j', (text) => {
  const after = edited(text, (data) => Object.assign(data, { title: '12' }));
  expect(dataIn(after)).toEqual({ ...dataIn(text), title: '12' });
});
