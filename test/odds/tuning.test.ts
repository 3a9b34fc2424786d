import { describe, expect, test } from 'vitest';
import {
  ask,
  builtIn,
  compare,
  defineRulebook,
  rollOn,
  scriptOf,
  seededFaces,
  table,
  whole,
  z,
} from '../../src/index.ts';
import { play, refusalOf } from '../support/play.ts';

const wounds = { PHY: 10, MEN: 10, SPI: 10, AST: 10 };
const GRAVE = 'wounds.PHY.sheet.columns.Grave.survival';
const graveWound = {
  characters: [{ name: 'Mara', count: 2, wounds }],
  steps: [{ do: 'hit', who: 'Mara 2', trait: 'PHY', hp: 21 }],
  ask: [{ who: 'Mara 2', field: 'dead' }],
  vary: [{ who: 'party', field: GRAVE, values: { from: 0, to: 5 } }],
};
const compared = (question, options, rules = builtIn) => compare(scriptOf(question), rules, options);
const means = ({ variants }) => variants.map(({ answers }) => Number(answers[0].mean.toFixed(9)));

describe('vary reaches', () => {
  test('a Survival value, which is still one of ours', () => {
    const { variants } = compared(graveWound);
    expect(variants.map(({ answers }) => answers[0].values.find(({ value }) => value)?.chance ?? 0)).toEqual([
      0, 0.1, 0.2, 0.3, 0.4, 0.5,
    ]);
    expect(variants[2].standIns).toEqual(['wounds']);
  });

  test('the number of foes, a fight’s chance, and the rounds', () => {
    const question = {
      characters: [
        { name: 'Ada', dcc: { hp: 50 } },
        { name: 'Rat', npc: true, dcc: { hp: 1 } },
      ],
      fight: [{ by: 'Rat*', do: 'dcc.damage', points: 1 }],
      rounds: 2,
      ask: { who: 'Ada', field: 'dcc.hp' },
    };
    const varied = (...vary) => means(compared({ ...question, vary }));
    expect(
      varied({ who: 'Rat', field: 'count', values: [1, 3] }, { field: 'rounds', values: '1..2' }),
    ).toEqual([49, 48, 47, 44]);
    expect(varied({ fightStep: 1, field: 'chance', values: { from: 0.3, to: 0.1, step: 0.1 } })).toEqual([
      49.4, 49.6, 49.8,
    ]);
  });

  test('a row of a setting, over what the campaign has set', () => {
    const { campaign } = play({ Ada: { trauma: { will: 0 } } });
    const traumaSources = [
      { name: 'a fall', points: 2 },
      { name: 'a ghost', points: 4 },
    ];
    campaign.submit({ do: 'settings', trauma: { traumaSources } });
    const question = {
      steps: traumaSources.map(({ name }) => ({ do: 'gain-trauma', who: 'Ada', source: name })),
      ask: { who: 'Ada', field: 'trauma.points' },
      vary: { setting: 'trauma.traumaSources.A ghost.points', values: [1, '1d4'] },
    };
    expect(means(compared(question, { from: campaign.state }))).toEqual([3, 4.5]);
  });

  test('a table’s row, whose neighbour moves to meet it', () => {
    const rows = [
      { from: 1, to: 4, result: 'scratch', hurt: 0 },
      { from: 5, to: 10, result: 'gash', hurt: 10 },
    ];
    const rules = builtIn.with(
      defineRulebook({
        name: 'own',
        sheet: z.object({ hurt: whole(0, 99).default(0) }),
        settings: z.object({ injuries: table({ dice: 'd10', columns: { hurt: whole(0, 99) }, rows }) }),
        status: { hurt: ({ hurt }) => hurt },
        messages: { injury: 'for an injury' },
        actions: {
          injure: {
            rule(sheet, play) {
              sheet.hurt += rollOn(play.settings.injuries, play.dice, 'injury').hurt;
            },
          },
        },
      }),
    );
    const question = {
      characters: [{ name: 'Ada', own: {} }],
      steps: [{ do: 'injure', who: 'Ada' }],
      ask: { who: 'Ada', field: 'own.hurt' },
    };
    const varied = (part, values) =>
      means(compared({ ...question, vary: { setting: `own.injuries.rows.${part}`, values } }, {}, rules));
    expect(varied('1.to', [1, 9])).toEqual([9, 1]);
    expect(varied('gash.hurt', [5])).toEqual([3]);
  });
});

