import { describe, expect, test } from 'vitest';
import { play, traits } from '../../test/support/play.ts';
import { MemoryLedger } from '../campaign/memory.ts';
import { valueAt } from '../engine/data.ts';
import { offersFor } from '../engine/plan/offers.ts';
import { ask, builtIn, Campaign, DieNeeded, Refusal, scriptOf } from '../index.ts';

const DOWN = { hp: 10, damage: 10, level: 2, strength: 12, agility: 12, stamina: 12 };
const brenna = (dcc = {}, settings?, more = {}) =>
  play({ Brenna: { dcc: { ...DOWN, ...dcc }, retirement: { luck: 10 }, ...more } }, settings);
const offers = ({ campaign }) => offersFor(campaign.character('Brenna'), campaign.state, builtIn);
const scars = (game) => [...game.sheets().dcc.scars, ...game.sheets().retirement.scars];

describe('a save from bleeding', () => {
  test('is `saved` in the same step, with one scar and one undo', () => {
    const game = brenna();
    const before = game.status();
    const told = game.do('heal', { points: 3, scar: 'a split lip' });
    expect(told.match(/a new scar/g)).toHaveLength(1);
    expect(game.status()).toMatchObject({
      dcc: { stamina: 11 },
      retirement: { trauma: 1, questionMark: true },
    });
    expect(scars(game)).toEqual(['a split lip']);
    game.do('undo');
    expect(game.status()).toEqual(before);
  });

  test('has no switch, and no other healing counts', () => {
    const game = brenna({ damage: 4 });
    game.do('heal', { points: 3 });
    expect(game.status().retirement.trauma).toBe(0);
    expect(game.refusal('settings', { links: { savedFromBleeding: false } })).toContain('savedFromBleeding');
  });

  test('still scars someone who is retiring, whom `saved` refuses', () => {
    const game = brenna();
    game.do('heal', { points: 1 });
    game.do('trauma-check', {}, [1]);
    game.do('damage', { points: 5 });
    game.do('heal', { points: 1 });
    expect(game.status().retirement).toMatchObject({ status: 'retiring', trauma: 1 });
    expect(scars(game)).toHaveLength(2);
  });

  test('cannot be had from `saved`, which points to healing and is not offered', () => {
    const game = brenna();
    expect(game.refusal('saved')).toContain('heal them');
    expect(offers(game)).not.toContain('retirement.saved');
    expect(offers(brenna({ damage: 0 }))).toContain('retirement.saved');
  });

  test.each([
    ['dcc', 'wounds'],
    ['wounds', 'dcc'],
  ])('counts once for someone who is also dying of wounds, healed under %s first', (...order) => {
    const links = { savedFromDeath: true, traumaFromWounds: true, doubtFromBreakdown: true };
    const game = brenna({}, { links }, { wounds: traits({ PHY: 5, MEN: 50 }), trauma: { will: 0 } });
    game.do('hit', { trait: 'PHY', hp: 21 });
    expect(game.status().wounds.life).toBe('dying');
    for (const book of order)
      game.do(`${book}.heal`, { points: 30, ...(book === 'wounds' && { trait: 'PHY' }) });
    expect(game.status()).toMatchObject({ wounds: { life: 'alive' }, retirement: { trauma: 1 } });
    expect(scars(game)).toHaveLength(1);
  });
});

