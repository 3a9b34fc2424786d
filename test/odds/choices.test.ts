import { expect, test } from 'vitest';
import { valueAt } from '../../src/engine/data.ts';
import {
  ask,
  builtIn,
  compare,
  defineRulebook,
  scriptOf,
  seededFaces,
  TooLarge,
  whole,
  z,
} from '../../src/index.ts';
import grit from '../fixtures/grit.ts';
import { play, refusalOf } from '../support/play.ts';
import { byPlay, campaignAt } from './by-play.ts';

const rules = builtIn.with(grit);
const sheets = { Ada: { grit: { grit: 2 } }, Bo: { grit: { grit: 1 } }, Cy: { grit: { grit: 0 } } };
const from = play(sheets, undefined, rules).campaign.state;
const asked = Object.keys(sheets).flatMap((who) =>
  ['hurt', 'dread', 'limb'].map((name) => ({ who, field: `grit.${name}` })),
);
const strike = (who, more = {}) => ({ do: 'strike', who, points: '1d3+2', ...more });

const keepTheLast = {
  policy: [
    { choice: 'soak', answer: 'no', if: { field: 'grit.grit', atMost: 1 } },
    { choice: 'limb', answer: 'leg', who: 'Bo' },
  ],
  chooserAt:
    (state) =>
    ({ id, name }) => {
      if (id === 'limb') return name === 'Bo' ? 'leg' : undefined;
      return campaignAt(state, rules).status()[name].grit.grit > 1;
    },
};

