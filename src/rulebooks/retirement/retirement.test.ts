import { describe, expect, test } from 'vitest';
import { play } from '../../../test/support/play.ts';
import { ask, builtIn, scriptOf } from '../../index.ts';

const brenna = (sheet = {}, retirement?) =>
  play({ Brenna: { retirement: { luck: 10, ...sheet } } }, retirement && { retirement });

function retired(sheet, die = 'd8', settings?, complications?) {
  const game = brenna(sheet, settings);
  game.do('retire', { die, complications });
  return game;
}
const session = (game, ...dice) => {
  game.do('between-sessions', {}, dice);
  return game.status().retirement;
};

describe('the sheet', () => {
  test('the Luck modifier follows the table, stretched at both ends', () => {
    const modifiers = Array.from(
      { length: 25 },
      (_, luck) => brenna({ luck }).status().retirement.luckModifier,
    );
    expect(modifiers.join(' ')).toBe('-3 -3 -3 -3 -2 -2 -1 -1 -1 0 0 0 0 1 1 1 2 2 3 3 3 3 3 3 3');
  });

  test('burning Luck moves the modifier, unless the Judge gave one', () => {
    for (const [sheet, luckModifier] of [
      [{}, -2],
      [{ luckModifier: 1 }, 1],
    ]) {
      const game = brenna(sheet);
      game.do('luck', { change: -5 });
      expect(game.status().retirement).toMatchObject({ luck: 5, luckModifier });
    }
  });

  test.each([-11, 15])('Luck 10 cannot change by %i', (change) => {
    expect(brenna().refusal('luck', { change })).toContain('outside 0 to 24');
  });
});

describe('adventuring', () => {
  test('Trauma has a limit, so a question that saves someone every round has an answer', () => {
    expect(brenna({ trauma: 1000 }).refusal('saved')).toContain('cannot go past 1000');
    expect(brenna({ trauma: 1000 }).refusal('recover-body', { saved: true })).toContain('cannot go past');
    const question = scriptOf({
      characters: ['Brenna', 'Odo'].map((name) => ({ name, retirement: { luck: 10 } })),
      repeat: {
        steps: [{ do: 'saved', who: ['Brenna', 'Odo'] }],
        until: [{ who: 'Brenna', field: 'retirement.trauma', atLeast: 3 }],
      },
      ask: [{ who: 'Odo', field: 'retirement.trauma' }],
    });
    expect(ask(question, builtIn).answers[0].values).toEqual([{ value: 3, chance: 1 }]);
  });

  test('being saved adds Trauma, the question mark and a scar', () => {
    const game = brenna();
    game.do('saved', { scar: 'a burnt jaw' });
    game.do('saved');
    expect(game.status().retirement).toMatchObject({ trauma: 2, questionMark: true });
    expect(game.sheets().retirement.scars).toEqual(['a burnt jaw', '']);
  });

  test.each([
    [5, 'retiring'],
    [6, 'active'],
  ])('at Trauma 5 the one check of %i leaves them %s, without the question mark', (face, status) => {
    const game = brenna({ trauma: 3 });
    game.do('saved');
    game.do('saved');
    game.do('trauma-check', {}, [face]);
    expect(game.status().retirement).toMatchObject({ status, questionMark: false, trauma: 5 });
  });

  test('the check passes over the dead, the shelved and those with no question mark', () => {
    const sheet = { retirement: { luck: 10 } };
    const game = play({ A: sheet, B: sheet, C: sheet, D: sheet });
    game.do('saved', { who: ['A', 'B', 'C'] });
    game.do('kill', { who: 'A' });
    game.do('shelve', { who: 'B' });
    expect(game.refusal('trauma-check', { who: 'D' }, [1])).toContain('no question mark');
    expect(game.do('trauma-check', {}, [1])).toMatch(
      /^C: Trauma check: 1 on d20 against Trauma 1, decides to retire$/,
    );
  });

  test('only the living and active can be saved', () => {
    expect(retired({}).refusal('saved')).toBe('Brenna is retired, not adventuring.');
    const game = brenna();
    game.do('kill');
    expect(game.refusal('saved')).toBe('Brenna is dead.');
    expect(game.refusal('retire', { die: 'd4' })).toBe('Brenna is dead.');
  });

  test.each([
    [10, {}, false, 0],
    [10, { saved: true }, false, 1],
    [11, { saved: true }, true, 0],
  ])('recovering the body at Luck 10 on %i with %j', (face, fields, dead, trauma) => {
    const game = brenna();
    game.do('recover-body', fields, [face]);
    expect(game.status()).toMatchObject({ dead, retirement: { trauma } });
  });

  test('the question mark can be set by itself, once', () => {
    const game = brenna();
    game.do('question-mark');
    expect(game.status().retirement).toMatchObject({ questionMark: true, trauma: 0 });
    expect(game.refusal('question-mark')).toContain('already');
  });

  test('retiring takes a die of the chain, and erases the question mark', () => {
    const game = brenna();
    game.do('saved');
    expect(game.refusal('retire', { die: 'd9' })).toContain('no d9');
    game.do('retire', { die: 'd7' });
    expect(game.status().retirement).toMatchObject({
      status: 'retired',
      die: 'd7',
      score: 0,
      questionMark: false,
    });
    expect(game.refusal('retire', { die: 'd7' })).toContain('already');
  });
});

