import { grown, TupleInterner } from './interning/tuples.ts';

/** A state of one character with one sheet: its position, what the engine knows of them, and the sheet. */
const LONE_WIDTH = 3;
/** Each costs four bytes for every sheet. */
const INDEXED_POSITIONS = 32;

/** Which node each state has, and which state each node. Node 0 is the start, and has none. */
export class Nodes {
  private readonly hashed = new TupleInterner();
  private byHashed = new Int32Array(64);
  /** The commonest question is about one sheet and has few positions. Then the two find a node with no hashing. */
  private readonly bySheet: Int32Array[] = new Array(INDEXED_POSITIONS).fill(new Int32Array(0));
  private states = new Int32Array(256);

  /** The node of `state`, whose first item is its position, or 0 if it has none yet. */
  find(state: Int32Array): number {
    const lone = isLone(state);
    const nodes = lone ? (this.bySheet[state[0] as number] as Int32Array) : this.byHashed;
    const index = lone ? (state[2] as number) : this.hashed.idOf(state, state.length);
    return index < nodes.length ? (nodes[index] as number) : 0;
  }

  /** Gives a node to the state that `find` has just missed. Several states may share one. */
  assign(state: Int32Array, node: number): void {
    const position = state[0] as number;
    if (isLone(state))
      this.bySheet[position] = withItem(this.bySheet[position] as Int32Array, state[2] as number, node);
    else this.byHashed = withItem(this.byHashed, this.hashed.size - 1, node);
  }

  write(node: number, state: Int32Array): void {
    const width = state.length;
    if ((node + 1) * width > this.states.length) this.states = grown(this.states, (node + 1) * width);
    const { states } = this;
    for (let index = 0; index < width; index++) states[node * width + index] = state[index] as number;
  }

  read(node: number, state: Int32Array): void {
    const { states } = this;
    const width = state.length;
    for (let index = 0; index < width; index++) state[index] = states[node * width + index] as number;
  }
}

function isLone(state: Int32Array): boolean {
  return state.length === LONE_WIDTH && state[1] === 0 && (state[0] as number) < INDEXED_POSITIONS;
}

function withItem<T extends Int32Array>(array: T, index: number, item: number): T {
  const roomy = index < array.length ? array : grown(array, index + 256);
  roomy[index] = item;
  return roomy;
}
