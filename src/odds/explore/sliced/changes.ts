import { grown, TupleInterner } from '../interning/tuples.ts';
import type { Row } from './rows.ts';

/** A change is the bits of a row that it flips, and the stage that it leads to. So it applies to any row that is alike in those fields. */
export class Changes {
  private readonly known = new TupleInterner();
  private readonly change: Int32Array;

  constructor(width: number) {
    this.change = new Int32Array(width + 1);
    // So that `NO_CHANGE` is the first.
    this.known.idOf(this.change, width + 1);
  }

  /** The number of the change that makes one row into another. */
  between(before: Row, after: Row, stage: number): number {
    const { change } = this;
    for (let word = 0; word < before.length; word++)
      change[word] = (before[word] as number) ^ (after[word] as number);
    change[before.length] = stage;
    return this.known.idOf(change, change.length);
  }

  /** Writes the changed row, and returns the stage. */
  apply(id: number, before: Row, after: Row): number {
    // Changes are all of one length, so each is found without a copy.
    const { items } = this.known;
    const start = id * this.change.length;
    for (let word = 0; word < before.length; word++)
      after[word] = (before[word] as number) ^ (items[start + word] as number);
    return items[start + before.length] as number;
  }
}

/** Changes by their numbers, and their chances in the same order. */
export interface Spread {
  readonly changes: readonly number[];
  readonly chances: readonly number[];
}

/** It flips nothing, and ends the rule. */
export const NO_CHANGE: Spread = { changes: [0], chances: [1] };

/** Adds up the chance of each change. Those that are taken start again from nothing. */
export class Tally {
  private chances = new Float64Array(64);

  /** A change that is new is added to `list`. */
  add(change: number, chance: number, list: number[]): void {
    if (change >= this.chances.length) this.chances = grown(this.chances, change + 1);
    if (this.chances[change] === 0) list.push(change);
    (this.chances[change] as number) += chance;
  }

  take(changes: readonly number[]): Spread {
    const chances: number[] = [];
    for (const change of changes) {
      chances.push(this.chances[change] as number);
      this.chances[change] = 0;
    }
    return { changes, chances };
  }
}
