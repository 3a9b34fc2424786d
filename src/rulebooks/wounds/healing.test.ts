import { describe, expect, test } from 'vitest';
import { play, traits } from '../../../test/support/play.ts';

/** Mara, with 10 in each trait, after hits whose dice all come up 10. */
function hurt(hits, wounds?) {
  const game = play({ Mara: { wounds: traits() } }, wounds && { wounds });
  for (const [trait, hp] of hits)
    game.campaign.submit({ do: 'hit', who: 'Mara', trait, hp }, { faces: () => 10 });
  const after = (...step) => {
    game.do(...step);
    return game.status().wounds;
  };
  return { ...game, after };
}

describe('treating and healing', () => {
  test('treats one trait or all the wounded, and refuses when there is nothing to treat', () => {
    const game = hurt([['PHY', 4]]);
    expect(game.after('treat', { trait: 'MEN' })).toMatchObject({
      PHY: { treated: false },
      MEN: { treated: true },
    });
    expect(game.after('treat')).toMatchObject({ PHY: { treated: true }, SPI: { treated: false } });
    expect(game.refusal('treat', { trait: 'SPI' })).toContain('no SPI wound');
    expect(hurt([]).refusal('treat')).toContain('no wound');
  });

  test('healing erases death boxes first, and a whole trait is no longer Treated', () => {
    const game = hurt([
      ['MEN', 41],
      ['MEN', 2],
    ]);
    game.do('treat');
    expect(game.after('heal', { trait: 'MEN', points: 2 })).toMatchObject({
      life: 'dying',
      MEN: { marked: 40, death: 1 },
    });
    expect(game.after('heal', { trait: 'MEN', points: 3 })).toMatchObject({
      life: 'alive',
      MEN: { marked: 38, treated: true },
    });
    expect(game.after('heal', { trait: 'MEN', points: 99 }).MEN).toMatchObject({
      marked: 0,
      column: 0,
      treated: false,
    });
  });

  test('the dead are not treated, healed or changed by days', () => {
    const game = hurt([['MEN', 15]]);
    game.do('kill');
    expect(game.refusal('treat')).toBe('Mara is dead.');
    expect(game.refusal('heal', { trait: 'MEN', points: 1 })).toBe('Mara is dead.');
    expect(game.after('end-day').MEN.marked).toBe(15);
  });

  test('reviving erases the death boxes, keeps the reserves and treats every wound', () => {
    expect(
      hurt([
        ['AST', 3],
        ['MEN', 41],
        ['MEN', 9],
      ]).after('revive'),
    ).toMatchObject({
      life: 'alive',
      MEN: { marked: 40, death: 0, treated: true },
      AST: { marked: 3, treated: true },
      PHY: { treated: false },
    });
  });

  test('reviving treats wounds whatever killed them', () => {
    const game = hurt([['MEN', 15]]);
    game.do('kill');
    expect(game.after('revive').MEN.treated).toBe(true);
  });
});

describe('days', () => {
  test.each([
    [10, false, undefined, 9],
    [11, false, undefined, 12],
    [11, true, undefined, 10],
    [11, true, { healing: 4 }, 7],
    [11, false, { worsening: 3 }, 14],
    [11, false, { worsening: 0 }, 11],
    [11, false, { selfHealing: 2 }, 10],
    [1, false, { selfHealing: 0 }, 2],
  ])('%i marks, treated %s, under %j become %i', (hp, treated, settings, marked) => {
    const game = hurt([['MEN', hp]], settings);
    if (treated) game.do('treat');
    expect(game.after('end-day').MEN.marked).toBe(marked);
  });

  test('a rate is marked as ours until the GM sets it', () => {
    expect(hurt([['MEN', 11]]).do('end-day')).toContain('takes 1 WP [stand-in]');
    expect(hurt([['MEN', 11]], { worsening: 1 }).do('end-day')).toContain('takes 1 WP;');
  });

  test('worsening rolls no die and does not spill', () => {
    const game = hurt([['PHY', 30]], { worsening: 4 });
    game.do('heal', { trait: 'MEN', points: 15 });
    expect(game.after('end-day')).toMatchObject({ PHY: { marked: 34 }, MEN: { marked: 0 } });
  });

  test('all four traits change on the day that one of them kills', () => {
    const game = hurt([
      ['MEN', 41],
      ['MEN', 8],
      ['AST', 5],
    ]);
    expect(game.after('end-day', { days: 3 })).toMatchObject({ life: 'dead', AST: { marked: 4 } });
  });

  test('a treated death sequence mends', () => {
    const game = hurt([['MEN', 41]]);
    game.do('treat');
    expect(game.after('end-day')).toMatchObject({ life: 'alive', MEN: { marked: 40, death: 0 } });
  });
});

describe('changing a sheet', () => {
  test('keeps the marks, and says first when they do not fit', () => {
    const game = hurt([['MEN', 15]]);
    expect(game.after('wound-sheet', { trait: 'MEN', score: 5 }).MEN).toMatchObject({
      marked: 15,
      column: 3,
    });
    expect(game.refusal('wound-sheet', { trait: 'MEN', score: 2 })).toContain('would become 8');
    expect(game.after('wound-sheet', { trait: 'MEN', score: 2, confirm: true }).MEN.marked).toBe(8);
  });

  test('gives a saved sheet by its name', () => {
    const sheet = { columns: [{ name: 'Hurt', boxes: 9 }], modifiers: [1, 2, 3], critical: 9, deathBoxes: 2 };
    const game = hurt([['MEN', 2]], { sheets: [{ name: 'Peasant', sheet }] });
    expect(game.do('wound-sheet', { trait: 'MEN', use: 'peasant' })).toBe(
      'Mara: MEN has a new sheet; MEN 2/9, Hurt, −2',
    );
    expect(game.refusal('wound-sheet', { trait: 'MEN', use: 'pesant' })).toContain('Did you mean “Peasant”?');
  });
});
