import { MemoryLedger } from '../../src/campaign/memory.ts';
import { Campaign, DieNeeded } from '../../src/index.ts';

export const campaignAt = (state, rules) =>
  new Campaign(rules, new MemoryLedger({ seq: 0, lastId: state.characters.length, state }));

/** Every state that real play makes of the steps, face by face, with its chance. It shares no code with the solver. */
export function byPlay(steps, from, rules, chooserAt = (_state) => undefined) {
  return steps.reduce(
    (runs, { dice: given = [], ...step }) => {
      const next = new Map();
      const play = (state, chance, dice) => {
        try {
          const after = campaignAt(state, rules).preview(step, { dice, chooser: chooserAt(state) }).state;
          const key = JSON.stringify(after);
          next.set(key, { state: after, chance: chance + (next.get(key)?.chance ?? 0) });
        } catch (error) {
          if (!(error instanceof DieNeeded)) throw error;
          for (let face = 1; face <= error.die.sides; face++)
            play(state, chance / error.die.sides, [...dice, face]);
        }
      };
      for (const { state, chance } of runs) play(state, chance, given);
      return [...next.values()];
    },
    [{ state: from, chance: 1 }],
  );
}
