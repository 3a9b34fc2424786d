import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  amount,
  ask,
  builtIn,
  defineRulebook,
  readScript,
  scriptOf,
  seededFaces,
  TooLarge,
  whole,
  z,
} from '../../src/index.ts';
import grit from '../fixtures/grit.ts';
import { play, refusalOf } from '../support/play.ts';

const text = readFileSync('examples/questions/fight.yaml', 'utf8');
const bandits = (heroes, foes) =>
  readScript(text.replace('count: 4', `count: ${heroes}`).replace('count: 6', `count: ${foes}`));
const chanceOf = ({ values }, wanted) => values.find(({ value }) => value === wanted)?.chance ?? 0;

describe('heroes against bandits', () => {
  test.each([
    [1, 0.9840251639, 0.014276783, 6.1717181131],
    [2, 0.998295108, 0.0326353628, 6.5498545898],
  ])(
    '%i on each side is exact',
    (count, wins, dead, mean) => {
      const { answers, rounds, endings } = ask(bandits(count, count), builtIn);
      expect(chanceOf(answers[0], 'party')).toBeCloseTo(wins, 9);
      expect(chanceOf(answers[1], true)).toBeCloseTo(dead, 9);
      expect(rounds.mean).toBeCloseTo(mean, 9);
      expect(endings.map(({ who, chance }) => [who, chance])).toEqual([
        ['party', expect.closeTo(1 - wins, 9)],
        ['foes', expect.closeTo(wins, 9)],
      ]);
    },
    60_000,
  );

  test('four against six lies within its simulated intervals, and a seed repeats it', () => {
    const sample = (seed) => ask(bandits(4, 6), builtIn, { simulate: 50_000, faces: seededFaces(seed) });
    const { answers, rounds } = sample(1);
    const intervals = [
      answers[0].values.find(({ value }) => value === 'party'),
      answers[1].values[1],
      rounds,
    ];
    [0.9630351919, 0.5903884007, 12.2169250787].forEach((known, index) => {
      expect(intervals[index].interval[0]).toBeLessThan(known);
      expect(intervals[index].interval[1]).toBeGreaterThan(known);
    });
    expect(sample(1).answers).toEqual(answers);
    expect(sample(2).answers).not.toEqual(answers);
  }, 60_000);

  test('four against six is too large to solve', () => {
    expect(refusalOf(() => ask(bandits(4, 6), builtIn))).toBeInstanceOf(TooLarge);
  }, 60_000);
});

const hero = (name, hp, more) => ({ name, dcc: { hp, level: 1 }, ...more });
const foe = (name, hp, more) => ({ name, npc: true, dcc: { hp, level: 0 }, ...more });
const blow = (by, points, more) => ({ by, do: 'dcc.damage', points, ...more });
const hp = (...names) => names.map((who) => ({ who, field: 'dcc.hp' }));

/** The answers to a fight with no dice, on which the solver and the simulator must agree. */
function sure(question, options = {}, rules = builtIn) {
  const [exact, sampled] = [{}, { simulate: 20 }].map((method) => {
    const { answers, rounds, endless } = ask(scriptOf(question), rules, { ...options, ...method });
    return {
      values: answers.flatMap(({ values }) => values.map(({ value }) => value)),
      rounds: rounds.mean,
      endless,
    };
  });
  expect(sampled).toEqual(exact);
  return exact;
}

