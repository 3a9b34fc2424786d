import { describe, expect, test } from 'vitest';
import { play } from '../../../test/support/play.ts';
import { ask, builtIn, fifthEdition, scriptOf } from '../../index.ts';

const NAME = 'fifth-edition';

function table(sheet = {}, more = {}) {
  const game = play({ Mara: { [NAME]: { hp: 20, ...sheet }, ...more } });
  return { ...game, now: () => game.status()[NAME] };
}
const dying = (sheet = {}) => table({ damage: 20, ...sheet });

describe('damage', () => {
  test.each([
    [{ points: 7 }, 7],
    [{ points: 7, resistant: true }, 3],
    [{ points: 7, vulnerable: true }, 14],
    [{ points: 7, resistant: true, vulnerable: true }, 6],
    [{ points: 28, adjustment: -15, resistant: true, vulnerable: true }, 12],
    [{ points: 3, adjustment: -5 }, 0],
    [{ points: 7, immune: true, vulnerable: true }, 0],
  ])('%j takes %i', (blow, taken) => {
    const game = table();
    game.do('damage', blow);
    expect(game.now().hp).toBe(20 - taken);
  });

  test('temporary hit points go first', () => {
    const game = table({ temporary: 5 });
    game.do('damage', { points: 3 });
    expect(game.now()).toMatchObject({ hp: 20, temporary: 2 });
    game.do('damage', { points: '1d8' }, [6]);
    expect(game.now()).toMatchObject({ hp: 16, temporary: 0 });
  });

  test.each([
    [9, 'dying'],
    [28, 'dying'],
    [29, 'dead'],
  ])('with 6 HP of 20 and 3 temporary, %i leaves them %s', (points, life) => {
    const game = table({ damage: 14, temporary: 3 });
    game.do('damage', { points });
    expect(game.now()).toMatchObject({ hp: 0, life, failures: 0 });
    expect(game.status().dead).toBe(life === 'dead');
  });

  test('at 0 HP it is a failure, or two from a critical hit', () => {
    const game = dying();
    game.do('stabilise');
    game.do('damage', { points: 4, immune: true });
    expect(game.now().life).toBe('stable');
    game.do('damage', { points: 1 });
    expect(game.now()).toMatchObject({ life: 'dying', failures: 1 });
    game.do('damage', { points: 1, critical: true });
    expect(game.now().life).toBe('dead');
  });

  test('at 0 HP, what temporary hit points absorb is a failure, but is not massive damage', () => {
    const game = dying({ temporary: 25 });
    game.do('damage', { points: 22 });
    expect(game.now()).toMatchObject({ life: 'dying', failures: 1, temporary: 3 });
    game.do('damage', { points: 23 });
    expect(game.now()).toMatchObject({ life: 'dead', failures: 1 });
  });

  test.each([
    [false, 'dead'],
    [true, 'dying'],
  ])('an NPC at 0 HP, heroic %s, is %s', (heroic, life) => {
    const game = table({ heroic }, { npc: true });
    game.do('damage', { points: 20 });
    expect(game.now().life).toBe(life);
  });

  test('players are told what a monster takes, and not what it has left', () => {
    const { campaign } = table({ hp: 68, temporary: 4 }, { npc: true });
    const { clauses } = campaign.submit({ do: 'damage', who: 'Mara', points: 11 });
    const open = clauses.filter(({ id }) => builtIn.catalog.isOpen(id));
    expect(open.map(({ id, values }) => builtIn.catalog.say(id, 'en', values))).toEqual(['takes 11 damage']);
  });

  test('a lower maximum takes only the hit points above it, and kills at 0', () => {
    const game = table({ damage: 5 });
    game.do('reduce-maximum', { points: 3 });
    expect(game.now()).toMatchObject({ hp: 15, maximum: 17 });
    game.do('reduce-maximum', { points: 7 });
    game.do('heal', { points: 9 });
    expect(game.now()).toMatchObject({ hp: 10, maximum: 10 });
    game.do('reduce-maximum', { points: 12 });
    expect(game.status().dead).toBe(true);
    game.do('revive');
    expect(game.now()).toMatchObject({ hp: 1, maximum: 1, life: 'up' });
  });
});

