import { MOST_STATES, TooLarge } from '../limits.ts';
import { grown } from './interning/tuples.ts';

/** What happens at a node. A head is a state between rounds; every cycle passes through one. */
export const WITHIN_ROUND = 0;
export const HEAD = 1;
/** A head at which the run is over. It has no edges. */
export const END = 2;

/** A Markov chain in flat arrays. Node 0 is the start. It knows nothing of sheets or steps. */
export class Graph {
  size = 0;
  kind = new Uint8Array(64);
  /** For a head, a bit for each count that a round begun there adds to. For an end, the index of its `until`, or −1. */
  detail = new Int32Array(64);
  /** Edges lead to a higher rank, or to a head. */
  rank = new Int32Array(64);
  /** A node's edges are those from `firstEdge` up to `endEdge`. */
  firstEdge = new Int32Array(64);
  endEdge = new Int32Array(64);

  edges = 0;
  target = new Int32Array(256);
  chance = new Float64Array(256);
  /** For each node, one past the latest edge that leads to it. */
  private latestInto = new Int32Array(64);
  private from = 0;

  addNode(kind: number, rank: number, detail: number): number {
    const node = this.size++;
    if (node >= MOST_STATES) throw new TooLarge('states', MOST_STATES);
    if (node === this.kind.length) this.makeRoom();
    this.kind[node] = kind;
    this.rank[node] = rank;
    this.detail[node] = detail;
    return node;
  }

  /** The edges that are added until `close` leave `node`. */
  open(node: number): void {
    this.from = this.edges;
    this.firstEdge[node] = this.edges;
  }

  addEdge(to: number, chance: number): void {
    const latest = this.latestInto[to] as number;
    if (latest > this.from) {
      (this.chance[latest - 1] as number) += chance;
      return;
    }
    if (this.edges === this.target.length) {
      this.target = grown(this.target);
      this.chance = grown(this.chance);
    }
    this.target[this.edges] = to;
    this.chance[this.edges] = chance;
    this.latestInto[to] = ++this.edges;
  }

  close(node: number): void {
    this.endEdge[node] = this.edges;
  }

  private makeRoom(): void {
    this.kind = grown(this.kind);
    this.detail = grown(this.detail);
    this.rank = grown(this.rank);
    this.firstEdge = grown(this.firstEdge);
    this.endEdge = grown(this.endEdge);
    this.latestInto = grown(this.latestInto);
  }
}