describe('a fight', () => {
  test('gives turns in the order of its entries, and ends at once when a side falls', () => {
    const characters = [hero('Ada', 5), foe('Orc', 5)];
    const asked = [{ field: 'winner' }, ...hp('Ada', 'Orc')];
    const entries = [blow('party', 3), blow('foes', 3)];
    expect(sure({ characters, fight: entries, ask: asked })).toMatchObject({
      values: ['party', 2, 0],
      rounds: 2,
    });
    expect(sure({ characters, fight: entries.toReversed(), ask: asked }).values).toEqual(['foes', 0, 2]);
  });

  test('takes the first entry whose “if” holds for whoever has the turn, and a failed chance spends it', () => {
    const characters = [hero('Ada', 9), hero('Bo', 3), foe('Orc', 50)];
    const weak = { if: { field: 'dcc.hp', atMost: 3 } };
    const orcAfter = (first) =>
      sure({ characters, fight: [first, blow('party', 1)], rounds: 1, ask: hp('Orc') }).values;
    expect(orcAfter(blow('party', 10, weak))).toEqual([39]);
    expect(orcAfter(blow('party', 10, { ...weak, chance: 0 }))).toEqual([49]);
  });

  test('heals the weakest ally though they are dying, and strikes only those who stand', () => {
    const characters = [hero('Ada', 2), hero('Bo', 9), foe('Orc', 50)];
    const heal = { by: 'Bo', target: { weakest: 'dcc.hp', among: 'allies' }, do: 'dcc.heal', points: 1 };
    const asked = [...hp('Ada', 'Bo'), { any: 'party', field: 'dying' }];
    expect(sure({ characters, fight: [blow('foes', 2), heal], rounds: 2, ask: asked }).values).toEqual([
      1,
      9,
      false,
    ]);
    expect(sure({ characters, fight: [blow('foes', 2)], rounds: 2, ask: asked }).values).toEqual([
      0,
      7,
      true,
    ]);
  });

  test('takes the most marked for the weakest, where less is better', () => {
    const wounds = { PHY: 10, MEN: 10, SPI: 10, AST: 10 };
    const question = {
      characters: [
        { name: 'Ada', wounds },
        { name: 'Orc', npc: true, count: 2, wounds },
      ],
      steps: [{ do: 'hit', who: 'Orc 2', trait: 'PHY', hp: 1 }],
      fight: [{ by: 'Ada', target: { weakest: 'wounds.PHY.marked' }, do: 'hit', trait: 'PHY', hp: 3 }],
      rounds: 1,
      ask: ['Orc', 'Orc 2'].map((who) => ({ who, field: 'wounds.PHY.marked' })),
    };
    expect(sure(question).values).toEqual([0, 4]);
  });

  test('has no winner when the rounds run out, and none may ever come', () => {
    const question = {
      characters: [hero('Ada', 5), foe('Orc', 5)],
      fight: [blow('party', 0)],
      ask: { field: 'winner' },
    };
    expect(sure({ ...question, rounds: 3 })).toEqual({ values: [null], rounds: 3, endless: 0 });
    expect(sure(question)).toEqual({ values: [], rounds: null, endless: 1 });
  });

  test('is lost by those who leave it', () => {
    const flee = { by: 'Orc*', target: 'self', if: { field: 'dcc.hp', atMost: 2 }, do: 'leave' };
    const question = {
      characters: [hero('Ada', 5), foe('Orc', 5, { count: 2 })],
      fight: [blow('party', 3), flee],
      ask: [{ field: 'winner' }, { count: 'foes', field: 'dead' }],
    };
    expect(sure(question)).toMatchObject({ values: ['party', 0], rounds: 2 });
  });

  test('goes on from the middle of a live round, on its own sides', () => {
    const { campaign } = play({ Ada: { dcc: { hp: 9 } }, Bo: { dcc: { hp: 9 } }, Cy: { dcc: { hp: 9 } } });
    campaign.submit({ do: 'encounter-start', sides: { red: ['Ada'], blue: ['Bo'] } });
    campaign.submit({ do: 'turn-start', who: 'Ada' });
    const question = { fight: [blow('red', 1), blow('blue', 2)], rounds: 2, ask: hp('Ada', 'Bo', 'Cy') };
    expect(sure(question, { from: campaign.state }).values).toEqual([5, 8, 9]);
  });

  test('stops at an “until”, when it is written as a repeat is', () => {
    const fight = { steps: [blow('foes', 1)], until: { any: 'party', field: 'dcc.hp', atMost: 6 } };
    expect(sure({ characters: [hero('Ada', 9), foe('Orc', 1)], fight, ask: hp('Ada') })).toMatchObject({
      values: [6],
      rounds: 3,
    });
  });

  test('is ended by an “until” that holds as a side falls', () => {
    const fight = { steps: [blow('party', 1)], until: { any: 'foes', field: 'dead' } };
    const question = scriptOf({ characters: [hero('Ada', 9), foe('Orc', 1)], fight, ask: hp('Ada') });
    for (const simulate of [undefined, 5])
      expect(ask(question, builtIn, { simulate }).endings.map(({ chance }) => chance)).toEqual([1, 0, 0]);
  });

  test('heeds conditions both inside and outside a step', () => {
    const atMost = (hp) => ({ field: 'dcc.hp', atMost: hp });
    const orcAfter = (outer, inner) => {
      const entry = {
        by: 'party',
        if: atMost(outer),
        step: { do: 'dcc.damage', points: 1, if: atMost(inner) },
      };
      return sure({ characters: [hero('Ada', 5), foe('Orc', 9)], fight: entry, rounds: 1, ask: hp('Orc') })
        .values[0];
    };
    expect([orcAfter(5, 5), orcAfter(5, 4), orcAfter(4, 5)]).toEqual([8, 9, 9]);
  });

  test('takes a name for the character’s, where a side has it too', () => {
    const question = {
      characters: [hero('Ada', 9), foe('Dragon', 9), foe('Kobold', 9)],
      steps: [{ do: 'encounter-start', sides: { party: ['Ada'], Dragon: ['Dragon', 'Kobold'] } }],
      fight: [blow('Dragon', 1)],
      rounds: 1,
      ask: hp('Ada'),
    };
    expect(sure(question).values).toEqual([8]);
  });

  test('keeps two rulebooks’ sheets apart, though they share a rule', () => {
    const rule = (sheet) => {
      sheet.cuts++;
    };
    const book = (name) =>
      defineRulebook({
        name,
        sheet: z.object({ cuts: whole(0, 9).default(0) }),
        status: { cuts: ({ cuts }) => cuts },
        actions: { cut: { rule } },
      });
    const question = {
      characters: [
        { name: 'Ada', count: 2 },
        { name: 'Orc', npc: true, left: {}, right: {} },
      ],
      fight: [
        { by: 'Ada', do: 'left.cut' },
        { by: 'party', do: 'right.cut' },
      ],
      rounds: 1,
      ask: ['left.cuts', 'right.cuts'].map((field) => ({ who: 'Orc', field })),
    };
    expect(sure(question, {}, builtIn.with(book('left')).with(book('right'))).values).toEqual([1, 1]);
  });

  test('tells of those who do nothing, and of an entry that can never be taken', () => {
    const characters = [hero('Ada', 9), foe('Orc', 1, { count: 2 })];
    const unusedIn = (fight) => ask(scriptOf({ characters, fight, ask: hp('Ada') }), builtIn).unused;
    expect(unusedIn([blow('party', 1), blow('Orc', 1), blow('Ada', 2)])).toEqual({
      fighters: ['Orc 2'],
      entries: [3],
    });
    expect(unusedIn([blow('Ada', 2), blow(['party', 'foes'], 1)])).toBeUndefined();
  });

  test('counts down a condition by its owner’s turns', () => {
    const question = {
      characters: [hero('Ada', 9), foe('Orc', 9)],
      steps: [{ do: 'encounter-start' }, { do: 'condition', who: 'Ada', name: 'blessed', rounds: 2 }],
      fight: [blow('Ada', 1, { if: { field: 'conditions.blessed', is: true } })],
      rounds: 5,
      ask: hp('Orc'),
    };
    expect(sure(question).values).toEqual([7]);
  });
});

