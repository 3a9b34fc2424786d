import { describe, expect, test } from 'vitest';
import { play, traits } from '../../../test/support/play.ts';

function mara(own = {}, wounds?) {
  const game = play({ Mara: { wounds: traits(own) } }, wounds && { wounds });
  const hit = (trait, hp, ...dice) => {
    game.do('hit', hp === 'critical' ? { trait, critical: true } : { trait, hp }, dice);
    return game.status().wounds;
  };
  return { ...game, hit };
}
const PRINTED = {
  columns: [
    { name: 'Light', boxes: 6 },
    { name: 'Heavy', boxes: 4, shock: 5, survival: 2 },
  ],
  modifiers: [4, 7, 10],
  critical: 9,
  deathBoxes: 3,
};

describe('marking', () => {
  test('the text’s example explains itself, in both languages', () => {
    const { campaign } = mara();
    const outcome = campaign.submit({ do: 'hit', who: 'Mara', trait: 'PHY', hp: 16, dice: [3] });
    expect(campaign.explain(outcome)[0].replaceAll(' [stand-in]', '')).toBe(
      'Mara: 16 HP × 1 = 16 WP; PHY 16/40, Wounded, −1; Shock: 3 on d10 against 2, holds; 8 WP spill to MEN; MEN 8/40, Scratched',
    );
    expect(campaign.explain(outcome, 'it')[0]).toContain('Ferito, −1 [valore nostro]');
  });

  test.each([
    [10, [], 1, 0],
    [11, [10], 2, -1],
    [20, [10], 2, -1],
    [21, [10, 10], 3, -2],
    [31, [10, 10], 4, -3],
    [40, [10, 10], 4, -3],
  ])('%i WP roll %j and reach column %i with modifier %i', (hp, dice, column, modifier) => {
    expect(mara().hit('MEN', hp, ...dice)).toMatchObject({
      life: 'alive',
      MEN: { marked: hp, death: 0, column, modifier },
    });
  });

  test('the book’s own sheet is used as given, and nothing is marked as ours', () => {
    const game = mara({ AST: { sheet: PRINTED } });
    expect(game.hit('AST', 4).AST).toMatchObject({ column: 1, modifier: -1 });
    const said = game.do('hit', { trait: 'AST', hp: 3 }, [6, 3]);
    expect(said).toContain(
      'AST 7/10, Heavy, −2; Shock: 6 on d10 against 5, holds; Survival: 3 on d10 against 2',
    );
    expect(said).not.toContain('stand-in');
  });

  test.each([
    [{ ...PRINTED, critical: 11 }, 'no box 11'],
    [{ ...PRINTED, modifiers: [7, 4, 10] }, 'in that order'],
    [{ ...PRINTED, modifiers: [4, 7] }, '3 items'],
    [{ ...PRINTED, deathBoxes: 0 }, 'at least 1'],
    [{ ...PRINTED, columns: [] }, 'at least one'],
    [{ ...PRINTED, columns: [{ name: 'a', boxes: 1e9 }] }, 'at most 1000'],
    [{ ...PRINTED, columns: Array(2).fill({ name: 'a', boxes: 600 }) }, 'limited to 1000 boxes'],
  ])('a broken sheet is refused (%#)', (sheet, cause) => {
    expect(mara().refusal('add', { name: 'Odo', wounds: traits({ PHY: { sheet } }) })).toContain(cause);
  });

  test.each([
    ['down', 100, 0.29, 29],
    ['up', 100, 0.07, 7],
    ['down', 3, 1.5, 4],
    ['nearest', 3, 1.5, 5],
    ['nearest', 1, 0.4, 0],
    ['up', 1, 0.1, 1],
  ])('rounding %s, %i HP × %f is %i WP', (rounding, hp, multiplier, marked) => {
    expect(mara({ MEN: { score: 50, multiplier } }, { rounding }).hit('MEN', hp).MEN.marked).toBe(marked);
  });

  test.each([
    ['spent', 1, 0],
    ['kept', 0, 3],
  ])('defence 3 that is %s lets %i of two hits of 2 WP through', (defence, marked, left) => {
    const game = mara({ MEN: { score: 10, multiplier: 2, defence: 3 } }, { defence });
    game.hit('MEN', 1);
    expect(game.hit('MEN', 1).MEN).toMatchObject({ marked, defence: left });
  });

  test('defence goes back to what it was last given', () => {
    const game = mara({ MEN: { score: 10, defence: 3 } });
    game.do('defence', { trait: 'MEN', points: 5 });
    game.hit('MEN', 9);
    game.do('defence', { trait: 'MEN' });
    expect(game.status().wounds.MEN).toMatchObject({ marked: 4, defence: 5 });
  });

  test('a hit that defence stops rolls nothing and leaves Treated, which any other removes', () => {
    const game = mara();
    game.hit('MEN', 12, 10);
    game.do('treat');
    game.do('defence', { trait: 'MEN', points: 2 });
    expect(game.hit('MEN', 2).MEN).toMatchObject({ marked: 12, treated: true });
    expect(game.hit('MEN', 1, 10).MEN).toMatchObject({ marked: 13, treated: false });
  });

  test('a critical hit marks up to the double border, erases nothing, and meets no defence or spill', () => {
    const game = mara({ PHY: { score: 10, defence: 5 } });
    expect(game.hit('PHY', 'critical', 10, 10)).toMatchObject({
      PHY: { marked: 31, defence: 5 },
      MEN: { marked: 0 },
    });
    game.hit('PHY', 6, 10, 10);
    expect(game.hit('PHY', 'critical', 10, 10).PHY.marked).toBe(32);
  });

  test.each([{}, { hp: 3, critical: true }])('a hit takes HP or is critical, not %j', (fields) => {
    expect(mara().refusal('hit', { trait: 'PHY', ...fields })).toContain('unless it is critical');
  });
});