describe('between sessions', () => {
  test('is refused while someone living is retiring', () => {
    const game = brenna();
    game.do('saved');
    game.do('trauma-check', {}, [1]);
    expect(game.refusal('between-sessions')).toContain('Brenna has decided to retire');
    game.do('kill');
    game.do('between-sessions');
    expect(game.campaign.state.scene.session).toBe(2);
  });

  test('a d20 at or under Luck eases Trauma, and the die steps down once that is 0', () => {
    const game = retired({ trauma: 2 });
    expect(session(game, 10, 20)).toMatchObject({ trauma: 1, die: 'd8', mayReturn: false });
    expect(game.do('between-sessions', {}, [1, 20])).toContain('ask their old player');
    expect(game.status().retirement).toMatchObject({ trauma: 0, die: 'd7', mayReturn: true });
  });

  test('over Luck, a complication roll of 3 or more is added to the score', () => {
    const game = retired({ trauma: 2 });
    expect(session(game, 11, 2, 20).score).toBe(0);
    expect(session(game, 11, 3, 20).score).toBe(3);
  });

  test('the record keeps the Luck and the modifier of the day that they retired', () => {
    const game = retired({ trauma: 2 });
    game.do('luck', { change: -10 });
    expect(session(game, 10, 1)).toMatchObject({ trauma: 1, desperate: false });
  });

  test('the die goes down the whole chain, and then they are settled for good', () => {
    const game = retired({}, 'd30');
    const dice = Array.from({ length: 12 }, () => session(game, 20).die);
    expect(dice.join(' ')).toBe('d24 d20 d16 d14 d12 d10 d8 d7 d6 d5 d4 d3');
    const settled = session(game);
    expect(settled).toMatchObject({ die: null, settled: true });
    expect(session(game)).toEqual(settled);
  });

  test.each([
    ['passes', 4, true],
    ['passes', 5, false],
    ['fails', 5, true],
    ['fails', 6, false],
  ])('when a tie %s, %i with +1 against 6 makes Desperate %s', (tie, face, desperate) => {
    expect(session(retired({ luck: 13, trauma: 1 }, 'd8', { tie }), 20, 6, face).desperate).toBe(desperate);
  });

  test('a score of 0 can be failed, and a natural 20 or 1 is nothing special', () => {
    expect(session(retired({ luck: 3 }), 2).desperate).toBe(true);
    expect(session(retired({ trauma: 1 }, 'd30'), 20, 21, 20).desperate).toBe(true);
    expect(session(retired({ luck: 18, trauma: 1 }), 20, 4, 1).desperate).toBe(false);
  });

  test('a pass does not lift Desperate, a second failure kills, and reviving makes them retired', () => {
    const game = retired({ trauma: 3 });
    session(game, 20, 8, 1);
    expect(session(game, 1, 20).desperate).toBe(true);
    const dead = session(game, 1, 1);
    expect(dead).toMatchObject({ status: 'dead', trauma: 1, die: 'd8', score: 8, desperate: true });
    expect(session(game)).toEqual(dead);
    game.do('revive');
    expect(game.status()).toEqual({ dead: false, retirement: { ...dead, status: 'retired' } });
  });

  test('the score picks the complication, marked as our choice, and a rescue lifts it', () => {
    const game = retired({ trauma: 3 }, 'd8', undefined, ['a debt', 'a feud', 'a curse']);
    expect(game.refusal('rescue')).toContain('not Desperate');
    expect(game.do('between-sessions', {}, [20, 7, 1])).toContain(
      'the trouble, as scarbook picks it from the list: a feud',
    );
    game.do('rescue');
    expect(game.sheets().retirement).toMatchObject({ desperate: false, trouble: null, score: 7 });
  });

  test('they return only at Trauma 0, keeping their scars and the record', () => {
    const game = brenna();
    game.do('saved', { scar: 'a limp' });
    game.do('retire', { die: 'd8' });
    session(game, 20, 8, 1);
    expect(game.refusal('return')).toContain('still has Trauma 1');
    session(game, 1, 20);
    game.do('return');
    const cleared = { status: 'active', die: null, score: 0, desperate: false };
    expect(game.sheets().retirement).toMatchObject({
      ...cleared,
      scars: ['a limp'],
      past: [{ die: 8, trauma: 1 }],
    });
  });

  test('someone killed by the GM keeps their sheet, rolls nothing and may not return', () => {
    const game = retired({});
    game.do('kill');
    expect(session(game)).toMatchObject({ status: 'retired', die: 'd8', mayReturn: false });
    expect(game.refusal('return')).toBe('Brenna is dead.');
  });
});