describe('under a GM’s own rulebook', () => {
  const duel = defineRulebook({
    name: 'duel',
    sheet: z.object({ edge: whole(0, 9), cuts: whole(0, 99).default(0) }),
    is: { out: ({ cuts }) => cuts >= 3 },
    status: { cuts: ({ cuts }) => cuts },
    messages: { unhurt: 'is unhurt', lunge: 'to lunge' },
    actions: {
      lunge: {
        rule({ edge }, { dice, affect }) {
          if (dice.check(4, edge, 'lunge')) affect({ cuts: 1 });
        },
        others: {
          who: 'target',
          rule(sheet, _, { cuts }) {
            sheet.cuts += cuts;
          },
        },
      },
      cut: {
        fields: { by: amount(), chance: whole(0, 9).default(0) },
        rule(sheet, _, { by, chance }) {
          sheet.cuts += by + chance;
        },
      },
      taunt: { refuse: ({ cuts }) => cuts === 0 && 'unhurt', rule() {} },
    },
  });
  const rules = builtIn.with(duel).with(grit);
  const characters = [
    { name: 'Ada', duel: { edge: 3 } },
    { name: 'Rival', npc: true, duel: { edge: 1 } },
  ];
  const both = (question) =>
    [{}, { simulate: 4000, faces: seededFaces(3) }].map((method) => ask(scriptOf(question), rules, method));

  test('a step with a target of its own is the fighter’s, aimed at the enemy', () => {
    const [exact, sampled] = both({
      characters,
      fight: { by: 'party', target: 'random', do: 'lunge' },
      ask: { field: 'rounds' },
    });
    expect(exact.answers[0].mean).toBeCloseTo(3 / 0.75, 12);
    expect(chanceOf(exact.answers[0], 3)).toBeCloseTo(0.75 ** 3, 12);
    expect(sampled.answers[0].mean).toBeCloseTo(4, 1);
  });

  test('a step’s own “by” and “chance” win, and the fight’s go outside it', () => {
    const step = { do: 'cut', by: 1, chance: 1 };
    const question = { characters, rounds: 1, ask: { who: 'Rival', field: 'duel.cuts' } };
    const [{ answers }] = both({
      ...question,
      fight: [{ by: 'party', target: 'first', chance: '25%', step }],
    });
    expect(answers[0].values).toEqual([
      { value: 0, chance: 0.75 },
      { value: 2, chance: 0.25 },
    ]);
    expect(refusalOf(() => both({ ...question, fight: [step] })).message).toContain('under “step”');
  });

  test('an entry that is refused is counted as often as it is tried, whichever its target', () => {
    const [exact, sampled] = both({
      characters: [...characters, { name: 'Second', npc: true, duel: { edge: 1, cuts: 1 } }],
      fight: [{ by: 'Ada', target: 'random', chance: 0.5, do: 'taunt' }],
      rounds: 4,
      ask: { field: 'winner' },
    });
    expect(exact.skipped).toMatchObject([{ in: 'fight', step: 1, do: 'taunt', times: 1 }]);
    expect(sampled.skipped[0].times).toBeCloseTo(1, 1);
  });

  test('choices follow the policy, and the encounter’s own rolls and the witnesses count', () => {
    const [exact, sampled] = both({
      characters: [
        { name: 'Ada', count: 2, grit: { grit: 1 } },
        { name: 'Orc', npc: true, grit: { grit: 0 } },
      ],
      policy: [{ choice: 'soak', answer: false, if: { not: { field: 'grit.hurt', atLeast: 1 } } }],
      fight: [
        { by: 'Ada', do: 'darken' },
        { by: 'foes', do: 'strike', points: 3 },
      ],
      rounds: 1,
      ask: [
        { who: 'Ada', field: 'grit.hurt' },
        { who: 'Ada 2', field: 'grit.dread' },
      ],
    });
    expect(exact.answers.map(({ mean }) => mean)).toEqual([
      expect.closeTo(3, 12),
      expect.closeTo(2 + 1.5, 12),
    ]);
    expect(sampled.answers[1].mean).toBeCloseTo(3.5, 1);
  });
});