describe('spill', () => {
  test.each([
    ['PHY', [5, 2, 0, 0]],
    ['MEN', [0, 5, 0, 0]],
    ['SPI', [0, 0, 5, 2]],
    ['AST', [0, 0, 0, 5]],
  ])('5 WP to %s mark %j', (trait, marks) => {
    const { PHY, MEN, SPI, AST } = mara().hit(trait, 5);
    expect([PHY, MEN, SPI, AST].map(({ marked }) => marked)).toEqual(marks);
  });

  test('is half of what passed the defence, and meets no second multiplier or defence', () => {
    const game = mara(
      { PHY: { score: 10, defence: 2 }, MEN: { score: 10, multiplier: 3, defence: 9 } },
      { rounding: 'up' },
    );
    expect(game.hit('PHY', 9).MEN).toMatchObject({ marked: 4, defence: 9 });
  });

  test('of 0 leaves the partner Treated', () => {
    const game = mara();
    game.hit('PHY', 2);
    game.do('treat');
    expect(game.hit('PHY', 1)).toMatchObject({ PHY: { treated: false }, MEN: { treated: true } });
  });

  test('counts the WP that an overflow discards, and rolls after the struck trait', () => {
    expect(mara({ PHY: 2 }).hit('PHY', 22, 10).MEN.marked).toBe(11);
    expect(mara().do('hit', { trait: 'PHY', hp: 22 }, [5, 6, 7])).toMatch(
      /5 on d10 against 4.*6 on d10 against 1.*MEN.*7 on d10 against 2/,
    );
  });
});

describe('Shock and death', () => {
  test.each([
    [2, true],
    [3, false],
    [0, false],
  ])('a %i against Shock 2 gives Shock: %s', (face, shock) => {
    expect(mara().hit('MEN', 11, face).shock).toBe(shock);
  });

  test('an overflow starts the death sequence with no die, and later WP fill it', () => {
    const game = mara();
    expect(game.do('hit', { trait: 'MEN', hp: 99 })).toContain('skips the Survival roll');
    expect(game.status()).toMatchObject({
      dead: false,
      wounds: { life: 'dying', MEN: { marked: 40, death: 1, modifier: -4 } },
    });
    expect(game.hit('MEN', 8)).toMatchObject({ life: 'dying', MEN: { death: 9 } });
    expect(game.hit('MEN', 8)).toMatchObject({ life: 'dead', MEN: { death: 10 } });
  });

  test.each([
    ['dead', []],
    ['dying', [10]],
  ])('a failed Survival roll leaves them %s, and the spill rolls %j', (failedSurvival, dice) => {
    expect(mara({}, { failedSurvival }).hit('PHY', 22, 10, 1, ...dice)).toMatchObject({
      life: failedSurvival,
      PHY: { marked: 40, death: 1 },
      MEN: { marked: 11 },
    });
  });

  test('a critical hit rolls even in the death sequence', () => {
    const game = mara();
    game.hit('MEN', 41);
    game.hit('MEN', 2);
    expect(game.hit('MEN', 'critical', 10, 3)).toMatchObject({ life: 'dead', MEN: { death: 3 } });
  });

  test('the dead take marks and no dice, and a complete AST sequence is beyond revival', () => {
    const game = mara();
    game.do('kill');
    expect(game.hit('AST', 35)).toMatchObject({ life: 'alive', AST: { marked: 35 } });
    game.hit('AST', 6);
    expect(game.hit('AST', 9).life).toBe('lost');
    expect(game.refusal('revive')).toContain('nothing can bring them back');
  });

  test('Shock costs the next turn that they start, and a new one the turn after', () => {
    const game = mara();
    const after = (...step) => [game.do(...step), game.status().wounds.shock];
    game.do('encounter-start');
    game.do('turn-start', { who: 'Mara' });
    game.hit('MEN', 11, 1);
    expect(after('turn-end')[1]).toBe(true);
    expect(after('turn-start', { who: 'Mara' })).toEqual([expect.stringContaining('loses this turn'), true]);
    game.hit('MEN', 1, 1);
    expect(after('turn-start', { who: 'Mara' })).toEqual([expect.stringContaining('loses this turn'), true]);
    expect(after('turn-start')[1]).toBe(false);
  });

  test.each([
    [[], 'encounter-start'],
    [['encounter-start'], 'encounter-end'],
    [[], 'end-day'],
  ])('after %j, Shock ends with %s', (before, step) => {
    const game = mara();
    for (const each of before) game.do(each);
    game.hit('MEN', 11, 1);
    game.do(step);
    expect(game.status().wounds.shock).toBe(false);
  });
});

test('Shock ends at a truce', () => {
  const game = play({ Mara: { wounds: traits() } });
  game.do('encounter-start');
  game.do('hit', { trait: 'MEN', hp: 11 }, [1]);
  expect(game.do('encounter-kind', { kind: 'social' })).toContain('Shock ends');
  expect(game.status().wounds.shock).toBe(false);
});