test('a Survival value that is corrected by hand outlasts later corrections', () => {
  const { campaign } = play({ Mara: { wounds } });
  const correct = (field, value) =>
    campaign.submit({ do: 'correct', who: 'Mara', field: `wounds.PHY.${field}`, value, reason: 'tuned' });
  const columns = () => campaign.state.characters[0].sheets.wounds.PHY.sheet.columns;
  correct('sheet.columns', columns().with(2, { ...columns()[2], survival: 4 }));
  correct('score', 12);
  expect(columns()[2]).toEqual({ name: 'Grave', boxes: 12, shock: 4, survival: 4 });
});

describe('an aim', () => {
  test('finds the closest variant, and any that is as close', () => {
    const { closest, aim, variants } = compared({ ...graveWound, aim: { ask: 1, is: true, chance: 0.2 } });
    expect(closest).toBe(variants[2]);
    expect(aim).toMatchObject({ closest: 2, alike: [], chance: 0.2 });
    expect(compared({ ...graveWound, aim: { chance: '25%' } }).aim).toMatchObject({ closest: 2, alike: [3] });
  });

  test('says which candidates a sample cannot tell apart', () => {
    const aimed = (simulate) =>
      compared({ ...graveWound, aim: { chance: 0.2 } }, { simulate, faces: seededFaces(1) }).aim;
    expect(aimed(30).alike.length).toBeGreaterThan(0);
    expect(aimed(5000)).toMatchObject({ closest: 2, alike: [] });
  });

  test('can be at a winner, or at a range of a number', () => {
    const question = {
      characters: [
        { name: 'Ada', dcc: { hp: 1 } },
        { name: 'Rat', npc: true, dcc: { hp: 1 } },
      ],
      fight: [
        { by: 'party', chance: 0.5, do: 'dcc.damage', points: 1 },
        { by: 'foes', do: 'dcc.damage', points: 1 },
      ],
      ask: [{ field: 'winner' }, { count: 'party', field: 'standing' }],
      vary: { fightStep: 1, field: 'chance', values: [0.2, 0.5, 0.8] },
    };
    expect(compared({ ...question, aim: { is: 'Foes', chance: 0.75 } }).closest.values).toEqual([0.2]);
    expect(compared({ ...question, aim: { ask: 2, atLeast: 1, chance: 0.75 } }).closest.values).toEqual([
      0.8,
    ]);
  });

  test('is refused by ask(), which has one answer', () => {
    const { vary: _, ...single } = graveWound;
    expect(refusalOf(() => ask(scriptOf({ ...single, aim: { chance: 0.2 } }), builtIn)).path).toEqual([
      'aim',
    ]);
  });
});

test.each([
  [{ aim: { ask: 2, chance: 0.2 } }, 'aim.ask', 'does not ask 2'],
  [{ aim: { atLeast: 1, chance: 0.2 } }, 'aim', 'which outcome'],
  [{ aim: { chance: 20 } }, 'aim.chance', 'not a chance'],
  [{ vary: { who: 'Mara', field: GRAVE.replace('Grave', '9'), values: 1 } }, 'start.0.field', 'from 1 to 4'],
  [
    { vary: { who: 'Mara', field: GRAVE.replace('survival', 'boxes'), values: 11 } },
    'start.0',
    'follows from',
  ],
  [
    { vary: { who: 'Mara', field: GRAVE, values: { from: 0, to: 1e12 } } },
    'vary.0.values',
    'limited to 1000',
  ],
  [{ vary: { who: 'Ivo', field: 'count', values: 2 } }, 'vary.0.who', 'own “characters”'],
  [{ vary: { setting: 'wounds.rounding.1', values: 2 } }, 'vary.0.setting', 'no “1” inside'],
])('%j is refused at its place', (parts, path, words) => {
  const refusal = refusalOf(() => compared({ ...graveWound, ...parts }));
  expect([refusal.path.join('.'), refusal.message]).toEqual([path, expect.stringContaining(words)]);
});
