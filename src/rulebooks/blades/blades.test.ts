import { describe, expect, test } from 'vitest';
import { play } from '../../../test/support/play.ts';
import { ask, blades, builtIn, scriptOf } from '../../index.ts';

function table(sheet = {}) {
  const game = play({ Mara: { blades: { insight: 0, prowess: 2, resolve: 1, ...sheet } } });
  const now = () => game.status().blades;
  return {
    ...game,
    now,
    /** Suffers each of these, named by its level and its place in the list. */
    suffer: (...levels) =>
      levels.map((level, at) => game.do('harm', { level, injury: `${'abcdef'[at]}${level}` })),
    rows: () => [now().lesser, now().moderate, now().severe].map((row) => row.join(' ')),
  };
}

describe('stress', () => {
  test.each([
    ['prowess', [2, 4], 3, 5],
    ['prowess', [6, 5], 3, 3],
    ['prowess', [6, 6], 3, 2],
    ['prowess', [6, 6], 0, 0],
    ['resolve', [1], 3, 8],
    ['insight', [5, 2], 3, 7],
    ['insight', [6, 6], 3, 3],
  ])('resisting with %s on %j goes from %i to %i', (attribute, dice, stress, after) => {
    const game = table({ stress });
    game.do('resist', { attribute }, dice);
    expect(game.now().stress).toBe(after);
  });

  test('two dice cost 55/36 on average, when there is no stress to clear', () => {
    const { title: _, vary: __, ...question } = blades.questions('blades')['resistance-cost'];
    expect(ask(scriptOf(question), builtIn).answers[0].mean).toBeCloseTo(55 / 36, 12);
  });

  test('pushing costs 2 for each benefit', () => {
    const game = table();
    game.do('push');
    game.do('push', { benefits: 3 });
    expect(game.now()).toMatchObject({ stress: 8, traumas: 0 });
  });

  test('the last box is a trauma, which the player names, and any more stress is lost', () => {
    const game = table({ stress: 8 });
    game.do('push', { answers: { condition: 'Soft' } });
    expect(game.now()).toMatchObject({ stress: 0, traumas: 1, trauma: ['Soft'], out: true, satisfied: true });
    game.do('come-back');
    expect(game.now().out).toBe(false);
    expect(game.refusal('come-back')).toBe('Mara has not left.');
  });

  test.each(['encounter-end', 'between-sessions', 'new-score'])('%s brings them back too', (step) => {
    const game = table();
    if (step === 'encounter-end') game.do('encounter-start');
    game.do('stress', { points: 9 });
    game.do(step);
    expect(game.now()).toMatchObject({ out: false, traumas: 1 });
  });

  test('the fourth trauma ends the career', () => {
    const game = table({ trauma: ['Haunted'] });
    for (const _ of [2, 3, 4]) game.do('stress', { points: 9 });
    expect(game.now()).toMatchObject({ retired: true, trauma: ['Haunted', 'Cold', 'Obsessed', 'Paranoid'] });
    expect(game.status().dead).toBe(false);
    expect(game.refusal('push')).toBe('Mara is not with the crew.');
    expect(game.refusal('come-back')).toBe('Mara’s career is over.');
  });

  test('the ninth box cannot be marked by hand', () => {
    const correction = { who: 'Mara', field: 'blades.stress', value: 9, reason: 'a slip' };
    expect(table().refusal('correct', correction)).toMatch(/ninth stress box is a trauma/);
  });
});

