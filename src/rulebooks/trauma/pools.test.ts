import { describe, expect, test } from 'vitest';
import { play } from '../../../test/support/play.ts';

const ivo = (sheet = {}, trauma?) => play({ Ivo: { trauma: { will: 0, ...sheet } } }, trauma && { trauma });
const after = (game, ...step) => {
  game.do(...step);
  return game.status().trauma;
};

describe('the pools', () => {
  test.each([
    [3, 8, 48],
    [-3, 2, 12],
    [-9, 2, 12],
  ])('will %i gives factor %i and maximum %i', (will, factor, max) => {
    expect(ivo({ will }).status().trauma).toMatchObject({ factor, max });
  });

  test.each([
    [4, 4, 0],
    [5, 9, 2],
    [25, 25, 6],
  ])('%i normal and %i lasting at factor 5 make degree %i', (points, lasting, degree) => {
    expect(ivo({ points, lasting }).status().trauma.degree).toBe(degree);
  });

  test('the effects of each degree', () => {
    const rows = [0, 1, 2, 3, 4, 5, 6].map((degree) => {
      const { social, int, dex, incapacitated } = ivo({ points: 5 * degree }).status().trauma;
      return `${social} ${int} ${dex}${incapacitated ? '!' : ''}`;
    });
    expect(rows).toEqual(['0 0 0', '-2 0 0', '-2 -1 -1', '-2 -1 -1', '-2 -2 -2', '-2 -3 -3', '-2 -3 -3!']);
  });

  test('trauma past the maximum is discarded, and is not new trauma', () => {
    expect(after(ivo({ points: 28 }), 'gain-trauma', { points: 10 })).toMatchObject({ points: 30, today: 2 });
  });

  test('a lower factor leaves the excess until it is recovered', () => {
    const game = ivo({ points: 28 });
    expect(after(game, 'factor', { name: 'curse', amount: -3 })).toMatchObject({
      max: 12,
      points: 28,
      degree: 6,
    });
    expect(after(game, 'gain-trauma', { points: 3 })).toMatchObject({ points: 28, today: 0 });
    expect(after(game, 'factor', { name: 'CURSE', amount: 0 })).toMatchObject({ factor: 5, degree: 5 });
  });

  test('modifiers add up, and one of the same name is replaced', () => {
    const game = ivo();
    game.do('factor', { name: 'charm', amount: 4 });
    game.do('factor', { name: 'oath', amount: 2 });
    expect(after(game, 'factor', { name: 'charm', amount: 1 }).factor).toBe(8);
  });

  test('removing stops at 0, and reminds the GM about Abilities', () => {
    const game = ivo({ points: 6, lasting: 2 });
    expect(game.do('remove-trauma', { points: 9 })).toContain('need a safe rest day');
    expect(game.status().trauma).toMatchObject({ points: 0, lasting: 2, degree: 0 });
  });

  test('lasting trauma is recovered by an amount, or whole', () => {
    const game = ivo({ lasting: 11 });
    expect(after(game, 'recover-lasting', { points: 2 })).toMatchObject({ lasting: 9, degree: 1 });
    expect(after(game, 'recover-lasting').lasting).toBe(0);
  });

  test('a listed source fills in the points, marked as ours until the GM replaces it', () => {
    expect(ivo().do('gain-trauma', { source: 'A Hard Battle' })).toBe(
      'Ivo: a hard battle [stand-in]; +3 trauma, 0 → 3',
    );
    const own = ivo({}, { traumaSources: [{ name: 'a hard battle', points: '1d4' }] });
    expect(own.do('gain-trauma', { source: 'a hard battle' }, [4])).toContain('a hard battle; +4 trauma');
    expect(own.refusal('gain-trauma', { source: 'a skirmish' })).toContain('needs a number');
    expect(own.refusal('gain-trauma')).toContain('Give the points');
  });
});

