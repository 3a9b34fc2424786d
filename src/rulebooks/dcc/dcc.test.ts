import { describe, expect, test } from 'vitest';
import { play } from '../../../test/support/play.ts';
import { playerViews } from '../../api/players/view.ts';

const brenna = (own = {}, settings?) =>
  play({ Brenna: { dcc: { hp: 10, level: 2, stamina: 11, ...own } } }, settings && { dcc: settings });
const bleeder = (own = {}, settings?) => brenna({ damage: 10, ...own }, settings);

describe('damage', () => {
  test('hit points stop at 0, where the clock starts at the level', () => {
    const game = brenna();
    expect(game.do('damage', { points: '1d8+1' }, [3])).toContain('takes 4 damage; HP 10 → 6');
    expect(game.do('damage', { points: 30 })).toContain('this round or the next 2');
    expect(game.status().dcc).toMatchObject({ hp: 0, life: 'bleeding', clock: 2, lastRound: false });
  });

  test('a bleeder does not outlast an hour', () => {
    const game = bleeder();
    game.do('pass-hours');
    expect(game.status().dcc.life).toBe('dead');
  });

  test('a day’s end clears the head, even with none of its hours left', () => {
    const game = brenna();
    game.do('pass-hours', { hours: 24 });
    game.do('correct', { field: 'dcc.groggy', value: true, reason: 'a recovered body', who: 'Brenna' });
    game.do('end-day');
    expect(game.status().dcc.groggy).toBe(false);
  });

  test('a scar cannot be left waiting by hand', () => {
    const game = brenna({ damage: 1 });
    const slip = { field: 'dcc.pending', value: 'scar', reason: 'a slip', who: 'Brenna' };
    expect(game.refusal('correct', slip)).toContain('follows from the rest of the sheet');
  });

  test('level 0 dies', () => {
    const game = brenna({ level: 0 });
    game.do('damage', { points: 10 });
    expect(game.status()).toMatchObject({ dead: true, dcc: { hp: 0, life: 'dead', clock: null } });
  });

  test('more of it changes nothing', () => {
    const game = bleeder();
    game.do('bleed');
    game.do('damage', { points: 50 });
    expect(game.status().dcc).toMatchObject({ life: 'bleeding', clock: 1 });
  });
});

describe('the clock', () => {
  test.each([1, 2, 5])('level %i lasts the round of the fall and as many more', (level) => {
    const game = brenna({ level });
    game.do('encounter-start');
    game.do('damage', { points: 10 });
    for (let round = 1; round < level; round++) game.do('round-start');
    expect(game.do('round-start')).toContain('the last round');
    expect(game.status().dcc).toMatchObject({ life: 'bleeding', clock: 0, lastRound: true });
    expect(game.do('round-start')).toContain('bleeds out, and dies');
    expect(game.status().dead).toBe(true);
  });

  test('a battle’s start and end leave it, and `bleed` runs it only outside one', () => {
    const game = bleeder();
    game.do('encounter-start');
    expect(game.refusal('bleed', { who: 'Brenna' })).toContain('each new round');
    game.do('encounter-end');
    expect(game.status().dcc.clock).toBe(2);
    game.do('bleed', { who: 'Brenna' });
    expect(game.status().dcc.clock).toBe(1);
    expect(brenna().refusal('bleed', { who: 'Brenna' })).toContain('not bleeding');
  });

  test('it stops for someone who is killed', () => {
    const game = bleeder({ level: 1 });
    game.do('encounter-start');
    game.do('kill');
    expect(game.do('round-start') + game.do('round-start')).not.toContain('Brenna');
    expect(game.status().dcc).toMatchObject({ life: 'dead', clock: null });
  });
});

describe('healing', () => {
  test('stops at the maximum, and is refused for the dead', () => {
    const game = brenna({ damage: 3 });
    game.do('heal', { points: 8 });
    expect(game.status().dcc).toMatchObject({ hp: 10, stamina: 11 });
    expect(game.sheets().dcc.scars).toEqual([]);
    expect(bleeder({ level: 0 }).refusal('heal', { points: 1 })).toBe('Brenna is dead.');
  });

  test('one point saves, for 1 Stamina and a scar; none does not', () => {
    const game = bleeder();
    game.do('heal', { points: '1d4-1' }, [1]);
    expect(game.status().dcc.life).toBe('bleeding');
    const told = game.do('heal', { points: 1, scar: 'a split lip' });
    expect(told).toContain('loses 1 Stamina for good; now 10; the bleeding stops; a new scar: a split lip');
    expect(game.status().dcc).toMatchObject({ hp: 1, life: 'up', clock: null, stamina: 10 });
    expect(game.sheets().dcc.scars).toEqual(['a split lip']);
  });

  test.each([
    [undefined, 'a lower Stamina modifier may cost hit points'],
    [18, 'the modifier falls from +3 to +2'],
    [13, 'the modifier falls from +1 to 0'],
    [9, 'the modifier falls from 0 to −1'],
    [4, 'the modifier falls from −2 to −3'],
  ])('losing a point of Stamina %s says that %s', (stamina, reminder) => {
    expect(bleeder({ stamina }).do('heal', { points: 1 })).toContain(reminder);
  });

  test.each([19, 12, 10, 3])('losing a point of Stamina %i leaves the modifier unmentioned', (stamina) => {
    expect(bleeder({ stamina }).do('heal', { points: 1 })).not.toContain('modifier');
  });

  test('the loss is recorded where the score is not known, and not at all without `staminaLoss`', () => {
    const [unknown, spared] = [bleeder({ stamina: undefined }), bleeder({}, { staminaLoss: false })];
    for (const game of [unknown, spared]) game.do('heal', { points: 2 });
    expect(unknown.sheets().dcc).toMatchObject({ stamina: null, lost: { stamina: 1 }, scars: [''] });
    expect(spared.sheets().dcc).toMatchObject({ stamina: 11, lost: { stamina: 0 }, scars: [''] });
  });

  test('Stamina 0 kills, and a revival gives back one point of it', () => {
    const game = bleeder({ stamina: 1 });
    game.do('heal', { points: 5 });
    expect(game.status()).toMatchObject({ dead: true, dcc: { hp: 0, stamina: 0 } });
    game.do('revive');
    expect(game.status()).toMatchObject({ dead: false, dcc: { hp: 1, life: 'up', stamina: 1 } });
  });

  test('a day restores 1 HP, or 2 at rest, and lets a bleeder die', () => {
    const game = brenna({ damage: 9 });
    game.do('end-day', { days: 2 });
    game.do('end-day', { kind: 'rest' });
    game.do('end-day', { kind: 'travel', each: { Brenna: { kind: 'rest' } } });
    expect(game.status().dcc.hp).toBe(7);
    game.do('damage', { points: 7 });
    game.do('end-day', { kind: 'rest' });
    expect(game.status().dcc.life).toBe('dead');
  });
});

