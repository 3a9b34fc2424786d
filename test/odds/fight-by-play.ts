/** A fight as a GM would run it, through `Campaign` and the statuses. It shares no code with the odds, and merges by no key. */
import { valueAt } from '../../src/engine/data.ts';
import { DieNeeded, Refusal } from '../../src/index.ts';
import { campaignAt } from './by-play.ts';

export class TooLong extends Error {}

const isDying = ({ dead, wounds, dcc }) => !dead && (wounds?.life === 'dying' || dcc?.life === 'bleeding');
const isOut = ({ trauma }) => trauma?.degree === 6 || trauma?.nerve === 'fleeing';
const isStanding = (status) => !status.dead && !isDying(status) && !isOut(status);
const isUnable = ({ wounds, trauma }) => wounds?.shock || trauma?.nerve === 'stunned';

export function fieldOf(status, field) {
  if (field === 'standing') return isStanding(status);
  return field === 'dying' ? isDying(status) : valueAt(status, field.split('.'));
}

/** Every way that the fight can end: `{ chance, rounds, winner, sides }`, where a side is its members' statuses. */
export function fightByPlay({ steps, fight, rounds }, from, rules, budget = 4000) {
  let left = budget;
  const statuses = new WeakMap();
  const statusIn = (state) =>
    statuses.get(state) ?? statuses.set(state, campaignAt(state, rules).status()).get(state);
  const sideOf = ({ npc }) => (npc ? 'foes' : 'party');
  const members = (side) => from.characters.filter((each) => sideOf(each) === side).map(({ name }) => name);
  const standing = (state, side) => members(side).filter((name) => isStanding(statusIn(state)[name]));

  /** A check has two outcomes, so its lowest and highest face stand for the rest. */
  const take = (step, { state, chance }, dice = []) => {
    if (left-- < 0) throw new TooLong();
    try {
      return [{ state: campaignAt(state, rules).preview(step, { dice }).state, chance }];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!(error instanceof DieNeeded)) return [{ state, chance }];
      const { sides, target } = error.die;
      const faces =
        target === undefined
          ? Array.from({ length: sides }, (_, index) => [index + 1, 1])
          : [
              [1, target],
              [sides, sides - target],
            ].filter(([, ways]) => ways > 0);
      return faces.flatMap(([face, ways]) =>
        take(step, { state, chance: (chance * ways) / sides }, [...dice, face]),
      );
    }
  };

  const act = (actor, run) => {
    const all = statusIn(run.state);
    const own = all[actor.name];
    const entry = fight.find(
      ({ by, if: test }) =>
        [sideOf(actor), actor.name].includes(by) && (!test || fieldOf(own, test.field) <= test.atMost),
    );
    if (!entry || !isStanding(own) || isUnable(own)) return [run];
    const { by: _, if: __, target, chance, ...step } = entry;
    const enemies = standing(run.state, actor.npc ? 'party' : 'foes');
    const allies = members(sideOf(actor)).filter((name) => isStanding(all[name]) || isDying(all[name]));
    const weakest = (target.among ? allies : enemies).toSorted(
      (a, b) => fieldOf(all[a], target.weakest ?? 'dead') - fieldOf(all[b], target.weakest ?? 'dead'),
    );
    const targets =
      { first: enemies.slice(0, 1), random: enemies, self: [actor.name] }[target] ?? weakest.slice(0, 1);
    return [
      { ...run, chance: run.chance * (1 - chance) },
      ...targets.flatMap((who) =>
        take({ ...step, who }, { ...run, chance: (run.chance * chance) / targets.length }),
      ),
    ].filter(({ chance }) => chance > 0);
  };

  const over = [];
  let round = 0;
  const finish = ({ state, chance }) => {
    const [winner, rival] = ['party', 'foes'].filter((side) => standing(state, side).length > 0);
    const sides = Object.fromEntries(
      ['party', 'foes'].map((side) => [side, members(side).map((name) => statusIn(state)[name])]),
    );
    over.push({ chance, rounds: round, winner: rival ? null : (winner ?? null), sides });
  };
  const merged = (runs) => {
    const byState = new Map();
    for (const { state, chance } of runs) {
      const key = JSON.stringify(state);
      byState.set(key, { state, chance: chance + (byState.get(key)?.chance ?? 0) });
    }
    return [...byState.values()];
  };
  const goingOn = (runs) =>
    merged(runs).filter(
      (run) => ['party', 'foes'].every((side) => standing(run.state, side).length > 0) || finish(run),
    );

  const named = fight.flatMap(({ by }) =>
    from.characters.filter((each) => [sideOf(each), each.name].includes(by)),
  );
  const order = [...new Set([...named, ...from.characters])];
  let runs = goingOn(
    steps.reduce((now, step) => now.flatMap((run) => take(step, run)), [{ state: from, chance: 1 }]),
  );
  const all = (change) => {
    runs = goingOn(runs.flatMap(change));
  };
  for (round = 1; round <= rounds; round++) {
    if (round > 1) all((run) => take({ do: 'round-start' }, run));
    for (const actor of order) {
      all((run) => take({ do: 'turn-start', who: actor.name }, run));
      all((run) => act(actor, run));
    }
    all((run) => take({ do: 'turn-end' }, run));
  }
  round = rounds;
  runs.forEach(finish);
  return over;
}