test.each([
  [{ fight: [blow('goblins', 1)] }, 'fight.0.by.0', 'No side or character is called “goblins”'],
  [{ fight: [blow('party', 1, { chance: 60 })] }, 'fight.0.chance', '“60” is not a chance'],
  [{ fight: [blow('party', 1, { target: 'Orc' })] }, 'fight.0.target', 'To name someone, use “who”'],
  [
    { fight: [blow('party', 1, { target: 'first', who: 'Orc' })] },
    'fight.0.target',
    'either “target” or “who”',
  ],
  [{ fight: [blow('party', 1, { target: { weakest: 'dcc.life' } })] }, 'fight.0.target.weakest', 'number'],
  [{ fight: [{ by: 'party', do: 'round-start' }] }, 'fight.0.do', 'keeps its own turns'],
  [{ fight: [{ by: 'party', do: 'hit', trait: 'PHY', hp: 1 }] }, 'fight.0.do', 'Orc has no'],
  [{ fight: [blow('party', 1)], characters: [hero('Ada', 1)] }, 'fight', 'two sides'],
  [{ fight: [blow('party', 1)], repeat: { steps: [] } }, 'fight', 'either “repeat” or “fight”'],
  [{ rounds: 3 }, 'rounds', 'has rounds'],
  [{ fight: [{ by: 'foes', do: 'leave' }] }, 'fight.0.target', 'Give a target'],
  [{ fight: [{ by: 'party', do: 'dcc.heal', points: 1 }] }, 'fight.0.target', 'Give a target'],
  [{ fight: [blow('party', 1, { chanse: 0.5 })] }, 'fight.0.chanse', 'Did you mean “chance”'],
  [
    { fight: [blow('Orcs', 1)], characters: [hero('Ada', 1), foe('Orc', 1, { count: 2 })] },
    'fight.0.by.0',
    '“Orc*”',
  ],
  [
    { fight: [blow('party', 1)], steps: [{ do: 'encounter-start', chance: 0.5 }] },
    'steps.0',
    'needs its battle',
  ],
  [
    {
      fight: [blow('party', 1)],
      steps: [{ do: 'encounter-start' }, { do: 'join', who: 'Ada', side: 'foes', chance: 0.5 }],
    },
    'steps.1',
    'one side',
  ],
])('%j is refused at its place', (question, path, words) => {
  const script = scriptOf({
    characters: [hero('Ada', 5), foe('Orc', 5)],
    ask: { field: 'winner' },
    ...question,
  });
  for (const simulate of [undefined, 10]) {
    const refusal = refusalOf(() => ask(script, builtIn, { simulate }));
    expect([refusal.path.join('.'), refusal.message]).toEqual([path, expect.stringContaining(words)]);
  }
});
