import { describe, expect, test } from 'vitest';
import { play, traits } from '../../../test/support/play.ts';
import { boxes, builtIn, defineRulebook, value, whole, z } from '../../index.ts';
import { TERROR_SOURCES } from '../../rulebooks/trauma/stand-ins.ts';

const curse = builtIn.with(
  defineRulebook({
    name: 'curse',
    sheet: z.object({ doomMarks: whole(0, 3).default(0), watched: z.boolean().default(false) }),
    is: { dead: ({ doomMarks }) => doomMarks === 3 },
    status: { doomMarks: boxes('doomMarks', 3) },
    actions: {
      hex: { rule: (sheet) => void Object.assign(sheet, { doomMarks: sheet.doomMarks + 1, watched: true }) },
      doom: {
        fields: { told: z.boolean().optional() },
        rule(sheet, { say }, { told }) {
          sheet.doomMarks = 3;
          say?.('withers', { death: told === true });
        },
      },
      dither: {
        rule(_, { dice }) {
          while (dice.roll(6, 'fate') > 0);
        },
      },
    },
    openMessages: { withers: 'withers' },
  }),
);

describe('a rule of the GM’s own', () => {
  const cursed = () => play({ Mara: { curse: {} } }, undefined, curse);

  test('that says nothing has its changes told, and the players hear only of what they can see', () => {
    const { campaign } = cursed();
    const outcome = campaign.submit({ do: 'hex', who: 'Mara' });
    expect(campaign.explain(outcome)).toEqual(['Mara: Doom marks 0 → 1; Watched no → yes']);
    expect(outcome.clauses.map(({ open }) => open)).toEqual([true, undefined]);
  });

  test('has a death told, once', () => {
    const game = cursed();
    game.do('hex');
    game.do('hex');
    expect(game.do('hex')).toBe('Mara: Doom marks 2 → 3; dies');
    expect(cursed().do('doom')).toBe('Mara: withers; dies');
    expect(cursed().do('doom', { told: true })).toBe('Mara: withers');
  });

  test('cannot roll for ever', () => {
    const { campaign } = cursed();
    expect(() => campaign.submit({ do: 'dither', who: 'Mara' })).toThrow(
      /limited to 100,000 dice.*Mara: d6 for fate/,
    );
    expect(campaign.log()).toHaveLength(1);
  });
});

describe('days under a rule of the GM’s own', () => {
  const march = (rule, status = {}) => {
    const sheet = z.object({ food: whole(0, 99).default(3), hp: whole(0, 99).default(30) });
    const messages = { loses: 'loses {hp}' };
    const book = defineRulebook({
      name: 'march',
      sheet,
      status,
      actions: {},
      moments: { dayEnd: { rule } },
      messages,
    });
    return play({ Mara: { march: {} } }, undefined, builtIn.with(book));
  };

  test('are all told if a die fell on them', () => {
    const game = march((sheet, { dice, say }) => {
      const hp = dice.roll(6, 'cold');
      sheet.hp -= hp;
      say?.('loses', { hp });
    });
    expect(game.do('end-day', { days: 5 }, [1, 6, 6, 6, 2]).match(/loses \d/g)).toHaveLength(5);
  });

  test('are one stretch only while the same thing changes', () => {
    const game = march((sheet) => void (sheet.food > 0 ? sheet.food-- : sheet.hp--));
    expect(game.do('end-day', { days: 6 }).split('\n').slice(2)).toEqual([
      'Day 3, Mara: as on each day since day 1; Food 1 → 0',
      'Day 4, Mara: Hp 30 → 29',
      'Day 6, Mara: as on each day since day 4; Hp 28 → 27',
    ]);
  });

  test('tell the players no number that their reading hides', () => {
    const { campaign } = march((sheet) => void sheet.hp--, {
      hp: value(({ hp }) => (hp > 5 ? 'fine' : 'hurt')),
    });
    const { clauses } = campaign.submit({ do: 'end-day' });
    expect(clauses.at(-1).text).toBe('Hp 30 → 29');
    expect(clauses.at(-1).open).toBeUndefined();
  });
});

