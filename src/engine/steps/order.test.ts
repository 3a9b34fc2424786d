import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play } from '../../../test/support/play.ts';
import { Refusal } from '../../language/refusal.ts';
import { nextTurn, turnOrder } from '../state/turn-order.ts';

const HEROES = ['Mara', 'Ivo', 'Brenna', 'Odo'];
const INITIATIVES = { Mara: 18, Bandit: 14, Ivo: 12, Brenna: 5 };

/** Odo is not there yet. */
function battle() {
  const game = play(Object.fromEntries(HEROES.map((name) => [name, {}])));
  const { campaign } = game;
  game.do('encounter-start', { sides: { party: HEROES.slice(0, 3) } });
  game.do('turn-order', { initiatives: INITIATIVES });
  /** Presses Next turn, and says whose turn it is: nobody's at a new round. */
  const next = () => {
    const step = nextTurn(campaign.state, campaign.rules);
    campaign.submit(step);
    return step.who ?? step.foe;
  };
  const restOfRound = () => {
    const name = next();
    return name ? [name, ...restOfRound()] : [];
  };
  const order = () => turnOrder(campaign.state, campaign.rules).map(({ name }) => name);
  return { ...game, next, restOfRound, order };
}

test('someone who joins late takes the place of their initiative', () => {
  const game = battle();
  expect(game.do('join', { who: 'Odo', side: 'party', initiative: 9 })).toContain('initiative 9');
  expect(game.restOfRound()).toEqual(['Mara', 'Bandit', 'Ivo', 'Odo', 'Brenna']);
});

test('with no initiative they go last, until they are given one', () => {
  const game = battle();
  game.do('join', { who: 'Odo', side: 'party' });
  expect(game.order()).toEqual(['Mara', 'Bandit', 'Ivo', 'Brenna', 'Odo']);
  expect(game.do('turn-order', { initiatives: { odo: 12 } })).toContain(
    'Mara (18), Bandit (14), Ivo (12), Odo (12), Brenna (5)',
  );
});

test('an order that is given stands against the numbers, and keeps them', () => {
  const game = battle();
  expect(game.do('turn-order', { order: ['Ivo', 'Mara', 'Brenna'] })).toBe(
    'Turn order: Ivo (12), Mara (18), Brenna (5)',
  );
});

test('when a foe is removed on its own turn, the next in order acts', () => {
  const game = battle();
  expect([game.next(), game.next()]).toEqual(['Mara', 'Bandit']);
  game.do('turn-order', { order: ['Mara', 'Ivo', 'Brenna'] });
  expect(game.restOfRound()).toEqual(['Ivo', 'Brenna']);
});

test('nobody is skipped when the actor has left, or is moved later', () => {
  const game = battle();
  game.next();
  game.do('leave', { who: 'Mara' });
  game.do('turn-order', { order: ['Bandit', 'Ivo', 'Brenna'] });
  expect(game.next()).toBe('Bandit');
  game.do('turn-order', { order: ['Ivo', 'Brenna', 'Bandit'] });
  expect(game.restOfRound()).toEqual(['Ivo', 'Brenna']);
  game.do('join', { who: 'Mara', side: 'party' });
  expect(game.order()).toEqual(['Mara', 'Ivo', 'Brenna', 'Bandit']);
});

test('a foe who is given a sheet keeps its place and the turn that it has taken', () => {
  const game = battle();
  expect([game.next(), game.next()]).toEqual(['Mara', 'Bandit']);
  game.do('add', { name: 'Bandit', npc: true });
  game.do('join', { who: 'Bandit', side: 'foes' });
  expect(game.restOfRound()).toEqual(['Ivo', 'Brenna']);
  expect(game.restOfRound()).toEqual(['Mara', 'Bandit', 'Ivo', 'Brenna']);
});

test('nobody can be renamed after a foe in the order, since the order could not tell them apart', () => {
  expect(battle().refusal('rename', { who: 'Ivo', name: 'bandit' })).toContain('already called Bandit');
});

test('under any edits, joins and leaves, everyone who stays acts exactly once a round', () => {
  const who = fc.constantFrom(...HEROES);
  const anyone = fc.constantFrom(...HEROES, 'Bandit', 'Wolf');
  const initiative = fc.integer({ min: 1, max: 20 });
  const step = (name, fields) => fc.record({ do: fc.constant(name), ...fields });
  const event = fc.oneof(
    { weight: 8, arbitrary: fc.constant('next') },
    step('turn-order', { order: fc.shuffledSubarray([...HEROES, 'Bandit', 'Wolf']) }),
    step('turn-order', { initiatives: fc.dictionary(anyone, fc.option(initiative)) }),
    step('join', { who, side: fc.constant('party'), initiative: fc.option(initiative, { nil: undefined }) }),
    ...['leave', 'kill', 'revive', 'shelve', 'unshelve'].map((name) => step(name, { who })),
    fc.constantFrom({ do: 'turn-end' }, { do: 'phase-end' }, { do: 'remove', who: 'Brenna' }),
  );

  let rounds = 0;
  const check = (events) => {
    const game = battle();
    // Read from the stored state, and not from the order that is under test.
    const present = () => {
      const { scene, characters } = game.campaign.state;
      const foes = scene.encounter.order
        .map(({ combatant }) => combatant)
        .filter((each) => typeof each === 'string');
      return [...characters.filter(({ side, killed }) => side && !killed).map(({ name }) => name), ...foes];
    };
    let acted = [];
    for (const each of events) {
      if (each !== 'next') {
        try {
          game.campaign.submit(each);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        continue;
      }
      const name = game.next();
      if (name) {
        expect(acted).not.toContain(name);
        expect(present()).toContain(name);
        acted.push(name);
      } else {
        expect(acted).toEqual(expect.arrayContaining(present()));
        acted = [];
        rounds++;
      }
    }
  };
  fc.assert(fc.property(fc.array(event, { maxLength: 60, size: 'max' }), check), {
    seed: 2017,
    numRuns: 300,
  });
  expect(rounds).toBeGreaterThan(300);
});