describe('the end of a day', () => {
  test.each([
    [{}, 0],
    [{ rests: 4 }, 0],
    [{ rests: 5 }, 5],
    [{ kind: 'adventuring' }, 0],
    [{ kind: 'travel' }, 2],
    [{ kind: 'rest' }, 5],
    [{ kind: 'travel', halvings: 2 }, 1],
    [{ kind: 'rest', unsafe: true, luxury: true, extra: 3 }, 0],
    [{ kind: 'travel', luxury: true, extra: 3 }, 7],
    [{ kind: 'rest', days: 9 }, 29],
  ])('at will 5, %j removes %i', (day, removed) => {
    expect(29 - after(ivo({ will: 5, points: 29 }), 'end-day', day).points).toBe(removed);
  });

  test.each([
    ['down', 1, 1],
    ['down', 2, 0],
    ['nearest', 1, 2],
    ['nearest', 3, 0],
    ['up', 3, 1],
  ])('rounding %s, will 3 with %i halvings removes %i', (rounding, halvings, removed) => {
    const game = ivo({ will: 3, points: 9 }, { rounding });
    expect(9 - after(game, 'end-day', { rests: 5, halvings }).points).toBe(removed);
  });

  test('a negative will counts as 0, and lasting trauma does not mend', () => {
    const game = ivo({ will: -1, points: 5, lasting: 3 });
    expect(after(game, 'end-day', { kind: 'rest', extra: 1 })).toMatchObject({ points: 4, lasting: 3 });
  });

  test('luxury needs a degree under 3 before recovery', () => {
    const game = ivo({ will: 1, points: 18 });
    expect(after(game, 'end-day', { kind: 'rest', luxury: true }).points).toBe(17);
    expect(after(game, 'end-day', { kind: 'rest', luxury: true }).points).toBe(14);
  });

  const fight = (game) => game.do('encounter-start') + game.do('encounter-end');
  const fright = (game) => game.do('gain-trauma', { points: 1 });
  test.each([
    ['a battle', fight, 'unsafeAfterBattle'],
    ['new trauma', fright, 'unsafeAfterTrauma'],
  ])('%s makes that one day unsafe, unless the GM or a setting says otherwise', (cause, event, setting) => {
    const rest = (settings, day) => {
      const game = ivo({ will: 2, points: 9 }, settings);
      event(game);
      return game.do('end-day', { kind: 'rest', ...day });
    };
    expect(rest(undefined, { days: 2 })).toMatch(
      RegExp(`no recovery: ${cause} .* \\[stand-in\\]\nDay 2, Ivo: safe rest day`),
    );
    expect(rest(undefined, { unsafe: false })).toContain('removes 2');
    expect(rest({ [setting]: false }, {})).toContain('removes 2');
    expect(rest({ [setting]: true }, {})).toMatch(/unsafe$/);
  });

  test('a social encounter leaves the day safe', () => {
    const game = ivo({ will: 2, points: 9 });
    game.do('encounter-start', { kind: 'social' });
    game.do('encounter-end');
    expect(after(game, 'end-day', { kind: 'rest' }).points).toBe(7);
  });

  test.each([
    [4, 0, [], 0],
    [5, 0, [2], 2],
    [25, 0, [1], 1],
    [5, 29, [2], 30],
    [5, 30, [2], 30],
  ])('%i new points on %i lasting roll %j and leave %i', (points, lasting, dice, left) => {
    const game = ivo({ lasting });
    game.do('gain-trauma', { points });
    expect(after(game, 'end-day', {}, dice)).toMatchObject({ lasting: left, today: 0 });
  });

  test('a timed modifier ends after its days', () => {
    const game = ivo({ points: 4 });
    game.do('factor', { name: 'curse', amount: -2, days: 3 });
    expect(after(game, 'end-day', { days: 2 })).toMatchObject({ factor: 3, degree: 1 });
    expect(after(game, 'end-day')).toMatchObject({ factor: 5, degree: 0 });
  });

  test('the dead neither recover nor scar, but their day turns', () => {
    const game = ivo({ will: 2 });
    game.do('gain-trauma', { points: 6 });
    game.do('factor', { name: 'curse', amount: -2, days: 1 });
    game.do('kill');
    const status = after(game, 'end-day', { kind: 'rest', unsafe: false });
    expect(status).toMatchObject({ points: 6, lasting: 0, today: 0, factor: 7 });
  });
});