describe('harm', () => {
  test('it takes the lowest free slot at or above its level', () => {
    const game = table();
    game.suffer(2, 1, 1, 1, 1);
    expect(game.rows()).toEqual(['b1 c1', 'a2 d1', 'e1']);
  });

  test('level 4 kills, unless it is reduced', () => {
    const game = table();
    game.do('harm', { level: 4, injury: 'Stabbed', resistance: 'prowess' }, [5, 1]);
    expect(game.now()).toMatchObject({ severe: ['Stabbed'], stress: 1 });
    game.do('harm', { level: 4 });
    expect(game.status().dead).toBe(true);
    game.do('revive');
    expect(game.status()).toMatchObject({ dead: false, blades: { severe: ['Stabbed'] } });
  });

  test('resistance works even if it brings a trauma, and may avoid the harm', () => {
    const game = table({ stress: 7 });
    game.do('harm', { level: 3, resistance: 'resolve', avoids: true }, [1]);
    expect(game.now()).toMatchObject({ harmLevel: 0, traumas: 1 });
  });

  test('each armour box takes off a level, and returns with the next score', () => {
    const game = table();
    game.do('harm', { level: 2, injury: 'Cut', armor: 1 });
    expect(game.refusal('harm', { level: 2, armor: 2 })).toMatch(/marked 1 of their 2/);
    game.do('new-score');
    game.do('harm', { level: 2, armor: 2, resistance: 'prowess' });
    expect(game.now()).toMatchObject({ lesser: ['Cut'], harmLevel: 1, armorUsed: 2, stress: 0 });
  });

  test('it empties the healing clock, unless it comes to nothing', () => {
    const game = table();
    game.suffer(2);
    game.do('recover', {}, [6]);
    game.do('harm', { level: 1, armor: 1 });
    expect(game.now().healing).toBe(3);
    game.suffer(1);
    expect(game.now().healing).toBe(0);
  });

  test('with no slot it is a catastrophe: maiming, or by default death', () => {
    const game = table();
    game.suffer(3);
    game.do('harm', { level: 3, injury: 'Lost hand', answers: { catastrophe: 'maiming' } });
    expect(game.status()).toMatchObject({ dead: false, blades: { maimed: ['Lost hand'], severe: ['a3'] } });
    game.suffer(2, 2, 2);
    expect(game.status().dead).toBe(true);
  });
});

describe('recovery', () => {
  test.each([
    [{ healer: 2 }, [3, 1], 1, 0],
    [{ healer: 2 }, [4, 1], 2, 0],
    [{ healer: 2 }, [5, 5], 2, 0],
    [{ healer: 2 }, [6, 5], 3, 0],
    [{ healer: 0 }, [6, 6], 3, 0],
    [{ healer: 1, treatment: 'self-treated' }, [6], 3, 2],
    [{ healer: 3, treatment: 'untreated' }, [6, 2], 1, 1],
  ])('%j on %j marks %i segments, for %i stress', (fields, dice, healing, stress) => {
    const game = table();
    game.suffer(3);
    game.do('recover', fields, dice);
    expect(game.now()).toMatchObject({ healing, stress, harmLevel: 3 });
  });

  test('a full clock drops every harm together, and spare segments carry over', () => {
    const game = table();
    game.suffer(1, 2, 2, 3);
    game.do('recover', { healer: 2 }, [6, 6]);
    expect([game.rows(), game.now().healing]).toEqual([['b2 c2', 'd3', ''], 1]);
  });

  test('one roll can fill it twice, and it empties with the last harm', () => {
    const game = table();
    game.suffer(2, 3);
    game.do('recover', {}, [6]);
    game.do('recover', { healer: 2 }, [6, 6]);
    expect([game.rows(), game.now().healing]).toEqual([['b3', '', ''], 0]);
    game.do('recover', { healer: 2 }, [6, 6]);
    expect(game.now()).toMatchObject({ harmLevel: 0, healing: 0 });
    expect(game.refusal('recover')).toBe('Mara has no harm to recover from.');
  });
});

describe('vice', () => {
  test.each([
    [{ stress: 7 }, [6, 2], 5, false],
    [{ stress: 4, insight: 3 }, [4], 0, false],
    [{ stress: 4, insight: 3 }, [5], 0, true],
    [{ stress: 8, insight: 2, resolve: 2 }, [6, 6], 2, false],
  ])('%j on %j leaves %i stress', (sheet, dice, stress, over) => {
    const game = table(sheet);
    expect(game.do('indulge', {}, dice).includes('overindulges')).toBe(over);
    expect(game.now()).toMatchObject({ stress, missing: false });
  });

  test('whoever vanishes comes back with all harm healed', () => {
    const game = table();
    game.suffer(1, 2, 3);
    game.do('indulge', { answers: { overindulgence: 'vanishing' } }, [1, 1]);
    expect(game.refusal('push')).toBe('Mara is not with the crew.');
    game.do('come-back');
    expect(game.now()).toMatchObject({ harmLevel: 0, missing: false });
  });

  test('going without costs a stress for each trauma, but not in the downtime after one', () => {
    const game = table({ trauma: ['Cold'] });
    game.do('stress', { points: 9 });
    game.do('skip-vice');
    expect(game.now().stress).toBe(0);
    game.do('skip-vice');
    expect(game.now().stress).toBe(2);
  });
});
