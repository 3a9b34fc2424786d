import { describe, expect, test } from 'vitest';
import { play, traits } from '../../../test/support/play.ts';
import { offersFor } from '../plan/offers.ts';
import { nextTurn } from '../state/turn-order.ts';

const whole = { retirement: { luck: 10 }, trauma: { will: 2, points: 9 }, wounds: traits() };
const party = () => play({ Mara: whole, Ivo: whole, Bandit: { npc: true, wounds: traits() } });
const sides = ({ campaign }) => campaign.state.characters.map(({ side }) => side);
const names = ({ campaign }) => Object.keys(campaign.status());

describe('any step', () => {
  test('for several is one entry with one roll of the amount, and dice in the campaign’s order', () => {
    const game = party();
    game.do('hit', { who: ['Ivo', 'Mara', 'ivo'], trait: 'MEN', hp: '1d6+10' }, [2, 1, 9]);
    expect(game.status('Mara').wounds).toMatchObject({ shock: true, MEN: { marked: 12 } });
    expect(game.status('Ivo').wounds).toMatchObject({ shock: false, MEN: { marked: 12 } });
    game.do('undo');
    expect(game.campaign.status()).toEqual(party().campaign.status());
  });

  test('is refused whole if one of several lacks the sheet', () => {
    expect(party().refusal('gain-trauma', { who: ['Mara', 'Bandit'], points: 1 })).toBe(
      'Bandit has no trauma sheet.',
    );
  });

  test('does nothing unless all of its conditions hold', () => {
    const game = party();
    const points = { who: 'Mara', field: 'trauma.points', atLeast: 9, atMost: 9 };
    const status = (is) => ({ who: 'Ivo', field: 'retirement.status', is });
    expect(game.do('kill', { if: [points, status('retired')] })).toContain('Skipped');
    expect(game.campaign.log()).toHaveLength(3);
    expect(game.refusal('kill', { if: [status('retierd')] })).toContain('Did you mean “retired”?');
    expect(game.do('kill', { if: [points, status('active')] })).toBe('Mara: dies');
  });

  test('is read in any letter case, with stray spaces, and accents composed or not', () => {
    const { campaign } = play({ 'Niccolò  Bo': { wounds: traits() } });
    campaign.submit({ DO: ' Hit', Who: ' NICCOLO\u0300 bo ', trait: 'men', HP: ' 1D4 + 1', dice: ['3'] });
    expect(campaign.status()['Niccolò Bo'].wounds.MEN.marked).toBe(4);
  });

  test.each([
    ['hti', {}, [], 'Did you mean “hit”?'],
    ['hit', { who: 'Mra', trait: 'PHY', hp: 1 }, [], 'Did you mean “Mara”?'],
    ['hit', { trat: 'PHY', hp: 1 }, [], 'Did you mean “trait”?'],
    ['hit', { trait: 'PHI', hp: 1 }, [], 'Did you mean “PHY”?'],
    ['hit', { trait: 'PHY', hp: -1 }, [], 'under 0'],
    ['hit', { trait: 'PHY', hp: 1.5 }, [], 'not a whole number'],
    ['hit', { trait: 'PHY', hp: '1000000d6' }, [], '1 to 100 dice'],
    ['hit', { trait: 'MEN', hp: 11 }, [], 'die 1 is missing (Mara: d10 for Shock'],
    ['hit', { trait: 'MEN', hp: 11 }, [5, 5], 'Too many dice'],
    ['hit', { trait: 'MEN', hp: 11 }, [11], 'A d10 cannot show 11'],
    ['gain-trauma', { points: -2 }, [], 'under 0'],
    ['gain-trauma', { points: 0.5 }, [], 'not a whole number'],
    ['remove-trauma', { points: -2 }, [], 'at least 0'],
    ['heal', { trait: 'PHY', points: 2.5 }, [], 'whole number'],
    ['end-day', { days: 1e9 }, [], 'at most 3650'],
    ['end-day', { days: 0 }, [], 'at least 1'],
    ['add', { name: 'MARA' }, [], 'already called Mara'],
    ['add', { name: 'a\u001b[2Jb' }, [], 'control character'],
    ['add', { name: 'Odo', retirement: {} }, [], '“luck” is missing'],
    ['add', { name: 'Odo', trauma: { will: 0, points: 31 } }, [], 'at most 30'],
    ['settings', { wounds: { roundng: 'up' } }, [], 'Did you mean “rounding”?'],
    ['settings', {}, [], 'Name a setting'],
    ['copy', { count: 101 }, [], 'at most 100'],
    ['turn-end', {}, [], 'needs a battle'],
    ['encounter-end', {}, [], 'needs an encounter'],
    ['revive', {}, [], 'not dead'],
  ])('%s %j with dice %j is refused: %s', (step, fields, dice, cause) => {
    expect(party().refusal(step, fields, dice)).toContain(cause);
  });
});

