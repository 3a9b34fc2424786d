import { describe, expect, test } from 'vitest';
import { play } from '../../../test/support/play.ts';
import { builtIn, defineLink, defineRulebook, z } from '../../index.ts';

const trio = (rules = builtIn) => play({ Ada: {}, Bo: {}, Ogre: { npc: true } }, undefined, rules);

function battle() {
  const table = trio();
  table.do('encounter-start');
  const turn = (who) => table.do('turn-start', { who });
  return { table, turn, left: () => table.status().roundsLeft?.dazed ?? 0 };
}

describe('rounds', () => {
  test('are the owner’s turns, and run out as the last one ends', () => {
    const { table, turn, left } = battle();
    turn('Ogre');
    expect(table.do('condition', { name: 'dazed', rounds: 2 })).toBe('Ada: “dazed” for 2 rounds');
    turn('Ada');
    expect(left()).toBe(2);
    turn('Bo');
    expect(left()).toBe(1);
    table.do('round-start');
    turn('Ada');
    expect(left()).toBe(1);
    expect(table.do('turn-end')).toContain('Ada: “dazed” ends');
    expect(table.status()).toEqual({ dead: false });
    table.campaign.undo();
    expect(left()).toBe(1);
  });

  test.each([
    ['in their own turn', ['Ada']],
    ['after their turn', ['Ada', 'Ogre']],
  ])('put on %s, do not count that round', (_, turns) => {
    const { table, turn, left } = battle();
    turns.forEach(turn);
    table.do('condition', { name: 'dazed', rounds: 1 });
    table.do('round-start');
    turn('Ada');
    expect(left()).toBe(1);
    turn('Bo');
    expect(left()).toBe(0);
  });

  test('count once in a round, with two turns or with none', () => {
    const { table, turn, left } = battle();
    table.do('condition', { name: 'dazed', rounds: 5 });
    ['Ada', 'Bo', 'Ada', 'Bo'].forEach(turn);
    table.do('round-start');
    expect(left()).toBe(4);
    table.do('round-start');
    expect(left()).toBe(3);
  });

  test.each([
    ['encounter-end', {}],
    ['encounter-kind', { kind: 'social' }],
  ])('run out at %s, off stage too, and hours do not', (step, fields) => {
    const { table } = battle();
    table.do('condition', { who: ['Ada', 'Bo'], name: 'dazed', rounds: 9 });
    table.do('condition', { name: 'sick', hours: 1 });
    table.do('shelve', { who: 'Bo' });
    expect(table.do(step, fields)).toContain('Ada: “dazed” ends\nBo: “dazed” ends');
    expect(table.status().conditions).toEqual({ sick: true });
  });

  test('may be rolled, once for all, and may come to nothing', () => {
    const table = trio();
    table.do('condition', { who: ['Ada', 'Bo'], name: 'dazed', rounds: '1d4' }, [3]);
    expect(table.status('Bo').roundsLeft).toEqual({ dazed: 3 });
    expect(table.do('condition', { name: 'Dazed', rounds: '1d4-1' }, [1])).toContain('lasts no time');
    expect(table.status().roundsLeft).toEqual({ dazed: 3 });
  });
});

describe('hours and days', () => {
  const clock = defineRulebook({
    name: 'clock',
    sheet: z.object({ spans: z.array(z.int()).default([]) }),
    status: { count: (sheet) => sheet.spans.length },
    actions: {},
    moments: {
      hoursPass: {
        rule: (sheet, _, { hours }) => void sheet.spans.push(hours),
      },
    },
  });

  test('count down, and say on which day they ended', () => {
    const table = trio();
    for (const [name, time] of Object.entries({
      a: { rounds: 3 },
      b: { hours: 2 },
      c: { hours: 30 },
      d: { days: 3 },
      e: {},
    }))
      table.do('condition', { name, ...time });
    expect(table.do('pass-hours', { hours: 2 })).toBe('2 hours pass\nAda: “a” ends; “b” ends');
    expect(table.status()).toMatchObject({ hoursLeft: { c: 28 }, daysLeft: { d: 3 } });
    expect(table.do('end-day', { days: 9 })).toBe(
      'Days 1 to 9 pass\nDay 2, Ada: “c” ends\nDay 3, Ada: “d” ends',
    );
    expect(table.status()).toEqual({ dead: false, conditions: { e: true } });
  });

  test('stand still off stage', () => {
    const table = trio();
    table.do('condition', { name: 'sick', days: 2 });
    table.do('shelve');
    table.do('end-day', { days: 5 });
    expect(table.status().daysLeft).toEqual({ sick: 2 });
  });

  test.each([
    [[], [24, 24, 24]],
    [
      [5, 1],
      [5, 1, 18, 24, 24],
    ],
    [
      [20, 20],
      [20, 20, 24, 24],
    ],
  ])('after %j, a rulebook is given what is left of each day', (passed, spans) => {
    const table = play({ Ada: { clock: {} } }, undefined, builtIn.with(clock));
    for (const hours of passed) table.do('pass-hours', { hours });
    table.do('end-day', { days: 3 });
    expect(table.sheets().clock.spans).toEqual(spans);
    expect(table.campaign.state.scene.hour).toBeUndefined();
  });
});

