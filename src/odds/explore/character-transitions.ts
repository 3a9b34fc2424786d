import { cached } from '../../engine/data.ts';
import type { Character } from '../../engine/state/state.ts';
import type { CharacterCodec } from './character-codec.ts';

type Arrive<Position, What> = (at: Position, what: What, chance: number) => void;

interface Outcome<Position> {
  readonly at: Position;
  /** The character's part of the next state. */
  readonly part: Int32Array;
  chance: number;
}

/**
 * One move on a whole character, which `run` takes down every branch. Among several characters the same one comes by in
 * many states (`recurs`), so what the move makes of them is remembered.
 */
export function characterTransitions<Position extends { readonly id: number }>(
  codec: CharacterCodec,
  recurs: boolean,
  run: (character: Character, arrive: Arrive<Position, Character>) => void,
): (state: Int32Array, arrive: Arrive<Position, Int32Array>) => void {
  const [from, to] = [codec.offset, codec.offset + 1 + codec.sheets.length];
  const known = new Map<string, Outcome<Position>[]>();
  const outcomesOf = (state: Int32Array): Outcome<Position>[] => {
    const [merged, after] = [new Map<string, Outcome<Position>>(), state.slice()];
    run(codec.decode(state), (at, character, chance) => {
      codec.encode(character, after);
      const part = after.slice(from, to);
      cached(merged, `${at.id} ${part}`, () => ({ at, part, chance: 0 })).chance += chance;
    });
    return [...merged.values()];
  };

  return (state, arrive) => {
    const after = state.slice();
    if (!recurs) {
      run(codec.decode(state), (at, character, chance) => {
        codec.encode(character, after);
        arrive(at, after, chance);
      });
      return;
    }
    for (const { at, part, chance } of cached(known, state.subarray(from, to).join(), () =>
      outcomesOf(state),
    )) {
      after.set(part, from);
      arrive(at, after, chance);
    }
  };
}
