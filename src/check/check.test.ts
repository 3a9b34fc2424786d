import { describe, expect, test } from 'vitest';
import {
  builtIn,
  checkRulebook,
  defineLink,
  defineRulebook,
  meter,
  newCampaign,
  Refusal,
  Rules,
  runScript,
  scriptOf,
  value,
  whole,
  z,
} from '../index.ts';

const sheet = z.object({
  nerve: whole(1, 6),
  fear: whole(0, 6).default(0),
  frights: whole(0, 5).default(0),
  scars: z.array(z.string()).max(3).default([]),
});

/** A sound rulebook, but for `fault`, which its rule calls after rolling, and whatever `parts` replace. */
function dread(fault = (..._) => {}, parts = {}, action = {}) {
  return defineRulebook({
    name: 'dread',
    sheet,
    settings: z.object({ table: z.array(z.int()).default([3, 1, 2]) }),
    status: { fear: meter('fear', 6) },
    actions: {
      frighten: {
        fields: { causes: z.array(z.string()).default(['b', 'a']) },
        rule(sheet, play, input) {
          const face = play.dice.roll(20, 'die');
          sheet.fear = face > sheet.nerve + 10 ? Math.min(6, sheet.fear + 1) : Math.max(0, sheet.fear - 1);
          sheet.frights = Math.min(5, sheet.frights + 1);
          return fault(sheet, play, face, input);
        },
        ...action,
      },
    },
    messages: { die: 'fright', told: { en: 'fear {fear}', it: 'paura {paura}' } },
    ...parts,
  });
}

const check = (book, options = {}) =>
  checkRulebook('dread', new Rules([book]), { campaigns: 15, ...options });
function only(book, options?) {
  const { findings } = check(book, options);
  expect(findings.map(({ text }) => text.en)).toHaveLength(1);
  return { ...findings[0], text: findings[0].text.en };
}

test('a sound rulebook passes, and a seed repeats its report', () => {
  const report = check(dread(), { seed: 5 });
  expect(report).toMatchObject({ findings: [], untried: [], campaigns: 15 });
  expect(check(dread(), { seed: 5 })).toEqual(report);
  expect(check(dread(), { seed: 6 }).runs).not.toBe(report.runs);
});

test.each(builtIn.rulebooks.map(({ name }) => name))(
  '%s passes, with every action and moment reached',
  (name) => {
    expect(checkRulebook(name, builtIn, { campaigns: 50 })).toMatchObject({ findings: [], untried: [] });
  },
);

test('an action that no campaign reaches is a fault', () => {
  expect(check(dread(undefined, {}, { refuse: () => 'die' }))).toMatchObject({
    campaigns: 200,
    untried: ['actions.frighten'],
    findings: [{ kind: 'unreached', at: 'actions.frighten' }],
  });
});

describe('beside a rulebook with a step of the same name', () => {
  const other = (book) => new Rules([book, { ...dread(), name: 'awe' }]);

  test('a fault is found, by a script that plays', () => {
    const rules = other(dread((_, { say }, face) => face === 20 && say?.('unheard')));
    const { findings } = checkRulebook('dread', rules, { campaigns: 30 });
    expect(findings).toMatchObject([{ kind: 'message', at: 'actions.frighten.rule' }]);
    expect(runScript(scriptOf(findings[0].scripts[0]), newCampaign(rules)).steps.length).toBeGreaterThan(0);
    expect(checkRulebook('awe', rules, { campaigns: 30 })).toMatchObject({ findings: [], untried: [] });
  });

  test.each(['frighten', 'dread.frighten'])('an example of “%s” reaches its own action', (name) => {
    const refuse = (_, __, { causes }) => causes?.[0] !== 'the dark' && 'die';
    const rules = other(dread(undefined, {}, { refuse }));
    const examples = [{ do: name, causes: ['the dark'] }];
    expect(checkRulebook('dread', rules, { campaigns: 10, examples }).findings).toEqual([]);
    expect(checkRulebook('dread', rules, { campaigns: 10 }).findings[0].text.en).toMatch(/refused: fright/);
  });
});

test('a rule that rolls for ever is named', () => {
  const rollOn = (_, { dice }) => {
    while (dice.roll(6, 'die') < 7);
  };
  expect(only(dread(rollOn))).toMatchObject({ kind: 'loop', at: 'actions.frighten.rule' });
});

test('exploding dice and a large pool are no fault', () => {
  const explode = (_, { dice }) => {
    while (dice.roll(6, 'die') === 6);
    while (!dice.check(6, 5, 'die'));
  };
  expect(
    check(dread(explode, { key: ({ nerve, fear }) => [nerve, fear] }), { campaigns: 1 }).findings,
  ).toEqual([]);
});