describe('characters', () => {
  test('dead under one rulebook is dead under all, and kill changes no sheet', () => {
    const game = party();
    game.do('hit', { trait: 'MEN', hp: 21 }, [10, 1]);
    expect(game.status()).toMatchObject({ dead: true, retirement: { status: 'active' } });
    expect(game.refusal('saved')).toBe('Mara is dead.');
    expect(game.refusal('kill')).toContain('dead already');
    const before = game.status('Ivo');
    game.do('kill', { who: 'Ivo', cause: 'a portcullis' });
    expect(game.status('Ivo')).toEqual({ ...before, dead: true });
    game.do('revive', { who: ['Mara', 'Ivo'] });
    expect([game.status().dead, game.status('Ivo').dead]).toEqual([false, false]);
  });

  test('copies are numbered and unhurt', () => {
    const game = party();
    const fresh = game.status('Bandit');
    game.do('hit', { who: 'Bandit', trait: 'AST', hp: 41 });
    game.do('copy', { who: 'Bandit', count: 2 });
    game.do('copy', { who: 'Bandit 2', count: 1 });
    expect(names(game).slice(3)).toEqual(['Bandit 2', 'Bandit 3', 'Bandit 4']);
    expect(game.status('Bandit 4')).toEqual(fresh);
    expect(game.campaign.character('Bandit 4').npc).toBe(true);
  });

  test('a rename needs a free name, and an id is never used twice', () => {
    const game = party();
    expect(game.refusal('rename', { name: 'ivo' })).toContain('already called Ivo');
    game.do('rename', { name: 'MARA' });
    game.do('remove', { who: 'Bandit' });
    game.do('add', { name: 'Bandit' });
    expect(game.campaign.state.characters.map(({ id, name }) => `${id} ${name}`)).toEqual([
      '1 MARA',
      '2 Ivo',
      '4 Bandit',
    ]);
  });

  test('sheets are added and removed', () => {
    const game = party();
    expect(game.refusal('add-sheet', { trauma: { will: 1 } })).toContain('already has');
    game.do('add-sheet', { who: 'Bandit', trauma: { will: 1 } });
    game.do('remove-sheet', { who: 'Bandit', sheet: 'wounds' });
    expect(Object.keys(game.status('Bandit'))).toEqual(['dead', 'trauma']);
  });

  test('notes keep their lines, and an NPC is revealed once', () => {
    const game = party();
    game.do('note', { who: 'Bandit', notes: 'a spy\r\nfor the abbot ' });
    game.do('reveal', { who: 'Bandit' });
    expect(game.campaign.character('Bandit')).toMatchObject({
      notes: 'a spy\nfor the abbot',
      revealed: true,
    });
    expect(game.refusal('reveal', { who: 'Bandit' })).toContain('already know');
  });

  test('a correction is told with its reason, and what follows from it is brought up to date', () => {
    const game = party();
    expect(game.do('correct', { who: 'Mara', field: 'trauma.points', value: 21, reason: 'misheard' })).toBe(
      'Mara: Trauma › Trauma points corrected, 9 → 21 (misheard); degree 1 → 3 (at factor 7: 3 normal + 0 lasting + 0 terror)',
    );
    expect(game.status().trauma.degree).toBe(3);
    game.do('correct', { field: 'day', value: 12, reason: 'lost count' });
    expect(game.campaign.state.scene.day).toBe(12);
  });

  test.each([
    [{ field: 'wounds.PHY.marked', value: 41 }, 'only 40 boxes'],
    [{ field: 'wounds.PHY.death', value: 1 }, 'only while all 40'],
    [{ field: 'wounds.life', value: 'dead' }, 'follows from the rest'],
    [{ field: 'retirement.status', value: 'retired' }, 'retirement record'],
    [{ field: 'trauma.pionts', value: 1 }, 'Did you mean “trauma.points”?'],
    [{ field: 'trauma.points', value: 1, reason: undefined }, '“reason” is missing'],
  ])('the correction %j is refused', (fields, cause) => {
    expect(party().refusal('correct', { who: 'Mara', reason: 'why not', ...fields })).toContain(cause);
  });
});

