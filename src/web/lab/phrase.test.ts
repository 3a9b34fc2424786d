import { expect, test } from 'vitest';
import { ask, builtIn, scriptOf } from '../../index.ts';
import { phraseOf, writtenOf } from './phrase.ts';

const holds = (field) => ({ 'dcc.hp': 'number', 'dcc.life': 'word', winner: 'word' })[field] ?? 'flag';
const reworded = (written, asked) => writtenOf(phraseOf(written, asked, holds));
const characters = [{ name: 'Ada', count: 3, dcc: { hp: 3, level: 1 } }];
const blows = ['Ada', 'Ada 2', 'Ada 3'].map((who) => ({ do: 'damage', who, points: '1d4', chance: 0.7 }));
const chances = (question) => ask(scriptOf({ characters, ...question }), builtIn).answers[0].values;

const CONDITIONS = [
  { who: 'Ada', field: 'dcc.hp', atLeast: 1, atMost: 2 },
  { who: 'Ada', field: 'dcc.hp', atLeast: 2, not: true },
  { who: 'Ada', field: 'standing', not: true },
  { any: 'party', field: 'dcc.life', not: 'up' },
  { all: ['Ada', 'Ada 2'], field: 'dcc.hp', atMost: 1 },
  { not: { any: 'Ada*', field: 'dying' } },
  { count: 'party', field: 'dying', atLeast: 2 },
  { count: 'party', field: 'dcc.life', not: 'up', atMost: 1 },
  { count: 'party', field: 'dcc.hp', each: { atMost: 1 }, atLeast: 2, atMost: 2 },
  { field: 'winner', is: 'party' },
];

test.each([...CONDITIONS, { count: 'party', field: 'dying', is: 2 }])(
  'the condition %j means the same once the controls have held it',
  (written) => {
    const given = (condition) =>
      chances({
        steps: [...blows, { do: 'kill', who: 'Ada', if: [condition] }],
        ask: [{ who: 'Ada', field: 'dead' }],
      });
    expect(given(reworded(written, false))).toEqual(given(written));
  },
);

test.each([
  ...CONDITIONS,
  { count: 'party', field: 'dcc.hp', atMost: 1 },
  { count: 'party', field: 'dcc.hp', is: 3 },
  { count: 'party', field: 'standing' },
])('so does the ask %j', (written) => {
  const given = (asked) => chances({ steps: blows, ask: [asked] });
  expect(given(reworded(written, true))).toEqual(given(written));
});
