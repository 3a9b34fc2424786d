import { MemoryLedger } from '../../src/campaign/memory.ts';
import { Campaign, DieNeeded } from '../../src/index.ts';

export const campaignAt = (state, rules) =>
  new Campaign(rules, new MemoryLedger({ seq: 0, lastId: state.characters.length, state }));

/** Exploding dice have no last face, so runs under this chance are left out. */
const NEGLIGIBLE = 1e-13;

/** Every state that `play(state, dice)` makes of these runs, face by face, with its chance. */
export function everyFace(runs, play, given = []) {
  const next = new Map();
  const follow = (state, chance, dice) => {
    try {
      const after = play(state, dice);
      const key = JSON.stringify(after);
      next.set(key, { state: after, chance: chance + (next.get(key)?.chance ?? 0) });
    } catch (error) {
      if (!(error instanceof DieNeeded)) throw error;
      const { sides, fudge } = error.die;
      const faces = fudge ? [-1, 0, 1] : Array.from({ length: sides }, (_, index) => index + 1);
      if (chance > NEGLIGIBLE) for (const face of faces) follow(state, chance / sides, [...dice, face]);
    }
  };
  for (const { state, chance } of runs) follow(state, chance, given);
  return [...next.values()];
}

/** Every state that real play makes of the steps. It shares no code with the solver, and merges by no key. */
export function byPlay(steps, from, rules, chooserAt = (_state) => undefined) {
  return steps.reduce(
    (runs, { dice: given, ...step }) =>
      everyFace(
        runs,
        (state, dice) => campaignAt(state, rules).preview(step, { dice, chooser: chooserAt(state) }).state,
        given,
      ),
    [{ state: from, chance: 1 }],
  );
}