test('days that repeat are stored as one stretch', () => {
  const game = play({ Mara: { trauma: { will: 1, points: 5 }, wounds: traits({ PHY: 250 }) } });
  game.do('correct', { who: 'Mara', field: 'wounds.PHY.marked', value: 240, reason: 'a fall' });
  const told = game.do('end-day', { kind: 'rest', days: 3650 }).split('\n');
  expect(told.map((line) => line.match(/^Day \d+/)?.[0])).toEqual([
    undefined,
    ...[1, 5, 6, 239, 240].map((day) => `Day ${day}`),
  ]);
  expect(told[4]).toMatch(/as on each day since day 6;.*PHY 1\/1000/);
  expect(game.campaign.log().at(-1).clauses.length).toBeLessThan(20);
});

describe('what is written by hand', () => {
  const party = () => play({ Mara: { retirement: { luck: 12 }, trauma: { will: 1 }, wounds: traits() } });
  const correct = (field, value) => ({ do: 'correct', who: 'Mara', field, value, reason: 'a slip' });

  test.each([
    [
      correct('wounds.PHY.marked', 12),
      'Wounds › PHY › Marked boxes corrected, 0 → 12',
      'Ferite › PHY › Caselle marcate, 0 → 12',
    ],
    [correct('retirement.questionMark', true), 'Question mark corrected, no → yes', 'no → sì'],
    [
      correct('trauma.modifiers', [{ name: 'curse', amount: -2 }]),
      'none → curse (Amount −2)',
      'niente → curse (Quantità −2)',
    ],
    [
      { do: 'settings', wounds: { rounding: 'up' } },
      'Rounding of WP and spill: down → up',
      'per difetto → per eccesso',
    ],
    [
      {
        do: 'settings',
        trauma: { terrorSources: TERROR_SOURCES.with(1, { name: 'a monstrous foe', value: 6 }) },
      },
      'Terror sources: a monstrous foe (Value 5, our stand-in) → a monstrous foe (Value 6)',
      'un nemico mostruoso (Valore 6)',
    ],
    [
      { do: 'settings', wounds: { healing: 1 } },
      'each day: confirmed as the book’s',
      'confermato dal manuale',
    ],
    [
      { do: 'settings', links: { doubtFromBreakdown: true } },
      'question mark (scarbook’s own rule): no → yes',
      'no → sì',
    ],
  ])('is told by its labels (%#)', (step, en, it) => {
    const { campaign } = party();
    const outcome = campaign.submit(step);
    expect(campaign.explain(outcome)[0]).toContain(en);
    expect(campaign.explain(outcome, 'it')[0]).toContain(it);
  });

  test.each([
    correct('wounds.PHY.marked', 0),
    { do: 'correct', field: 'day', value: 1, reason: 'a slip' },
    { do: 'settings', wounds: { rounding: 'down' }, links: { savedFromDeath: false } },
    { do: 'settings', reset: 'trauma.degrees' },
    { do: 'rename', who: 'Mara', name: 'Mara' },
    { do: 'note', who: 'Mara', notes: '' },
  ])('is not logged if it was so already (%#)', (step) => {
    const { campaign } = party();
    const outcome = campaign.submit(step);
    expect(campaign.explain(outcome)).toEqual(['Nothing changes']);
    expect(campaign.log()).toHaveLength(1);
  });

  test.each([
    [correct('trauma.points', 500), 'maximum is 36, so it cannot be 500'],
    [correct('trauma.held', 3), 'not in the battle'],
    [correct('retirement.desperate', true), 'not retired'],
    [
      {
        do: 'settings',
        trauma: {
          traumaSources: [
            { name: 'Rats', points: 1 },
            { name: 'rats', points: 2 },
          ],
        },
      },
      '“rats” twice',
    ],
  ])('is refused if it cannot be so (%#)', ({ do: name, ...fields }, refusal) => {
    expect(party().refusal(name, fields)).toContain(refusal);
  });

  test('tells of a death that it causes', () => {
    const game = party();
    game.campaign.submit(correct('wounds.PHY.marked', 40));
    expect(game.do('correct', correct('wounds.PHY.death', 10))).toMatch(/Life alive → dead; dies$/);
  });
});

test('a death in retirement stays secret until it is revealed, and then leaves the players a line', () => {
  const game = play({ Ysolde: { retirement: { luck: 9 } } });
  const open = () =>
    game.campaign
      .log()
      .at(-1)
      .clauses.flatMap(({ open, text }) => (open ? text : []));
  game.do('retire', { die: 'd8' });
  game.do('kill');
  expect(open()).toEqual([]);
  game.do('reveal');
  expect(open()).toEqual(['is known to have died']);
});
