import type { Branches } from '../explore/branches.ts';
import { type CharacterStates, FLAG_BITS } from './characters.ts';
import type { InternedMove } from './moves.ts';

/** The states that an effect can leave someone in, by code, with their chances. */
export interface Spread {
  readonly codes: readonly number[];
  readonly chances: readonly number[];
}

/** The moves of an effect, for one value of the step's amounts. */
export interface Way {
  readonly chance: number;
  readonly moves: readonly InternedMove[];
}

const NONE = new Int32Array(0);

/** All that one step does to one character. Steps that do the same to someone share one. */
export class Effect {
  readonly who: number;
  readonly states: CharacterStates;
  readonly ways: readonly Way[];
  /** For the simulator: by state, its slot in the `AliasTables`. */
  slots = NONE;
  private known: (Spread | undefined)[] = [];
  private standsFor: readonly number[] = [];

  constructor(states: CharacterStates, ways: readonly Way[]) {
    this.who = states.place;
    this.states = states;
    this.ways = ways;
  }

  /** Where it takes one state, remembered. */
  from(code: number, branches: Branches): Spread {
    const id = code >> FLAG_BITS;
    const known = this.known[id];
    if (known) return known;
    // With no holes, the list stays an array.
    while (this.known.length < id) this.known.push(undefined);
    this.known[id] = this.enumerate(code, branches);
    return this.known[id];
  }

  enumerate(code: number, branches: Branches): Spread {
    const [codes, chances]: [number[], number[]] = [[], []];
    for (const way of this.ways) {
      let now = new Map([[code, way.chance]]);
      for (const move of way.moves) {
        const next = new Map<number, number>();
        for (const [from, reached] of now)
          move.everyWay(from, branches, (to, chance) => next.set(to, (next.get(to) ?? 0) + reached * chance));
        now = next;
      }
      for (const [to, chance] of now) {
        codes.push(to);
        chances.push(chance);
      }
    }
    return this.merged({ codes, chances });
  }

  /** From now on, each state that it leads to is replaced with the one that `standsFor` has at its id. */
  merge(standsFor: readonly number[]): void {
    this.standsFor = standsFor;
    this.known = this.known.map((spread) => spread && this.merged(spread));
  }

  private merged({ codes, chances }: Spread): Spread {
    const sums = new Map<number, number>();
    codes.forEach((each, index) => {
      const code = this.standsFor[each >> FLAG_BITS] ?? each;
      sums.set(code, (sums.get(code) ?? 0) + (chances[index] as number));
    });
    return { codes: [...sums.keys()], chances: [...sums.values()] };
  }
}