describe('settings', () => {
  test('checkDie and traumaPerSave', () => {
    const game = brenna({}, { checkDie: 'd30', traumaPerSave: 3 });
    game.do('saved');
    expect(game.do('trauma-check', {}, [30])).toContain('30 on d30 against Trauma 3');
  });

  test('complicationFrom', () => {
    const game = retired({ trauma: 1 }, 'd8', { complicationFrom: 5 });
    expect([session(game, 20, 4, 20).score, session(game, 20, 5, 20).score]).toEqual([0, 5]);
  });

  test('scoreDecay follows a pass only, and stops at 0', () => {
    const game = retired({ trauma: 9 }, 'd8', { scoreDecay: 5 });
    expect(
      [session(game, 20, 8, 1), session(game, 1, 20), session(game, 1, 20)].map(({ score }) => score),
    ).toEqual([8, 3, 0]);
  });
});

describe('the dead can be rolled for', () => {
  const wounds = { PHY: 2, MEN: 20, SPI: 2, AST: 2 };

  test('and a passed roll finds them alive', () => {
    const game = play({ Peasant: { retirement: { luck: 9 } } });
    game.do('kill');
    expect(game.do('recover-body', { saved: true }, [9])).toMatch(/still breathing; saved/);
    expect(game.status()).toMatchObject({ dead: false, retirement: { trauma: 1 } });
  });

  test('once for each death', () => {
    const game = play({ Peasant: { retirement: { luck: 9 } } });
    game.do('kill');
    game.do('recover-body', {}, [10]);
    expect(game.refusal('recover-body')).toContain('has been recovered');
    game.do('revive');
    game.do('kill');
    game.do('recover-body', {}, [1]);
    expect(game.status().dead).toBe(false);
  });

  test('whichever sheet killed them, which changes only if they live, as the odds agree', () => {
    const game = play({ Peasant: { retirement: { luck: 9 }, wounds } });
    game.do('hit', { trait: 'PHY', hp: 9 });
    game.do('hit', { trait: 'PHY', hp: 1 });
    const dead = game.sheets().wounds;
    const question = scriptOf({
      steps: [{ do: 'recover-body', who: 'Peasant' }],
      ask: [{ who: 'Peasant', field: 'dead' }],
    });
    const [lives] = ask(question, builtIn, { from: game.campaign.state }).answers[0].values;
    expect(lives).toEqual({ value: false, chance: expect.closeTo(0.45) });

    game.do('recover-body', {}, [10]);
    expect(game.sheets().wounds).toEqual(dead);
    game.do('undo');
    game.do('recover-body', {}, [9]);
    expect(game.status()).toMatchObject({
      dead: false,
      wounds: { life: 'alive', PHY: { marked: 8, death: 0 } },
    });
  });
});