test('a new level adds at least 1 hit point, and a survivor of the funnel then bleeds', () => {
  const game = brenna({ hp: 3, damage: 1, level: 0 });
  game.do('level-up', { points: '1d4-1' }, [1]);
  expect(game.status().dcc).toMatchObject({ level: 1, hp: 3 });
  game.do('damage', { points: 3 });
  expect(game.status().dcc).toMatchObject({ life: 'bleeding', clock: 1 });
  expect(game.refusal('level-up', { points: 5 })).toContain('heal them');
  expect(brenna({ level: 30 }).refusal('level-up', { points: 5 })).toContain('the highest');
});

test('those who level up together roll their own hit points', () => {
  const game = play({ Ada: { dcc: { hp: 2 } }, Bo: { dcc: { hp: 2 } } });
  game.do('level-up', { who: ['Ada', 'Bo'], points: '1d8+1' }, [3, 7]);
  expect(['Ada', 'Bo'].map((name) => game.status(name).dcc.hp)).toEqual([6, 10]);
});

describe('hit dice', () => {
  const hpOf = (game) => Object.values(game.campaign.status()).map(({ dcc }) => dcc.hp);

  test('each monster and each copy rolls its own, to at least 1', () => {
    const game = play({});
    game.do('add', { name: 'Rat', npc: true, count: 3, dcc: { hp: '1d4-2' } }, [4, 1, 3]);
    game.do('damage', { who: 'Rat', points: 9 });
    game.do('copy', { who: 'Rat', count: 1 }, [4]);
    expect(hpOf(game)).toEqual([0, 1, 1, 2]);
  });

  test('a stored sheet is not rolled again, and damage so far waits for the roll', () => {
    const game = play({});
    game.do('add', { name: 'Ogre', dcc: { hp: '4d8', damage: 10 } }, [8, 8, 8, 6]);
    game.do('add', { name: 'Twin', sheets: game.sheets('Ogre') });
    expect(hpOf(game)).toEqual([20, 20]);
  });

  test('players see the same of a revealed monster, whatever it rolled', () => {
    const [weak, strong] = [5, 8].map((face) => {
      const game = play({ Brenna: { dcc: { hp: 9 } } });
      game.do('add', { name: 'Ogre', npc: true, dcc: { hp: '2d8' } }, [face, face]);
      game.do('reveal', { who: 'Ogre' });
      game.do('copy', { who: 'Ogre', count: 1 }, [face, 1]);
      game.do('damage', { who: 'Ogre', points: 6 });
      game.do('heal', { who: 'Ogre', points: 2 });
      game.do('end-day');
      return JSON.stringify(playerViews(game.campaign, 'en')(null));
    });
    expect(weak).toContain('takes 6 damage');
    expect(weak).toBe(strong);
  });

  test.each([0, 10_001])('%j is refused as hit points', (hp) => {
    expect(play({}).refusal('add', { name: 'Rat', dcc: { hp } })).toContain('or hit dice');
  });
});

describe('corrections', () => {
  const corrected = (game, field, value) => {
    game.do('correct', { who: 'Brenna', field: `dcc.${field}`, value, reason: 'a slip' });
    return game.status().dcc;
  };

  test('a new maximum neither fells nor raises anyone', () => {
    expect(corrected(brenna({ damage: 9 }), 'hp', 8)).toMatchObject({ hp: 1, life: 'up' });
    expect(corrected(bleeder(), 'hp', 14)).toMatchObject({ hp: 0, life: 'bleeding', clock: 2 });
  });

  test('life and damage follow each other, at no cost', () => {
    expect(corrected(bleeder(), 'damage', 6)).toMatchObject({ hp: 4, life: 'up', clock: null, stamina: 11 });
    expect(corrected(brenna(), 'damage', 10)).toMatchObject({ life: 'bleeding', clock: 2 });
    expect(corrected(bleeder(), 'life', 'up')).toMatchObject({ hp: 1, clock: null });
    expect(corrected(brenna(), 'life', 'bleeding')).toMatchObject({ hp: 0, clock: 2 });
    expect(corrected(bleeder(), 'clock', 0)).toMatchObject({ life: 'bleeding', lastRound: true });
  });
});
