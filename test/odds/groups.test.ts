import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ask, builtIn, scriptOf, seededFaces } from '../../src/index.ts';
import { play, refusalOf } from '../support/play.ts';

const characters = [
  { name: 'Ada', count: 3, dcc: { hp: 2, level: 1 } },
  { name: 'Orc', npc: true, dcc: { hp: 2, level: 0 } },
];
const hurt = (who, more) => ({ do: 'dcc.damage', who, points: 2, ...more });
const halves = ['Ada', 'Ada 2', 'Ada 3'].map((who) => hurt(who, { chance: '50%' }));
const valuesOf = (question, options) =>
  ask(scriptOf({ characters, ...question }), builtIn, options).answers.map(({ values }) =>
    Object.fromEntries(values.map(({ value, chance }) => [value, Number(chance.toFixed(12))])),
  );
const yes = (chance) => ({ false: 1 - chance, true: chance });

test.each([
  [{ any: 'party', field: 'dying' }, yes(7 / 8)],
  [{ all: 'Ada*', field: 'dcc.life', is: 'bleeding' }, yes(1 / 8)],
  [{ all: ['Ada', 'Ada 2'], field: 'unconscious' }, yes(1 / 4)],
  [{ any: 'party', field: 'dcc.life', not: 'bleeding' }, yes(7 / 8)],
  [
    { count: 'party', field: 'standing' },
    { 0: 1 / 8, 1: 3 / 8, 2: 3 / 8, 3: 1 / 8 },
  ],
  [
    { count: ['foes', 'Ada'], field: 'dcc.hp', atLeast: 1 },
    { 1: 1 / 2, 2: 1 / 2 },
  ],
  [{ count: 'party', field: 'dying', atLeast: 2 }, yes(1 / 2)],
  [{ count: 'party', field: 'dcc.hp', each: { atMost: 0 }, is: 1 }, yes(3 / 8)],
  [{ not: { any: 'party', field: 'dying' } }, yes(1 / 8)],
  [{ any: 'party', field: 'dying', is: true, not: true }, yes(1 / 8)],
  [{ who: 'Ada', field: 'dcc.hp', atMost: 1 }, yes(1 / 2)],
  [{ field: 'winner' }, { null: 7 / 8, foes: 1 / 8 }],
  [{ field: 'winner', is: 'Foes' }, yes(1 / 8)],
])('asking %j', (asked, values) => {
  expect(valuesOf({ steps: halves, ask: asked })).toEqual([values]);
});

test('a chance is one roll for all whom its step names', () => {
  const steps = [hurt(['Ada', 'Ada 2'], { chance: 0.25 })];
  expect(valuesOf({ steps, ask: { count: 'party', field: 'dying' } })).toEqual([{ 0: 0.75, 2: 0.25 }]);
});

test('a step that is left to chance is skipped only as often as it is tried', () => {
  const steps = [halves[0], { do: 'bleed', who: 'Ada', chance: 0.5 }];
  const { skipped } = ask(scriptOf({ characters, steps, ask: { who: 'Ada', field: 'dead' } }), builtIn);
  expect(skipped).toMatchObject([{ step: 2, times: 0.25 }]);
});

test('a crowd who share no roll is answered exactly, one at a time', () => {
  const names = Array.from({ length: 8 }, (_, nth) => `Hero ${nth + 1}`);
  const question = (who) => ({
    characters: who.map((name) => ({ name, wounds: { PHY: 10, MEN: 10, SPI: 10, AST: 10 } })),
    repeat: {
      steps: who.map((who) => ({ do: 'hit', who, trait: 'PHY', hp: '2d6', chance: 0.6 })),
      rounds: 6,
    },
    ask: { any: 'party', field: 'dead' },
  });
  const [[alone], [together]] = [names.slice(0, 1), names].map((who) => valuesOf(question(who)));
  expect(together.false).toBeCloseTo(alone.false ** 8, 10);
});