describe('recovering the body', () => {
  test.each([
    [1, 'strength'],
    [2, 'agility'],
    [3, 'stamina'],
  ])('the d20 comes first, and then %i on the d3 costs %s', (face, ability) => {
    const game = brenna();
    game.do('end-day');
    game.do('recover-body', {}, [10, face]);
    const dcc = { hp: 1, life: 'up', groggy: true, strength: 12, agility: 12, stamina: 12, [ability]: 11 };
    expect(game.status()).toMatchObject({ dead: false, dcc, retirement: { trauma: 0 } });
    expect(scars(game)).toEqual([]);
  });

  test('takes a bleeder, and counts as a save if the Judge says so', () => {
    const game = brenna();
    game.do('recover-body', { saved: true, scar: 'a limp' }, [4, 1]);
    expect(game.status()).toMatchObject({ dcc: { life: 'up', stamina: 12 }, retirement: { trauma: 1 } });
    expect(scars(game)).toEqual(['a limp']);
  });

  test('rolls no d3 for someone who is up, unless they were killed', () => {
    const game = brenna({ damage: 2 });
    game.do('recover-body', {}, [1]);
    expect(game.status().dcc).toMatchObject({ hp: 8, groggy: false });
    game.do('kill');
    game.do('recover-body', {}, [1, 2]);
    expect(game.status()).toMatchObject({ dead: false, dcc: { hp: 1, groggy: true, agility: 11 } });
  });

  test('is rolled once for each death', () => {
    const game = brenna();
    game.do('recover-body', {}, [11]);
    expect(game.status().dcc).toMatchObject({ life: 'dead', clock: null });
    expect(game.refusal('recover-body')).toContain('has been recovered');
    game.do('revive');
    expect(game.status().dcc).toMatchObject({ life: 'up', hp: 1, groggy: false });
    game.do('damage', { points: 1 });
    game.do('end-day');
    game.do('recover-body', {}, [10, 1]);
    expect(game.status().dead).toBe(false);
  });

  test('a d3 that takes the last point of Stamina kills for good', () => {
    const game = brenna({ stamina: 1 });
    game.do('kill');
    game.do('recover-body', {}, [1, 3]);
    expect(game.status()).toMatchObject({ dead: true, dcc: { stamina: 0 } });
    expect(game.refusal('recover-body')).toContain('no Stamina');
  });

  test('`recoverZero` decides for level 0 alone', () => {
    const strict = { dcc: { recoverZero: false } };
    const peasant = brenna({ level: 0 }, strict);
    expect(peasant.refusal('recover-body')).toContain('level 0');
    expect(offers(peasant)).not.toContain('retirement.recover-body');
    for (const game of [brenna({ level: 0 }), brenna({}, strict)]) {
      game.do('recover-body', {}, [1, 1]);
      expect(game.status().dcc.life).toBe('up');
    }
  });

  test('grogginess costs 4 of initiative, and passes with the day', () => {
    const game = brenna({ initiative: 1 });
    game.do('recover-body', {}, [1, 1]);
    expect(builtIn.rulebook('dcc').initiative(game.sheets().dcc)).toBe(-3);
    game.do('end-day');
    expect(game.status().dcc.groggy).toBe(false);
  });
});

test('the odds of a fall, a cure, a recovered body and the Trauma check equal play down every face', () => {
  const who = 'Brenna';
  const from = brenna({ hp: 3, damage: 0, level: 1, stamina: 2 }).campaign.state;
  const steps = [
    { do: 'damage', who, points: '1d4' },
    { do: 'heal', who, points: '1d2-1' },
    { do: 'damage', who, points: '1d2' },
    { do: 'bleed' },
    { do: 'recover-body', who, saved: true, if: [{ who, field: 'dcc.life', is: 'bleeding' }] },
    { do: 'trauma-check' },
  ];
  const at = (state) => new Campaign(builtIn, new MemoryLedger({ seq: 0, lastId: 1, state }));
  const ends = (state, [step, ...rest], chance, dice = []) => {
    if (!step) return [{ status: at(state).status()[who], chance }];
    try {
      return ends(at(state).preview(step, { dice }).state, rest, chance);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!(error instanceof DieNeeded)) return ends(state, rest, chance);
      const { sides } = error.die;
      return Array.from({ length: sides }, (_, face) =>
        ends(state, [step, ...rest], chance / sides, [...dice, face + 1]),
      ).flat();
    }
  };
  const played = ends(from, steps, 1);

  const fields = ['dcc.life', 'dcc.stamina', 'dcc.agility', 'retirement.trauma', 'retirement.status'];
  const question = scriptOf({ steps, ask: fields.map((field) => ({ who, field })) });
  ask(question, builtIn, { from }).answers.forEach(({ values }, nth) => {
    expect(values.length).toBeGreaterThan(1);
    for (const { value, chance } of values) {
      const alike = played.filter(({ status }) => valueAt(status, fields[nth].split('.')) === value);
      expect(chance).toBeCloseTo(
        alike.reduce((sum, each) => sum + each.chance, 0),
        12,
      );
    }
  });
});
