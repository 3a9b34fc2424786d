import { describe, expect, test } from 'vitest';
import { play, refusalOf, traits } from '../../test/support/play.ts';
import { DieNeeded } from '../dice/given.ts';
import { sentences } from '../engine/explain/explanation.ts';
import { findPastOrPresent } from './former.ts';
import { titleOf } from './title.ts';

const ivo = (points = 0) => play({ Ivo: { trauma: { will: 0, points }, wounds: traits() } });
const gain = (points) => ({ do: 'gain-trauma', who: 'Ivo', points });

describe('the log', () => {
  test('titles a turn by whose it is, and names sheets in the reader’s language', () => {
    const { campaign } = play({ Ivo: { trauma: { will: 0 } } });
    const { entry } = campaign.submit({ do: 'add', name: 'Mara', wounds: traits() });
    const [{ clauses }] = sentences(entry.clauses, campaign.rules.catalog, 'it');
    expect(clauses[0].text).toBe('entra nella campagna (ferite)');

    campaign.submit([{ do: 'encounter-start' }, { ...gain(5), now: true }]);
    const turn = campaign.submit({ do: 'turn-start', who: 'mara' }).entry;
    expect(turn.who).toHaveLength(2);
    expect(titleOf(turn, campaign.rules, 'en')).toBe('Start a turn (Mara)');
  });

  test('undoes and redoes any number of steps, with the dice as they fell', () => {
    const game = ivo();
    const points = (step) => game.do(step) && game.status().trauma.points;
    for (const face of [1, 2, 4]) game.do('gain-trauma', { points: 'd6' }, [face]);
    expect(['undo', 'undo', 'undo', 'redo', 'redo', 'undo', 'redo', 'redo'].map(points)).toEqual([
      3, 1, 0, 1, 3, 1, 3, 7,
    ]);
    expect(game.refusal('redo')).toBe('There is nothing to redo.');
    expect(play({}).refusal('undo')).toBe('There is nothing to undo.');
  });

  test('a new step ends what could be redone, and the undone one stays in the story', () => {
    const game = ivo();
    game.campaign.submit(gain(1));
    game.do('undo');
    game.campaign.submit(gain(2));
    expect(game.refusal('redo')).toContain('nothing');
    expect(game.campaign.log({ after: 1 }).map(({ kind, undone }) => [kind, undone])).toEqual([
      ['step', true],
      ['undo', false],
      ['step', false],
    ]);
  });

  test('lists only what players may read, when asked', () => {
    const { campaign } = ivo();
    for (const step of [gain(1), { do: 'note', who: 'Ivo', notes: 'a spy' }, gain(2), { do: 'undo' }])
      campaign.submit(step);
    expect(campaign.log({ open: true }).map(({ seq }) => seq)).toEqual([2]);
  });

  test('several steps are one entry, kept whole or not at all', () => {
    const { campaign, status } = ivo();
    expect(refusalOf(() => campaign.submit([gain(1), { do: 'revive', who: 'Ivo' }])).path).toEqual([1]);
    campaign.submit([gain(1), gain(2)]);
    expect(status().trauma.points).toBe(3);
    campaign.undo();
    expect(status().trauma.points).toBe(0);
  });

  test('a request that is sent twice counts once, and a stale one is refused', () => {
    const { campaign, status } = ivo();
    const first = campaign.submit(gain('1d20'), { request: 'a' });
    expect(campaign.submit(gain('1d20'), { request: 'a' }).rolls).toEqual(first.rolls);
    expect(refusalOf(() => campaign.submit(gain(1), { ifSeq: 1 })).message).toContain('has changed');
    expect(status().trauma.points).toBe(first.rolls[0].result);
  });

  test('says which die it needs next, and a preview keeps nothing', () => {
    const { campaign } = ivo();
    const hit = { do: 'hit', who: 'Ivo', trait: 'MEN', hp: 21 };
    const needed = refusalOf(() => campaign.submit(hit, { dice: [9] }));
    expect(needed).toBeInstanceOf(DieNeeded);
    expect(needed.die).toEqual({ sides: 10, purpose: 'wounds.roll.survival', target: 1, name: 'Ivo' });
    expect(campaign.preview(hit, { dice: [9, 1] }).state.characters[0].sheets.wounds.life).toBe('dead');
    expect(campaign.log()).toHaveLength(1);
  });

  test('finds the present before the removed, and the removed by their last name', () => {
    const game = ivo();
    game.do('rename', { name: 'Odo' });
    game.do('remove', { who: 'Odo' });
    expect(findPastOrPresent('odo', game.campaign).id).toBe(1);
    game.do('add', { name: 'Odo' });
    expect(findPastOrPresent('odo', game.campaign).id).toBe(2);
  });
});

