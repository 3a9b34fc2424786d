import { type Graph, WITHIN_ROUND } from '../explore/graph.ts';
import { grown } from '../explore/interning/tuples.ts';
import { MOST_WORK, TooLarge } from '../limits.ts';
import type { Components } from './components.ts';
import { eliminate, iterate, substitute } from './linear.ts';

/** The matrix of this many heads takes 50 MB. A larger component is iterated instead. */
const MOST_FACTORED = 2500;

/**
 * One strongly connected component at a time, renumbered from 0 with its heads first. Within a round nothing
 * loops, so the linear system needs only the heads. The arrays are reused: a chain can have 100,000 tiny cycles.
 */
export class Cycle {
  size = 0;
  heads = 0;
  /** What flows into each node. `settle` turns it into what flows through each. */
  flow = new Float64Array(16);
  private readonly graph: Graph;
  private readonly components: Components;
  private readonly local: Int32Array;
  private firstEdge = new Int32Array(17);
  private target = new Int32Array(64);
  private chance = new Float64Array(64);
  private exit = new Float64Array(16);
  private scratch = new Float64Array(16);
  private returned = new Float64Array(16);
  private matrix = new Float64Array(16);
  private leaving = new Float64Array(16);
  private edges = 0;
  private work = 0;

  constructor(graph: Graph, components: Components) {
    this.graph = graph;
    this.components = components;
    this.local = new Int32Array(graph.size);
  }

  /** Takes up a component. Returns false if no edge leaves it. */
  load(component: number): boolean {
    const { graph, local } = this;
    const { of, nodes, starts } = this.components;
    const first = starts[component] as number;
    this.size = (starts[component + 1] as number) - first;
    if (this.size > this.flow.length) this.makeRoom();
    this.heads = 0;
    for (let index = 0; index < this.size; index++) {
      const node = nodes[first + index] as number;
      local[node] = index;
      if (graph.kind[node] !== WITHIN_ROUND) this.heads++;
    }

    const { firstEdge, endEdge, target, chance } = graph;
    let open = false;
    this.edges = 0;
    for (let index = 0; index < this.size; index++) {
      const node = nodes[first + index] as number;
      const end = endEdge[node] as number;
      let exit = 0;
      for (let edge = firstEdge[node] as number; edge < end; edge++) {
        const to = target[edge] as number;
        if (of[to] === component) this.addEdge(local[to] as number, chance[edge] as number);
        else exit += chance[edge] as number;
      }
      open ||= exit > 0;
      this.exit[index] = exit;
      this.firstEdge[index + 1] = this.edges;
    }
    if (open && this.heads <= MOST_FACTORED) this.factor();
    return open;
  }

  settle(): void {
    const { flow, scratch, returned, heads, size } = this;
    // What enters in the middle of a round counts as entering at the heads that it goes on to.
    for (let index = 0; index < size; index++) scratch[index] = index < heads ? 0 : (flow[index] as number);
    this.playRound(scratch, heads);
    for (let head = 0; head < heads; head++) (flow[head] as number) += returned[head] as number;

    if (heads <= MOST_FACTORED) substitute(this.matrix, flow, heads);
    else flow.set(iterate(flow.slice(0, heads), (visits) => this.roundFrom(visits)));
    this.playRound(flow, 0);
  }

  private addEdge(to: number, chance: number): void {
    if (this.edges === this.target.length) {
      this.target = grown(this.target);
      this.chance = grown(this.chance);
    }
    this.target[this.edges] = to;
    this.chance[this.edges++] = chance;
  }

  /** Carries `mass` through one round, starting at the node `from`. What comes back to the heads is in `returned`. */
  private playRound(mass: Float64Array, from: number): void {
    const { firstEdge, target, chance, returned, heads, size } = this;
    for (let head = 0; head < heads; head++) returned[head] = 0;
    for (let index = from; index < size; index++) {
      const here = mass[index] as number;
      if (here === 0) continue;
      for (let edge = firstEdge[index] as number, end = firstEdge[index + 1] as number; edge < end; edge++) {
        const to = target[edge] as number;
        ((to < heads ? returned : mass)[to] as number) += here * (chance[edge] as number);
      }
    }
  }

  private roundFrom(visits: Float64Array): Float64Array {
    this.work += (this.firstEdge[this.size] as number) + 40 * this.heads;
    if (this.work > 4 * MOST_WORK) throw new TooLarge('work', 4 * MOST_WORK);
    this.scratch.fill(0, 0, this.size).set(visits);
    this.playRound(this.scratch, 0);
    return this.returned.slice(0, this.heads);
  }

  private factor(): void {
    const { scratch, returned, exit, leaving, heads, size } = this;
    if (heads * heads > this.matrix.length) this.matrix = new Float64Array(heads * heads);
    const { matrix } = this;
    for (let head = 0; head < heads; head++) {
      for (let index = 0; index < size; index++) scratch[index] = index === head ? 1 : 0;
      this.playRound(scratch, head);
      let left = 0;
      for (let index = head; index < size; index++)
        left += (scratch[index] as number) * (exit[index] as number);
      leaving[head] = left;
      for (let to = 0; to < heads; to++) matrix[head * heads + to] = returned[to] as number;
    }
    eliminate(matrix, leaving, heads);
  }

  private makeRoom(): void {
    const room = 2 * this.size;
    this.flow = new Float64Array(room);
    this.exit = new Float64Array(room);
    this.scratch = new Float64Array(room);
    this.returned = new Float64Array(room);
    this.leaving = new Float64Array(room);
    this.firstEdge = new Int32Array(room + 1);
  }
}
