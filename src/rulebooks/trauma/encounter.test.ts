import { describe, expect, test } from 'vitest';
import { play, traits } from '../../../test/support/play.ts';

/** Ivo, at factor 5, against a bandit. */
function battle(points = 0, start = {}, settings?) {
  const Ivo = { trauma: { will: 0, points }, wounds: traits() };
  const game = play({ Ivo, Bandit: { npc: true, trauma: { will: 0 } }, Golem: { npc: true } }, settings);
  game.do('encounter-start', start);
  const after = (...step) => {
    game.do(...step);
    return game.status().trauma;
  };
  return { ...game, after, turn: (...dice) => after('turn-start', { who: 'Ivo' }, dice) };
}
const foes = (source, value, known = true) => ({ side: 'foes', source, value, known });

describe('terror', () => {
  test('is the highest known value of the other sides, from the start, and is not new trauma', () => {
    const terror = [
      foes('numbers', 3),
      foes('wight', 7),
      foes('lich', 12, false),
      { side: 'party', source: 'fame', value: 10 },
    ];
    const game = battle(4, { terror });
    expect(game.status().trauma).toMatchObject({ terror: 7, degree: 1, today: 0 });
    expect(game.status('Bandit').trauma).toMatchObject({ terror: 10, degree: 2 });
    expect(game.status('Golem')).toEqual({ dead: false });
  });

  test('waits when it rises in a battle, and lifts at once', () => {
    const game = battle();
    expect(game.after('terror', foes('lich', 12))).toMatchObject({ terror: 12, degree: 0 });
    expect(game.after('phase-end').degree).toBe(2);
    expect(game.after('terror', foes('LICH', 0))).toMatchObject({ terror: 0, degree: 0 });
  });

  test('falling never raises the degree early', () => {
    const game = battle(0, { terror: [foes('wight', 5)] });
    game.do('gain-trauma', { points: 15, now: true });
    expect(game.after('terror', foes('wight', 0)).degree).toBe(1);
  });

  test('counts at once in a social encounter, where nothing is held', () => {
    const game = battle(0, { kind: 'social' });
    expect(game.after('terror', foes('lich', 12)).degree).toBe(2);
    expect(game.after('gain-trauma', { points: 5 })).toMatchObject({ points: 5, held: 0, degree: 3 });
  });

  test('stays with the fleeing and the dead, until they leave', () => {
    const game = battle(0, { terror: [foes('wight', 7)] });
    game.do('flee');
    expect(game.after('kill').terror).toBe(7);
    expect(game.after('leave')).toMatchObject({ terror: 0, degree: 0 });
  });

  test('takes effect on someone who joins a battle when the turn ends', () => {
    const game = battle(0, { sides: { foes: ['Bandit'] }, terror: [foes('wight', 7)] });
    expect(game.status().trauma.terror).toBe(0);
    expect(game.after('join', { side: 'party' })).toMatchObject({ terror: 7, degree: 0 });
    expect(game.after('turn-end').degree).toBe(1);
  });

  test('takes a listed source’s value, marked as ours', () => {
    const said = battle().do('terror', { side: 'foes', source: 'a monstrous foe' });
    expect(said).toContain('Terror 5 on the side “foes”: a monstrous foe [stand-in]');
  });
});

describe('timing', () => {
  test.each([
    ['turn-end', {}],
    ['phase-end', {}],
    ['round-start', {}],
    ['turn-start', {}],
    ['turn-start', { who: 'Bandit' }],
  ])('%s %j brings the degree up to date', (step, fields) => {
    const game = battle();
    expect(game.after('gain-trauma', { points: 5, now: true })).toMatchObject({ points: 5, degree: 0 });
    expect(game.after(step, fields).degree).toBe(1);
  });

  test('removed trauma and a higher factor wait too', () => {
    const game = battle(10);
    game.do('factor', { name: 'oath', amount: 1 });
    expect(game.after('remove-trauma', { points: 10 }).degree).toBe(2);
  });

  test('held trauma waits for the end, even for someone who left or died', () => {
    const game = battle(28);
    game.do('gain-trauma', { points: 3 });
    game.do('gain-trauma', { points: 4 });
    game.do('leave');
    expect(game.after('kill')).toMatchObject({ points: 28, held: 7 });
    expect(game.after('encounter-end')).toMatchObject({ points: 30, held: 0, today: 2, degree: 6 });
  });

  test.each([
    ['a truce', 'encounter-kind', { kind: 'social' }, 7],
    ['being shelved', 'shelve', {}, 0],
    ['the end', 'encounter-end', {}, 0],
  ])('%s lands held trauma and steadies them', (_, step, fields, terror) => {
    const game = battle(0, { terror: [foes('wight', 7)] });
    game.do('gain-trauma', { points: 3 });
    game.do('flee');
    expect(game.after(step, fields)).toMatchObject({ points: 3, held: 0, nerve: 'steady', terror });
  });
});