describe('encounters', () => {
  test('by default NPCs are foes, and the dead, retired and shelved stay out', () => {
    const game = play({ A: whole, B: whole, C: whole, D: whole, E: { npc: true } });
    game.do('kill', { who: 'B' });
    game.do('retire', { who: 'C', die: 'd4' });
    game.do('shelve', { who: 'D' });
    game.do('encounter-start');
    expect(sides(game)).toEqual(['party', null, null, null, 'foes']);
    expect(game.refusal('join', { who: 'D', side: 'party' })).toContain('shelved');
    expect(game.refusal('encounter-start')).toContain('until the encounter has ended');
    expect(game.refusal('end-day')).toContain('until the encounter has ended');
    game.do('encounter-end');
    expect(sides(game)).toEqual(Array(5).fill(null));
  });

  test('named sides are made, the default ones still exist, and a mistyped one is refused', () => {
    const game = party();
    expect(game.refusal('encounter-start', { sides: { a: ['Mara'], b: ['mara'] } })).toContain(
      'placed twice',
    );
    game.do('encounter-start', { sides: { guild: ['Mara'] } });
    expect(game.refusal('join', { who: 'Ivo', side: 'gild' })).toContain('Did you mean “guild”?');
    game.do('join', { who: 'Ivo', side: 'foes' });
    game.do('join', { who: 'Bandit', side: 'watch', newSide: true });
    game.do('leave');
    expect(sides(game)).toEqual([null, 'foes', 'watch']);
    expect(game.refusal('turn-start', { who: 'Mara' })).toContain('not in the encounter');
  });

  test('a parley turns into a fight with its sides and terror', () => {
    const game = party();
    game.do('encounter-start', { kind: 'social', terror: [{ side: 'foes', source: 'numbers', value: 3 }] });
    expect(game.refusal('turn-start')).toContain('needs a battle');
    game.do('encounter-kind', { kind: 'battle' });
    game.do('gain-trauma', { points: 1 });
    expect(game.status().trauma).toMatchObject({ terror: 3, held: 1 });
    expect(game.refusal('encounter-kind', { kind: 'battle' })).toContain('already');
  });

  test('the next turn follows the order, skips the dead, and ends in a new round', () => {
    const game = party();
    const { campaign } = game;
    game.do('encounter-start');
    expect(game.refusal('turn-order', { order: ['Ivo', 'IVO'] })).toContain('twice');
    game.do('turn-order', { order: ['ivo', 'the wight', 'Bandit'] });
    game.do('kill', { who: 'Bandit' });
    const turns = Array.from({ length: 5 }, () => {
      const step = nextTurn(campaign.state, campaign.rules);
      campaign.submit(step);
      return step.who ?? step.foe ?? step.do;
    });
    expect(turns).toEqual(['Ivo', 'the wight', 'Mara', 'round-start', 'Ivo']);
  });

  test('only steps that are possible now are offered', () => {
    const { campaign } = party();
    const offers = offersFor(campaign.character('Bandit'), campaign.state, campaign.rules);
    expect(offers).toEqual(expect.arrayContaining(['wounds.hit', 'kill']));
    expect(
      offers.filter((step) => ['wounds.treat', 'revive', 'leave', 'retirement.saved'].includes(step)),
    ).toEqual([]);
  });
});

describe('days and settings', () => {
  test('exceptions override a day for one character, and the shelved are left alone', () => {
    const game = play({ A: whole, B: whole, C: whole, D: whole });
    game.do('shelve', { who: 'D' });
    game.do('end-day', { kind: 'rest', days: 2, each: { b: { kind: 'travel' }, C: { unsafe: true } } });
    expect(names(game).map((name) => game.status(name).trauma.points)).toEqual([5, 7, 9, 9]);
    expect(game.campaign.state.scene.day).toBe(3);
    game.do('unshelve', { who: 'D' });
    game.do('end-day', { kind: 'rest' });
    expect(game.status('D').trauma.points).toBe(7);
  });

  test('only the settings that are named change, and a reset puts the default back', () => {
    const game = party();
    game.do('settings', { wounds: { rounding: 'up', healing: 2 } });
    expect(game.do('settings', { wounds: { defence: 'kept' }, reset: ['wounds.healing'] })).toBe(
      'Wounds › Defence: spent → kept\nWounds › Boxes healed each day: 2 → 1',
    );
    expect(game.campaign.state.scene.settings).toEqual({ wounds: { rounding: 'up', defence: 'kept' } });
  });

  test('the campaign takes a title and its rulebooks', () => {
    const game = party();
    game.do('campaign', { title: 'The Abbey', rulebooks: ['Trauma'] });
    expect(game.campaign.state.scene).toMatchObject({ title: 'The Abbey', rulebooks: ['trauma'] });
  });
});