describe('death saves', () => {
  test.each([
    [[10, 9], 0, { life: 'dying', successes: 1, failures: 1 }],
    [[9, 10, 2, 19, 10], 0, { life: 'stable', successes: 0, failures: 0, hp: 0 }],
    [[9, 9, 9], 0, { life: 'dead' }],
    [[5, 1], 0, { life: 'dead' }],
    [[12, 1, 20], 0, { life: 'up', hp: 1, successes: 0, failures: 0 }],
    [[13, 14], 2, { successes: 1, failures: 1 }],
    [[1, 19], 5, { life: 'dead' }],
    [[20], 5, { life: 'up' }],
  ])('%j at exhaustion %i', (faces, exhaustion, after) => {
    const game = dying({ exhaustion });
    for (const face of faces) game.do('death-save', {}, [face]);
    expect(game.now()).toMatchObject(after);
  });

  test('only the dying make them', () => {
    expect(table().refusal('death-save')).toBe('Mara is not dying.');
    const game = dying();
    game.do('stabilise');
    expect(game.refusal('death-save')).toBe('Mara is not dying.');
  });

  test('in a battle, the start of the turn rolls it', () => {
    const game = dying();
    game.do('encounter-start');
    expect(game.refusal('death-save')).toMatch(/as their turn starts/);
    game.do('turn-start', { who: 'Mara' }, [4]);
    expect(game.now().failures).toBe(1);
    game.do('heal', { points: 2 });
    game.do('turn-start', { who: 'Mara' });
    expect(game.now()).toMatchObject({ hp: 2, failures: 0 });
  });

  test('from 0 HP, exactly 40.4875% die', () => {
    const { title: _, ...question } = fifthEdition.questions(NAME)['death-saves'];
    const { values } = ask(scriptOf(question), builtIn).answers[0];
    expect(values.find(({ value }) => value === 'dead').chance).toBeCloseTo(0.404875, 12);
  });

  test('a Medicine check of 10 stabilises, and 1d4 hours then give 1 HP', () => {
    const game = dying();
    game.do('death-save', {}, [3]);
    game.do('stabilise', { medicine: 'd20+3' }, [6]);
    expect(game.now().life).toBe('dying');
    game.do('stabilise', { medicine: 'd20+3' }, [7]);
    expect(game.now()).toMatchObject({ life: 'stable', failures: 0 });
    game.do('pass-hours', { hours: 2 }, [3]);
    expect(game.now().life).toBe('stable');
    game.do('pass-hours', { hours: 1 });
    expect(game.now()).toMatchObject({ life: 'up', hp: 1 });
  });

  test('time passing rolls none, and gives the dying no rest', () => {
    const game = dying();
    game.do('end-day', { kind: 'rest' });
    expect(game.now().life).toBe('dying');
  });
});

describe('healing', () => {
  test('it stops at the maximum, ends stable, and is refused for the dead', () => {
    const game = dying();
    game.do('stabilise');
    game.do('heal', { points: 0 });
    expect(game.now().life).toBe('stable');
    game.do('heal', { points: 50 });
    expect(game.now()).toMatchObject({ hp: 20, life: 'up' });
    game.do('damage', { points: 20 });
    expect(game.now().life).toBe('dying');
    game.do('kill');
    expect(game.now().life).toBe('dead');
    expect(game.refusal('heal', { points: 1 })).toBe('Mara is dead.');
  });

  test('temporary hit points keep the larger amount unless the player says, and wake nobody', () => {
    const game = dying();
    const after = (fields) => game.do('temporary', fields) && game.now().temporary;
    expect([{ points: 5 }, { points: 3 }, { points: 8 }].map(after)).toEqual([5, 5, 8]);
    expect(after({ points: 2, answers: { replace: true } })).toBe(2);
    expect(game.now().life).toBe('dying');
  });

  test('a short rest spends Hit Dice one at a time, each for at least 1', () => {
    const game = table({ damage: 15, hitDice: 3, hitDie: 'd10', constitution: -2 });
    game.do('short-rest', { answers: { spend: [true, true, false] } }, [1, 10]);
    expect(game.now()).toMatchObject({ hp: 14, unspent: 1 });
    game.do('short-rest', {}, [3]);
    game.do('short-rest');
    expect(game.now()).toMatchObject({ hp: 15, unspent: 0 });
  });

  test('a long rest restores everything, once in 16 hours', () => {
    const game = table({ damage: 9, hitDice: 1, temporary: 4, exhaustion: 3 });
    game.do('short-rest', {}, [1]);
    game.do('reduce-maximum', { points: 3 });
    game.do('long-rest');
    expect(game.now()).toMatchObject({ hp: 20, unspent: 1, temporary: 0, exhaustion: 2 });
    game.do('pass-hours', { hours: 15 });
    expect(game.refusal('long-rest', { who: 'Mara' })).toMatch(/must wait 1 h/);
    game.do('pass-hours', { hours: 1 });
    game.do('long-rest');
    expect(game.now().exhaustion).toBe(1);
  });

  test('each day of rest ends with a long rest', () => {
    const game = table({ damage: 9, exhaustion: 3 });
    game.do('end-day');
    expect(game.now()).toMatchObject({ hp: 11, exhaustion: 3 });
    game.do('end-day', { kind: 'rest', days: 2 });
    expect(game.now()).toMatchObject({ hp: 20, exhaustion: 1 });
  });

  test.each(['short-rest', 'long-rest'])('a %s needs 1 HP', (rest) => {
    expect(dying().refusal(rest, { who: 'Mara' })).toBe('Mara needs 1 HP to start a rest.');
  });
});

test('exhaustion slows initiative and kills at 6, and a revival takes a level off', () => {
  const game = table({ initiative: 3 });
  game.do('exhaustion', { levels: 5 });
  expect(fifthEdition.initiative(game.sheets()[NAME])).toBe(-7);
  game.do('exhaustion');
  expect(game.status().dead).toBe(true);
  game.do('revive');
  expect(game.now()).toMatchObject({ life: 'up', exhaustion: 5 });
});

test('a copy is unhurt, and a correction that gives hit points ends the dying', () => {
  const game = dying({ hitDice: 2, exhaustion: 1 });
  game.do('death-save', {}, [2]);
  game.do('copy', { count: 1 });
  expect(game.status('Mara 2')[NAME]).toMatchObject({ hp: 20, unspent: 2, failures: 0, exhaustion: 0 });
  game.do('correct', { who: 'Mara', field: `${NAME}.damage`, value: 12, reason: 'a slip' });
  expect(game.now()).toMatchObject({ hp: 8, life: 'up', failures: 0 });
});
