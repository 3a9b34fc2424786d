import { TupleInterner } from '../explore/interning/tuples.ts';
import type { CharacterStates } from '../interned/characters.ts';

/** Past this many slots, all is forgotten. */
const MOST_SLOTS = 8_000_000;
const ROW_WEIGHT = 50;
const LONGEST_ROW = 4096;

/**
 * The nodes that states have come to. All the outcomes of one blow differ in one character, so states that differ only
 * there share a row, which that character's id indexes. One hash then serves them all.
 */
export class Rows {
  private keys = new TupleInterner();
  private rows: Int32Array[] = [];
  private slots = 0;

  /** A slot is 0 until it is given a node. The row may be too short for an id. */
  along({ place, size }: CharacterStates, state: Int32Array): Int32Array {
    if (this.slots > MOST_SLOTS) {
      this.keys = new TupleInterner();
      this.rows = [];
      this.slots = 0;
    }
    const code = state[place] as number;
    state[place] = 0;
    const id = this.keys.idOf(state, state.length);
    state[place] = code;
    if (id === this.rows.length) {
      const length = Math.min(size, LONGEST_ROW);
      this.slots += ROW_WEIGHT + length;
      this.rows.push(new Int32Array(length));
    }
    return this.rows[id] as Int32Array;
  }
}