test('characters who are followed apart give what they give together, and what a simulation does', () => {
  const group = fc.constantFrom('party', ['Ada', 'Orc'], ['Ada 2', 'Ada 3']);
  const condition = fc.oneof(
    group.map((any) => ({ any, field: 'dcc.hp', is: 0 })),
    group.map((all) => ({ not: { all, field: 'standing' } })),
    group.map((all) => ({ all, field: 'dcc.hp', atMost: 1 })),
    group.map((count) => ({ count, field: 'standing', atMost: 1 })),
    fc.constantFrom({ who: 'Orc', field: 'dead', is: true }, { field: 'winner', not: null }),
  );
  const steps = ['Ada', 'Ada 2', 'Ada 3', 'Orc'].map((who, nth) =>
    hurt(who, { points: '1d2', chance: 0.2 + nth / 10 }),
  );
  const asked = [
    { count: 'party', field: 'standing' },
    { field: 'winner' },
    { who: 'Ada', field: 'dcc.hp' },
    { field: 'rounds' },
  ];
  fc.assert(
    fc.property(
      fc.array(condition, { minLength: 1, maxLength: 3 }),
      fc.constantFrom(2, 40),
      (until, rounds) => {
        const solved = (more, options) =>
          ask(
            scriptOf({ characters, repeat: { steps, until, rounds, ...more }, ask: asked }),
            builtIn,
            options,
          );
        const figures = ({ answers, endings, cutOff }) => [
          ...answers.slice(0, 3).map(({ values }) => values.filter(({ chance }) => chance > 0.02)[0].chance),
          ...answers.flatMap(({ mean }) => mean ?? []).map((mean) => mean / 10),
          ...endings.map(({ chance }) => chance),
          cutOff,
        ];
        // A count about everyone keeps them in one chain.
        const together = figures(solved({ count: { any: ['party', 'foes'], field: 'dead' } }));
        expect(figures(solved({}))).toEqual(together.map((figure) => expect.closeTo(figure, 10)));
        const sampled = solved({}, { simulate: 3000, faces: seededFaces(1) });
        expect(sampled.endings.map(({ chance }) => chance)).toEqual(
          together.slice(6, -1).map((figure) => expect.closeTo(figure, 1)),
        );
      },
    ),
    { numRuns: 40, seed: 14 },
  );
});

describe('in play', () => {
  test('an “if” can be about a side', () => {
    const { campaign } = play({ Ada: { dcc: { hp: 5 } }, Orc: { npc: true, dcc: { hp: 1, level: 0 } } });
    const cheer = { do: 'dcc.damage', who: 'Ada', points: 1, if: { all: 'foes', field: 'dead' } };
    for (const step of [{ do: 'encounter-start' }, cheer, hurt('Orc'), cheer]) campaign.submit(step);
    expect(campaign.status().Ada.dcc.hp).toBe(4);
  });
});

test.each([
  [{ any: 'party', who: 'Ada', field: 'dead' }, '', 'just one of'],
  [{ field: 'dead', is: true }, '.who', '“who”'],
  [{ any: 'party', field: 'dcc.hp' }, '', 'takes either'],
  [{ count: 'party', field: 'dead' }, '', 'says how many'],
  [{ any: 'party', field: 'dcc.life', not: 'blooding' }, '.not', 'bleeding'],
  [{ not: { not: { any: 'party', field: 'dead' } } }, '.not', 'not doubled'],
  [{ who: 'Ada', field: 'dead', each: { is: true } }, '.each', '“each” is the test'],
  [{ field: 'winner', is: 'orcs' }, '.is', 'party, foes'],
])('the condition %j is refused at its place', (until, path, words) => {
  const refusal = refusalOf(() => valuesOf({ repeat: { steps: halves, until }, ask: { field: 'rounds' } }));
  expect([refusal.path.join('.'), refusal.message]).toEqual([
    `repeat.until.0${path}`,
    expect.stringContaining(words),
  ]);
});