describe('nerve', () => {
  test.each([
    [3, 'stunned steady steady steady steady steady'],
    [4, 'fleeing stunned steady steady steady steady'],
    [5, 'fleeing fleeing stunned stunned steady steady'],
  ])('the faces at degree %i', (degree, outcomes) => {
    expect([1, 2, 3, 4, 5, 6].map((face) => battle(5 * degree).turn(face).nerve).join(' ')).toBe(outcomes);
  });

  test.each([0, 1, 2, 6])('no die is rolled at degree %i', (degree) => {
    expect(battle(5 * degree).turn().nerve).toBe('steady');
  });

  test('the degree is brought up to date before the roll', () => {
    const game = battle(14);
    game.do('gain-trauma', { points: 1, now: true });
    expect(game.turn(1).nerve).toBe('stunned');
    expect(game.turn(6).nerve).toBe('steady');
  });

  test.each([
    ['fleeing', [['flee']]],
    ['cornered', [['flee'], ['cornered']]],
    ['steady', [['kill']]],
    ['steady', [['hit', { trait: 'MEN', hp: 41 }]]],
  ])('nobody rolls who is %s after %j', (nerve, steps) => {
    const game = battle(25);
    for (const step of steps) game.do(...step);
    expect(game.turn().nerve).toBe(nerve);
  });

  test('Shock does not stop the roll, but does stop a choice to flee', () => {
    const game = battle(15);
    game.do('hit', { trait: 'MEN', hp: 11 }, [1]);
    expect(game.refusal('flee')).toContain('cannot act');
    expect(game.turn(1).nerve).toBe('stunned');
  });

  test('only the fleeing can be cornered, and only in a battle', () => {
    expect(battle().refusal('cornered')).toContain('not fleeing');
    expect(battle(0, { kind: 'social' }).refusal('flee')).toContain('needs a battle');
    expect(battle(0, { sides: { foes: ['Bandit'] } }).refusal('flee')).toContain('not in the battle');
  });

  test('the GM’s degree table replaces ours, and is not marked', () => {
    const degrees = [{ int: -2, flees: [6] }, {}, {}, {}, {}];
    const game = battle(5, {}, { trauma: { degrees } });
    expect(game.do('turn-start', { who: 'Ivo' }, [6])).toMatch(/6 on d6, flees$/);
    expect(game.status().trauma).toMatchObject({ int: -2, dex: 0 });
    expect(battle(15).do('turn-start', { who: 'Ivo' }, [6])).toMatch(/holds \[stand-in\]$/);
  });

  test('a degree table has five rows, and no face in both lists', () => {
    const refusal = (degrees) => battle().refusal('settings', { trauma: { degrees } });
    expect(refusal([{}, {}])).toContain('5 items');
    expect(refusal([{ stunned: [2], flees: [2] }, {}, {}, {}, {}])).toContain('face 2 cannot both');
  });
});

describe('a hidden source with a known one’s name', () => {
  const wight = (value, known) => ({ side: 'foes', source: 'wight', value, known });
  const facing = (...terror) => {
    const game = play({ Ivo: { trauma: { will: 9 } } });
    game.do('encounter-start', { terror });
    return game;
  };

  test('counts beside it, and the higher stands once both are known', () => {
    const game = facing(wight(7, true));
    game.do('terror', wight(12, false));
    expect(game.status().trauma.terror).toBe(7);
    game.do('terror', wight(12, true));
    game.do('terror', wight(3, false));
    game.do('terror', wight(3, true));
    expect(game.status().trauma.terror).toBe(12);
  });

  test('can be there from the start, and be removed alone', () => {
    const game = facing(wight(12, false), wight(7, true));
    expect(game.campaign.state.scene.encounter.kept.trauma).toHaveLength(2);
    game.do('terror', wight(0, false));
    expect(game.campaign.state.scene.encounter.kept.trauma).toMatchObject([{ value: 7, known: true }]);
  });

  test('is not the same source twice, which is refused', () => {
    expect(() => facing(wight(7, true), wight(3, true))).toThrow('“wight” twice');
  });
});

test('terror cannot be corrected, and the refusal says how to change it', () => {
  const game = play({ Ivo: { trauma: { will: 9 } } });
  game.do('encounter-start', { terror: [{ side: 'foes', source: 'wight', value: 7 }] });
  const correction = { who: 'Ivo', field: 'trauma.terror', value: 0, reason: 'fearless' };
  expect(game.refusal('correct', correction)).toContain('Change or remove the source');
});

test('a correction of the points says that today’s count still stands', () => {
  const game = play({ Ivo: { trauma: { will: 9 } } });
  game.do('gain-trauma', { points: 10 });
  const correction = { who: 'Ivo', field: 'trauma.points', value: 1, reason: 'misheard' };
  expect(game.do('correct', correction)).toContain('“New trauma today” is still 10');
});