describe('counters', () => {
  test('stay between 0 and their maximum, and keep their spelling', () => {
    const table = trio();
    const count = (fields, dice = []) => table.do('counter', { name: 'damage', ...fields }, dice);
    expect(count({ name: 'Damage', value: 7, max: 30 })).toBe('Ada: Damage 7/30');
    expect(count({ change: 40 })).toBe('Ada: Damage 7 → 30/30');
    expect(count({ change: '-1d6+1' }, [4])).toContain('Damage 30 → 25/30');
    expect(count({ max: 10 })).toBe('Ada: Damage 25 → 10/10');
    expect(count({ max: null, change: '+5' })).toBe('Ada: Damage 10 → 15');
    expect(count({ change: -99 })).toBe('Ada: Damage 15 → 0');
    table.do('remove-counter', { name: 'DAMAGE' });
    expect(table.status()).toEqual({ dead: false });
  });

  test('a copy has the counters, as they stand, and none of the conditions', () => {
    const table = trio();
    table.do('counter', { name: 'Arrows', value: 12, secret: true });
    table.do('condition', { name: 'blind' });
    table.do('copy', { count: 1 });
    expect(table.status('Ada 2')).toEqual({ dead: false, counters: { Arrows: 12 } });
  });
});

test('a secret stays one until a step says otherwise, which keeps its time and hides its past', () => {
  const table = trio();
  table.do('condition', { name: 'cursed', days: 1, secret: true });
  expect(table.do('condition', { name: 'cursed', days: 4 })).toBe('Ada: “cursed” for 4 days (secret)');
  expect(table.do('condition', { name: 'cursed', secret: false })).toBe('Ada: “cursed” for 4 days');
  table.do('counter', { name: 'Doom', value: 3, secret: true });
  expect(table.do('counter', { name: 'Doom', change: 1, secret: false })).toBe('Ada: Doom 4');
});

test('bad steps are refused with the reason', () => {
  const table = trio();
  expect(table.refusal('end-condition', { name: 'x' })).toBe('Ada has no conditions.');
  table.do('condition', { name: 'blind' });
  expect(table.refusal('end-condition', { name: 'blond' })).toBe('Ada has no “blond”, only: blind.');
  expect(table.refusal('condition', { name: 'x', rounds: 1, days: 1 })).toMatch(/only one of them/);
  expect(table.refusal('counter', { name: 'x', value: 1, change: 1 })).toMatch(/not both/);
  expect(table.refusal('counter', { name: 'x', change: 'lots' })).toMatch(/“lots” is not/);
  for (let nth = 0; nth < 30; nth++) table.do('counter', { name: `c${nth}` });
  expect(table.refusal('counter', { name: 'more' })).toMatch(/30 counters already/);
  expect(table.do('counter', { name: 'c3', change: 1 })).toBe('Ada: c3 0 → 1');
});

test('a rulebook keeps the names that it had first', () => {
  const own = defineRulebook({
    name: 'conditions',
    sheet: z.object({ prone: z.boolean().default(false) }),
    status: { prone: (sheet) => sheet.prone },
    actions: { condition: { rule: (sheet) => void Object.assign(sheet, { prone: true }) } },
  });
  const table = play({ Ada: { conditions: {} } }, undefined, builtIn.with(own));
  table.do('condition');
  table.do('core.condition', { name: 'blind' });
  expect(table.status()).toEqual({
    dead: false,
    conditions: { prone: true },
    core: { conditions: { blind: true } },
  });
  const when = (field) => ({ if: [{ who: 'Ada', field, is: true }] });
  expect(table.refusal('kill', when('conditions.blind'))).toMatch(/no field/);
  expect(table.do('kill', when('core.conditions.blind'))).toBe('Ada: dies');
});

test('a link can put on a condition', () => {
  const on = { revived: () => ({ do: 'condition', name: 'shaken', days: 1 }) };
  const link = defineLink({ name: 'shaken', title: 'Shaken', because: 'is shaken', on });
  const table = play({ Ada: {} }, { links: { shaken: true } }, builtIn.with(link));
  table.do('kill');
  table.do('revive');
  expect(table.do('end-day')).toContain('“shaken” ends');
});