describe('faults that other trackers have had', () => {
  test('undo respects the cap', () => {
    const game = ivo(28);
    game.campaign.submit(gain(10));
    game.do('undo');
    expect(game.status().trauma.points).toBe(28);
  });

  test('undo takes back the spill, Treated and the death sequence', () => {
    const game = ivo();
    game.do('hit', { trait: 'PHY', hp: 4 });
    game.do('treat');
    const before = game.campaign.state;
    game.do('hit', { trait: 'PHY', hp: 37 }, [10]);
    expect(game.status().wounds).toMatchObject({ life: 'dying', MEN: { marked: 20, treated: false } });
    game.do('undo');
    expect(game.campaign.state).toEqual(before);
  });

  test('the day’s total follows an undo, and adds up', () => {
    const rolls = (steps) => {
      const { campaign } = ivo();
      for (const step of steps) campaign.submit(step);
      return campaign.submit({ do: 'end-day' }).rolls.map(({ sides }) => sides);
    };
    expect(rolls([gain(6), { do: 'undo' }, gain(4)])).toEqual([]);
    expect(rolls([gain(3), gain(2)])).toEqual([2]);
  });

  test('a stun outlasts the round, until that character’s own turn', () => {
    const game = play({ A: {}, B: {}, C: { trauma: { will: 0, points: 15 } } });
    game.do('encounter-start');
    game.do('turn-order', { order: ['A', 'B', 'C'] });
    game.do('turn-start', { who: 'C' }, [1]);
    game.do('round-start');
    for (const who of ['A', 'B']) game.do('turn-start', { who });
    expect(game.status('C').trauma.nerve).toBe('stunned');
    game.do('turn-start', { who: 'C' }, [6]);
    expect(game.status('C').trauma.nerve).toBe('steady');
  });

  test('a preview rounds as play does', () => {
    const { campaign } = play({ Ivo: { trauma: { will: 3, points: 9 }, wounds: traits() } });
    const steps = [
      { do: 'end-day', rests: 5, halvings: 2 },
      { do: 'hit', who: 'Ivo', trait: 'PHY', hp: 5 },
    ];
    for (const { state } of [campaign.preview(steps), campaign.submit(steps)])
      expect(state.characters[0].sheets).toMatchObject({
        trauma: { points: 9 },
        wounds: { MEN: { marked: 2 } },
      });
  });

  test('a d10’s 0 is its 10, and a d7 has no 8', () => {
    const game = ivo();
    expect(game.do('hit', { trait: 'MEN', hp: 21 }, [5, 0])).toContain(
      'Survival: 10 on d10 against 1, survives',
    );
    expect(game.refusal('gain-trauma', { points: 'd7' }, [8])).toContain('A d7 cannot show 8');
    expect(game.refusal('gain-trauma', { points: 'd7' }, [0])).toContain('A d7 cannot show 0');
  });

  test('twins keep their own sheets and histories through a rename', () => {
    const game = ivo();
    game.do('copy', { count: 1 });
    game.do('hit', { trait: 'MEN', hp: 3 });
    game.do('rename', { who: 'Ivo 2', name: 'Odo' });
    const story = (name) =>
      game.campaign.log({ who: game.campaign.character(name).id }).map(({ steps }) => steps[0].do);
    expect([story('Ivo'), story('Odo')]).toEqual([
      ['add', 'hit'],
      ['copy', 'rename'],
    ]);
    expect(game.status('Odo').wounds.MEN.marked).toBe(0);
  });
});
