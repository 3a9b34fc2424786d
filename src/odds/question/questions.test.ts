import { describe, expect, test } from 'vitest';
import { ask, builtIn, compare, newCampaign, readScript, scriptOf } from '../../index.ts';

const chance = ({ values }, wanted) => values.find(({ value }) => value === wanted)?.chance ?? 0;

const mara = { name: 'Mara', wounds: { PHY: 10, MEN: 10, SPI: 10, AST: 10 } };
const hit = (fields) => ({ do: 'hit', who: 'Mara', trait: 'PHY', ...fields });
const about = (field, parts) => scriptOf({ characters: [mara], ask: [{ who: 'Mara', field }], ...parts });
const answer = (field, parts) => ask(about(field, parts), builtIn).answers[0];

test('a changed setting changes play and odds alike', () => {
  for (const [failedSurvival, life] of [
    ['dead', 'dead'],
    ['dying', 'dying'],
  ]) {
    const campaign = newCampaign();
    campaign.submit([
      { do: 'add', ...mara },
      { do: 'settings', wounds: { failedSurvival } },
    ]);
    const question = scriptOf({ steps: [hit({ hp: 35 })], ask: [{ who: 'Mara', field: 'wounds.life' }] });
    const odds = ask(question, builtIn, { from: campaign.state });
    expect(chance(odds.answers[0], life)).toBeCloseTo(0.3, 14);
    expect(campaign.log()).toHaveLength(1);

    campaign.submit(hit({ hp: 35 }), { dice: life === 'dead' ? [10, 3] : [10, 3, 10] });
    expect(campaign.status().Mara.wounds.life).toBe(life);
  }
});

test('many dice in an amount stay exact', () => {
  const low = answer('wounds.PHY.marked', { steps: [hit({ hp: 'd6+d6+d6+d6+d6+d6+d6+d6+d6+d6+d6+d6-12' })] });
  expect(chance(low, 0) * 6 ** 12).toBeCloseTo(1, 9);
  expect(chance(answer('wounds.life', { steps: [hit({ hp: '100d100' })] }), 'dying')).toBeCloseTo(1, 12);
});

describe('given dice', () => {
  test('are used first, and the rest fall every way', () => {
    expect(chance(answer('wounds.shock', { steps: [hit({ hp: '2d10', dice: [9, 0] })] }), true)).toBeCloseTo(
      0.2,
      14,
    );
    expect(chance(answer('wounds.shock', { steps: [hit({ hp: '2d10', dice: [6] })] }), true)).toBeCloseTo(
      0.6 * 0.2,
      14,
    );
    expect(answer('wounds.shock', { steps: [hit({ hp: 16, dice: [2] })] }).values).toEqual([
      { value: true, chance: 1 },
    ]);
  });

  test('are refused if they are impossible or too many', () => {
    expect(() => answer('dead', { steps: [hit({ hp: 16, dice: [11] })] })).toThrow(/d10 cannot show 11/);
    expect(() => answer('dead', { steps: [hit({ hp: 16, dice: [1, 1] })] })).toThrow(/Too many dice/);
  });
});

test('bookkeeping, undo and expect are played for real before chance comes in', () => {
  const opening = [
    hit({ hp: 30, dice: [9, 9, 9] }),
    { do: 'undo' },
    { ...hit({ hp: 3 }), expect: { Mara: { dead: false } } },
  ];
  expect(answer('wounds.PHY.marked', { steps: [...opening, hit({ hp: '1d2' })] }).mean).toBe(4.5);
  expect(() => answer('dead', { steps: [hit({ hp: '1d6' }), { do: 'undo' }] })).toThrow(
    /“undo” must come before/,
  );
  expect(() => answer('dead', { steps: [{ ...hit({ hp: 3 }), expect: { Mara: { dead: true } } }] })).toThrow(
    /not the expected/,
  );
});

test('weighted starts mix their answers', () => {
  const start = [{ who: 'Mara', field: 'wounds.PHY.score', values: [{ value: 2, weight: 3 }, 20] }];
  expect(chance(answer('wounds.life', { start, steps: [hit({ hp: 9 })] }), 'dying')).toBeCloseTo(0.75, 14);
});

test('vary answers once for each mix of values', () => {
  const vary = [
    { setting: 'wounds.rounding', values: ['down', 'up'] },
    { step: 1, field: 'hp', values: [5, 7] },
  ];
  const { variants } = compare(about('wounds.MEN.marked', { steps: [hit({ hp: 1 })], vary }), builtIn);
  expect(variants.map(({ values, answers }) => [...values, answers[0].mean])).toEqual([
    ['down', 5, 2],
    ['down', 7, 3],
    ['up', 5, 3],
    ['up', 7, 4],
  ]);
  const scores = { who: 'Mara', field: 'wounds.PHY.score', values: [2, 5] };
  const bySheet = compare(about('wounds.PHY.column', { steps: [hit({ hp: 3 })], vary: scores }), builtIn);
  expect(bySheet.variants.map(({ answers }) => answers[0].mean)).toEqual([2, 1]);
});

test.each([
  ['ask: [{ who: Mra, field: dead }]', /Did you mean “Mara”/],
  ['ask: [{ who: Mara, field: wounds.lfe }]', /Did you mean “wounds.life”/],
  ['steps: [{ do: treat, who: Mara }]\nask: [{ who: Mara, field: dead }]', /no wound to treat/],
  ['steps: [{ do: turn-end }]\nask: [{ who: Mara, field: dead }]', /needs a battle/],
  ['repeat: { steps: [{ do: end-day }] }\nask: [{ who: Mara, field: dead }]', /a way to end/],
  [
    'start: [{ who: Mara, field: wounds.PHY.score, dice: 1d4-1 }]\nask: [{ who: Mara, field: dead }]',
    /at least 1/,
  ],
  [
    'vary: { setting: wounds.rounding, values: [up, sideways] }\nask: [{ who: Mara, field: dead }]',
    /sideways/,
  ],
])('a mistake is refused with its line: %s', (text, message) => {
  const script = readScript(`characters: [${JSON.stringify(mara)}]\n${text}`);
  expect(() => compare(script, builtIn)).toThrow(
    expect.objectContaining({
      message: expect.stringMatching(message),
      place: expect.objectContaining({ line: 2 }),
    }),
  );
});