describe('chance that is not from the dice', () => {
  test.each([
    ['Math.random()', () => Math.random() < 1e-9],
    ['Date.now()', () => Date.now() < 0],
    ['new Date()', () => new Date().getFullYear() < 2000],
    ['performance.now()', () => performance.now() < 0],
    ['crypto.randomUUID()', () => crypto.randomUUID() === ''],
  ])('%s is caught although it never changes a result', (source, never) => {
    const found = only(dread((sheet) => never() && sheet.fear--));
    expect(found).toMatchObject({ kind: 'chance', at: 'actions.frighten.rule' });
    expect(found.text).toContain(source);
  });

  test('on one face alone, the script rolls that face', () => {
    const found = only(dread((sheet, _, face) => face === 13 && sheet.frights === 2 && Math.random()));
    const { steps } = found.scripts[0];
    expect(steps.at(-1).dice).toEqual([13]);
    expect(steps.length).toBeLessThanOrEqual(3);
  });

  test('outside a rule', () => {
    expect(only(dread(undefined, {}, { refuse: () => Math.random() > 2 && 'die' })).at).toBe(
      'actions.frighten.refuse',
    );
    expect(only(dread(undefined, { status: { fear: () => Math.floor(Math.random()) } })).at).toBe(
      'status.fear',
    );
  });

  test.each([2, 3, 1000])('a counter in the module that acts once in %i runs', (period) => {
    let calls = 0;
    expect(only(dread((sheet) => void (++calls % period === 0 && sheet.scars.push('x')))).kind).toBe(
      'chance',
    );
  });

  test('a flag that one rule sets for good and another reads', () => {
    const load = () => {
      let cursed = false;
      const curse = () => {
        cursed = true;
      };
      const moments = { dayEnd: { rule: (sheet) => Object.assign(sheet, { fear: +cursed }) } };
      return new Rules([dread(curse, { moments })]);
    };
    for (const seed of [1, 2, 3, 4])
      expect(checkRulebook('dread', load, { campaigns: 10, seed }).findings).toMatchObject([
        { kind: 'chance' },
      ]);
  });

  test('in the source, on a path that is never taken, but not in a comment or a text', () => {
    const module = (source) => ({ module: { name: 'dread.ts', source, locate: () => '' }, campaigns: 1 });
    expect(only(dread(), module("/* a\n b */ 'it\\'s';\nif (never) Math.random();")).at).toBe('dread.ts:3');
    expect(check(dread(), module("// Math.random()\n'Date.now()'")).findings).toEqual([]);
  });

  test('the sources are put back', () => {
    const before = [Math.random, Date, Date.now, performance.now];
    check(dread(() => Math.random()));
    expect([Math.random, Date, Date.now, performance.now]).toEqual(before);
  });
});

test.each([
  [
    'scars on the sheet that it was copied from',
    dread((sheet) => sheet.scars.splice(0, 1, 'x'), { copy: (sheet) => ({ ...sheet }) }),
  ],
  ['settings.table', dread((_, { settings }) => settings.table.sort())],
  ['input.causes', dread((_sheet, _play, _face, input) => input.causes.push('c'))],
  ['self.dead', dread((_, { self }) => void Object.assign(self, { dead: true }))],
  ['sheet.fear', dread(undefined, {}, { refuse: (sheet) => ++sheet.fear < 0 && 'die' })],
])('a change to %s', (what, book) => {
  expect(only(book)).toMatchObject({ kind: 'input', text: expect.stringContaining(what) });
});

