import { expect, test } from 'vitest';
import { play } from '../../../test/support/play.ts';
import { nextTurn, turnOrder } from '../state/turn-order.ts';

function battle() {
  const game = play({ Mara: { dcc: { hp: 9, initiative: 2 } }, Ivo: {} });
  const { campaign } = game;
  game.do('add', { name: 'Bandit', count: 3, npc: true, dcc: { hp: 4, initiative: -1 } });
  game.do('encounter-start');
  const roll = (dice, fields) => campaign.submit({ do: 'roll-initiative', dice, ...fields });
  const order = () =>
    turnOrder(campaign.state, campaign.rules)
      .map(({ name, initiative }) => `${name} ${initiative}`)
      .join(', ');
  return { ...game, roll, order };
}

test('everyone rolls a d20 and adds their bonus, in one step with one undo', () => {
  const { campaign, roll, order } = battle();
  const before = order();
  const told = campaign.explain(roll([5, 12, 20, 1, 9]));
  expect(order()).toBe('Bandit 19, Ivo 12, Bandit 3 8, Mara 7, Bandit 2 0');
  expect(told[0]).toMatch(/^Mara: .*d20.*5.*; initiative 7 \(5 \+2\)$/);
  campaign.undo();
  expect(order()).toBe(before);
});

test('a tie goes to the higher bonus, then to the players, and keeps copies together', () => {
  const { roll, order, ...game } = battle();
  game.do('add', { name: 'Wolf', npc: true });
  game.do('join', { who: 'Wolf', side: 'foes' });
  game.do('turn-order', { order: ['Bandit', 'Wolf', 'Bandit 2', 'Ivo', 'Bandit 3', 'Mara'] });
  roll([11, 10, 10, 8], { together: true });
  expect(order()).toBe('Mara 10, Ivo 10, Wolf 10, Bandit 10, Bandit 2 10, Bandit 3 10');
});

test('copies share a roll, and a late one takes their number; numbered players do not', () => {
  const { roll, order, ...game } = battle();
  game.do('add', { name: 'Mara 2' });
  game.do('join', { who: 'Mara 2', side: 'party' });
  roll([1, 2, 6, 4], { together: true, roll: 'd6' });
  game.do('copy', { who: 'Bandit', count: 1 });
  game.do('join', { who: 'Bandit 4', side: 'foes' });
  expect(roll([], { who: 'Bandit 4', together: true }).rolls).toEqual([]);
  expect(order()).toBe('Bandit 5, Bandit 2 5, Bandit 3 5, Bandit 4 5, Mara 2 4, Mara 3, Ivo 2');
});

test('those who are named take their places, foes with no sheet too, and nobody else moves', () => {
  const { campaign, roll, order, ...game } = battle();
  game.do('turn-order', { order: ['Ivo', 'Mara', 'Rats'], initiatives: { Ivo: 10, Mara: 15 } });
  const outcome = roll([12, 3, 11], { who: 'Bandit', foes: ['rats', 'Ghost'], roll: 'd12' });
  expect(order()).toBe('Rats 12, Ghost 11, Ivo 10, Mara 15, Bandit 2, Bandit 2 null, Bandit 3 null');
  expect(outcome.rolls.map(({ name }) => name)).toEqual(['Rats', 'Bandit', 'Ghost']);
  expect(campaign.explain(outcome).at(-1)).toMatch(/^Ghost: .*initiative 11$/);
});

test('in mid-round everyone still acts once, and the dead do not roll', () => {
  const { campaign, roll, ...game } = battle();
  game.do('kill', { who: 'Bandit 2' });
  game.do('turn-start', { who: 'Mara' });
  roll([20, 1, 5, 9]);
  const rest = [];
  for (let step = nextTurn(campaign.state, campaign.rules); step.who; ) {
    rest.push(step.who);
    step = nextTurn(campaign.submit(step).state, campaign.rules);
  }
  expect(rest).toEqual(['Bandit 3', 'Bandit', 'Ivo']);
});

test('players are told none of it', () => {
  const { clauses } = battle().roll([5, 12, 20], { together: true });
  expect(clauses.filter(({ open }) => open)).toEqual([]);
});

test('is refused for someone who is not there, a character listed as a foe, and an empty battle', () => {
  const { roll, ...game } = battle();
  game.do('leave', { who: 'Ivo' });
  expect(() => roll([1], { who: 'Ivo' })).toThrow('Ivo is not in the encounter');
  expect(() => roll([1], { foes: ['Ivo'] })).toThrow('not a foe without a sheet');
  game.do('kill', { who: ['Mara', 'Bandit', 'Bandit 2', 'Bandit 3'] });
  expect(() => roll([])).toThrow('Nobody in the battle');
});