test.each([
  ['the rule’s default', [strike('Ada'), strike('Bo')], {}],
  ['a step’s answers', [strike('Ada', { answers: { soak: false, limb: 'leg' } }), strike('Ada')], {}],
  ['a policy', [strike('Bo'), strike('Ada'), strike('Ada')], keepTheLast],
  ['two who witness each other', [strike(['Bo', 'Cy'])], {}],
  [
    'named witnesses, and a target',
    [strike('Cy', { witnesses: 'Ada' }), { do: 'confide', who: 'Ada', target: 'Bo' }],
    {},
  ],
  ['given faces that reach a witness', [strike('Cy', { dice: [3, 1] })], {}],
  [
    'a roll that the encounter keeps',
    [
      { do: 'encounter-start' },
      { do: 'darken' },
      { do: 'darken', dice: [2] },
      { do: 'turn-start', who: 'Ada' },
      { do: 'darken' },
      { do: 'turn-start', who: 'Bo' },
    ],
    {},
  ],
])(
  'the solver equals real play, face by face, and the simulator agrees, with %s',
  (_, steps, { policy, chooserAt }) => {
    const runs = byPlay(steps, from, rules, chooserAt).map(({ state, chance }) => ({
      chance,
      status: campaignAt(state, rules).status(),
    }));
    const question = scriptOf({ steps, policy, ask: asked });
    const sampled = ask(question, rules, { from, simulate: 2000, faces: seededFaces(1) });
    ask(question, rules, { from }).answers.forEach(({ who, field, values }, index) => {
      expect(values.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
      for (const { value, chance } of values) {
        const played = runs.filter(({ status }) => valueAt(status[who], field.split('.')) === value);
        expect(chance, `${who} ${field} ${value}`).toBeCloseTo(
          played.reduce((sum, run) => sum + run.chance, 0),
          12,
        );
        const share = sampled.answers[index].values.find((each) => each.value === value)?.chance ?? 0;
        expect(Math.abs(share - chance)).toBeLessThan(0.04);
      }
    });
  },
);

test('characters who share a roll of the encounter’s are not raced apart', () => {
  const steps = [{ do: 'encounter-start' }, { do: 'darken' }];
  const turns = ['Ada', 'Bo'].map((who) => ({ do: 'turn-start', who }));
  const until = ['Ada', 'Bo'].map((who) => ({ who, field: 'grit.dread', atLeast: 6 }));
  const { rounds, endings } = ask(
    scriptOf({ steps, repeat: { steps: turns, until }, ask: asked[1] }),
    rules,
    { from },
  );
  expect(rounds.mean).toBeCloseTo((6 + 3 + 2) / 3, 12);
  expect(endings[1].chance).toBe(0);
});

test('a policy is followed without trying the default, which may never end', () => {
  const gambler = defineRulebook({
    name: 'gambler',
    sheet: z.object({ face: whole(0, 6).default(0) }),
    status: { face: ({ face }) => face },
    actions: {
      throw: {
        rule(sheet, { dice, choose }) {
          do sheet.face = dice.roll(6, 'a face');
          while (sheet.face < 6 && choose('again', { default: true }));
        },
      },
    },
    messages: { 'choice.again': 'Again?' },
  });
  const question = scriptOf({
    characters: [{ name: 'Ada', gambler: {} }],
    steps: [{ do: 'throw', who: 'Ada' }],
    policy: { choice: 'again', answer: false },
    ask: { who: 'Ada', field: 'gambler.face' },
  });
  expect(ask(question, builtIn.with(gambler)).answers[0].mean).toBeCloseTo(3.5, 12);
});

test('rolls for the encounter that are too many to follow are refused, and can be simulated', () => {
  const terror = ['a', 'b', 'c'].map((source) => ({ side: 'foes', source, value: '1d6!' }));
  const question = scriptOf({
    characters: [{ name: 'Mara', trauma: { will: 1 } }],
    steps: [{ do: 'encounter-start', terror }],
    ask: { who: 'Mara', field: 'trauma.terror' },
  });
  expect(refusalOf(() => ask(question, builtIn))).toBeInstanceOf(TooLarge);
  expect(ask(question, builtIn, { simulate: 200, faces: seededFaces(1) }).answers[0].mean).toBeGreaterThan(
    4.2,
  );
});

test('an answer can be varied', () => {
  const vary = { step: 1, field: 'answers.soak', values: [true, false] };
  const { variants } = compare(
    scriptOf({ steps: [strike('Bo', { points: 2 })], ask: asked[3], vary }),
    rules,
    { from },
  );
  expect(variants.map(({ answers }) => answers[0].mean)).toEqual([0.5, 2]);
});

test.each([
  [{ steps: [strike('Ada', { answers: { soak: [true, false] } })] }, 'use “policy”'],
  [{ steps: [strike('Ada')], policy: { choice: 'sook', answer: true } }, 'Did you mean “soak”?'],
  [{ steps: [strike('Ada')], policy: { choice: 'soak', answer: 'perhaps' } }, 'not an answer'],
  [
    {
      steps: [strike('Ada', { points: 1, dice: [1], expect: {} })],
      policy: { choice: 'soak', answer: false },
    },
    'does not reach them',
  ],
])('a question that cannot be followed is refused', (question, cause) => {
  expect(refusalOf(() => ask(scriptOf({ ...question, ask: asked[0] }), rules, { from })).message).toContain(
    cause,
  );
});

test.each([
  [undefined, 'multiplied most by “faces”, “total”, “last”. Give that rulebook a “key”'],
  [
    ({ faces, last }) => [faces.join(), last],
    'multiplied most by “faces”, “last”. If that rulebook is yours',
  ],
])('a question that is too large names the fields that multiply its states', (key, advice) => {
  const diary = defineRulebook({
    name: 'diary',
    sheet: z.object({
      rank: whole(0, 9),
      last: whole(0, 100).default(0),
      total: whole(0, 999).default(0),
      faces: z.array(z.int()).default([]),
    }),
    key,
    copy: (sheet) => ({ ...sheet }),
    status: { last: ({ last }) => last },
    actions: {
      throw: {
        rule(sheet, { dice }) {
          sheet.last = dice.roll(100, 'a face');
          sheet.total += sheet.last;
          sheet.faces = [...sheet.faces, sheet.last];
        },
      },
    },
  });
  const characters = [{ name: 'Ada', diary: { rank: 1 } }];
  const steps = Array(3).fill({ do: 'throw', who: 'Ada' });
  const refusal = refusalOf(() =>
    ask(scriptOf({ characters, steps, ask: { who: 'Ada', field: 'diary.last' } }), builtIn.with(diary)),
  );
  expect(refusal).toBeInstanceOf(TooLarge);
  expect(refusal.message).toContain(advice);
});
