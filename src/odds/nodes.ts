import { grown, Tuples } from './tuples.ts';

/** A state of one character with one sheet: its stop, what the engine knows of them, and the sheet. */
const LONE_WIDTH = 3;
const INDEXED_STOPS = 4;

/** Which node each state has, and which state each node. Node 0 is the start, and has none. */
export class Nodes {
  private readonly hashed = new Tuples();
  private byHashed = new Int32Array(64);
  /** The commonest question is about one sheet and has few stops. Then the two find a node with no hashing. */
  private byPlace = new Int32Array(256);
  private states = new Int32Array(256);

  /** The node of `state`, whose first item is its stop, or 0 if it has none yet. */
  find(state: Int32Array): number {
    const place = placeOf(state);
    if (place >= 0) return place < this.byPlace.length ? (this.byPlace[place] as number) : 0;
    const id = this.hashed.idOf(state, state.length);
    return id < this.byHashed.length ? (this.byHashed[id] as number) : 0;
  }

  /** Gives a node to the state that `find` has just missed. Several states may share one. */
  assign(state: Int32Array, node: number): void {
    const place = placeOf(state);
    if (place >= 0) {
      if (place >= this.byPlace.length) this.byPlace = grown(this.byPlace, 4 * place);
      this.byPlace[place] = node;
    } else {
      const id = this.hashed.size - 1;
      if (id >= this.byHashed.length) this.byHashed = grown(this.byHashed, 4 * id);
      this.byHashed[id] = node;
    }
  }

  write(node: number, state: Int32Array): void {
    const width = state.length;
    if ((node + 1) * width > this.states.length) this.states = grown(this.states, 4 * (node + 1) * width);
    const { states } = this;
    for (let index = 0; index < width; index++) states[node * width + index] = state[index] as number;
  }

  read(node: number, state: Int32Array): void {
    const { states } = this;
    const width = state.length;
    for (let index = 0; index < width; index++) state[index] = states[node * width + index] as number;
  }
}

function placeOf(state: Int32Array): number {
  const stop = state[0] as number;
  const lone = state.length === LONE_WIDTH && state[1] === 0 && stop < INDEXED_STOPS;
  return lone ? (state[2] as number) * INDEXED_STOPS + stop : -1;
}