describe('a key', () => {
  const key = ({ nerve, fear }) => [nerve, fear];
  const tired = (sheet) => sheet.frights === 5;

  test('may leave out what has no effect', () => {
    expect(check(dread(undefined, { key, beyondKey: [] })).findings).toEqual([]);
  });

  test('that leaves out what changes the chances is shown by two short scripts that play', () => {
    const book = dread(undefined, { key: ({ fear, frights, scars }) => [fear, frights, scars] });
    const found = only(book);
    expect(found.text).toMatch(/differ in nerve \(\d \/ \d\).*different chances/);
    const [one, other] = found.scripts.map((script) => {
      expect(script.steps.length).toBeLessThanOrEqual(3);
      const campaign = newCampaign(new Rules([book]));
      runScript(scriptOf(script), campaign);
      return campaign.state.characters[0].sheets.dread.nerve;
    });
    expect(one).not.toBe(other);
  });

  test.each([
    [
      'different chances',
      dread((sheet, _, face) => void (tired(sheet) && face === 7 && Object.assign(sheet, { fear: 6 })), {
        key,
      }),
    ],
    ['emits their events', dread((sheet, { emit }) => tired(sheet) && emit?.('tired'), { key })],
    ['only one of them is refused', dread(undefined, { key }, { refuse: (sheet) => tired(sheet) && 'die' })],
    ['only one of them is “unable”', dread(undefined, { key, is: { unable: tired } })],
    [
      'List it in “beyondKey”',
      dread(undefined, { key, beyondKey: [], status: { frights: value('frights') } }),
    ],
    ['“tired” is the same on both', dread(undefined, { key, status: { tired } })],
  ])('is wrong: %s', (text, book) => {
    expect(only(book)).toMatchObject({ kind: 'key', text: expect.stringContaining(text) });
  });

  test('may be one safe integer, but no other number and not only sometimes', () => {
    const packed = ({ nerve, fear }) => 8 * nerve + fear;
    expect(check(dread(undefined, { key: packed }), { campaigns: 5 }).findings).toEqual([]);
    for (const wrong of [
      (sheet) => packed(sheet) * 2 ** 53,
      (sheet) => (sheet.fear ? packed(sheet) : key(sheet)),
    ])
      expect(only(dread(undefined, { key: wrong })).text).toContain('always a safe integer');
  });

  test('may leave out a reading that beyondKey lists', () => {
    const parts = { key, beyondKey: ['frights'], status: { frights: value('frights') } };
    expect(check(dread(undefined, parts)).findings).toEqual([]);
  });
});

test.each([
  ['sheet', '“fear” must be at most 6, not 7', dread((sheet) => void sheet.fear++)],
  ['sheet', '“fear” must be', dread((sheet) => Object.assign(sheet, { fear: Number.NaN }))],
  ['sheet', 'no field “faer”', dread((sheet) => void Object.assign(sheet, { faer: 1 }))],
  ['sheet', 'returns a new sheet', dread((sheet) => ({ ...sheet, nerve: 7 }))],
  ['sheet', 'copy differs', dread(undefined, { copy: (sheet) => ({ ...sheet, frights: 0 }) })],
  [
    'sheet',
    'still says “dead”',
    dread(undefined, { is: { dead: ({ fear }) => fear > 1 }, moments: { revival: { rule() {} } } }),
  ],
  ['listener', 'say or emit', dread((_, { say, dice }) => say?.('die', { extra: dice.roll(2, 'die') }))],
  ['listener', 'say or emit', dread((_, { say }) => say('die'))],
  [
    'listener',
    'say or emit',
    dread((sheet, { emit }) => emit?.('x', { fear: sheet.scars.splice(0, 1, 'x').length })),
  ],
  ['message', 'no message “tlod”', dread((_, { say }, face) => face === 9 && say?.('tlod'))],
  ['message', 'no message “second”', dread((_, { dice }) => dice.check(2, 1, 'second'))],
  ['message', 'no message “afraid”', dread(undefined, {}, { refuse: ({ fear }) => fear > 1 && 'afraid' })],
  ['message', 'no message “shakes”', dread(undefined, { effects: (_sheet, _context, say) => say('shakes') })],
  ['message', '"paura" was not provided', dread(({ fear }, { say }) => say?.('told', { fear }))],
  [
    'reading',
    'belongs in “details”',
    dread(undefined, { status: { scars: value(({ scars }) => ({ scars })) } }),
  ],
  [
    'reading',
    'not among its “values”',
    dread(undefined, { status: { mood: value(() => 'calm', ['tense']) } }),
  ],
  ['error', 'toUpperCase', dread((sheet) => sheet.scars[3].toUpperCase())],
  ['error', 'cannot be async', dread(async () => {})],
  ['error', '1d0 cannot be thrown', dread(({ fear }, { dice }) => dice.roll(fear, 'die'))],
  [
    'error',
    'would stop the odds',
    dread(() => {
      throw new Refusal('No.');
    }),
  ],
])('%s: %s', (kind, text, book) => {
  expect(check(book, { campaigns: 12 }).findings[0]).toMatchObject({
    kind,
    text: { en: expect.stringContaining(text) },
  });
});

test('a link whose step does not exist', () => {
  const link = defineLink({
    name: 'flee',
    title: '',
    because: '',
    on: { 'dread.panic': () => ({ do: 'run-away' }) },
  });
  const rules = new Rules([]).with(
    dread((_, { emit }) => emit?.('panic')),
    link,
  );
  expect(checkRulebook('dread', rules, { campaigns: 10 }).findings).toMatchObject([
    { kind: 'link', at: 'links.flee.on.dread.panic' },
  ]);
});

test('a schema that no random sheet fits is refused, not passed', () => {
  expect(() => check(dread(undefined, { sheet: sheet.refine(() => false) }))).toThrow(
    'nothing could be checked',
  );
});
