import { END, type Graph, WITHIN_ROUND } from '../explore/graph.ts';
import { addsTo, ROUNDS } from './flow.ts';

/** Mass this small cannot reach the ninth decimal place even a million times over, and is slow to multiply. */
const NEGLIGIBLE = 1e-30;

/** Once one node in so many is waiting, it pays to look through them all. */
const CROWDED = 32;

/** A chain's distribution after `round` rounds, when all of its mass stands at `heads`. */
export class StateDistribution {
  round = 0;
  /** The nodes at which runs stand now. Those that are ends hold only the runs that ended in this very round. */
  heads: number[] = [];
  /** `columns` numbers to a node, as in a flow. Within a round it is scratch. */
  readonly mass: Float64Array;
  /** The visits to each node so far. */
  readonly visits: Float64Array;
  readonly columns: number;
  /** Branches that have been added up. */
  work = 0;
  private readonly graph: Graph;
  private readonly trapped: Uint8Array | undefined;
  /** The nodes with mass, by rank. */
  private readonly waiting: number[][] = [];
  private readonly listed: Uint8Array;

  /** Mass that reaches a `trapped` node is dropped. */
  constructor(graph: Graph, columns: number, trapped?: Uint8Array) {
    this.graph = graph;
    this.columns = columns;
    this.trapped = trapped;
    this.mass = new Float64Array(graph.size * columns);
    this.visits = new Float64Array(graph.size);
    this.listed = new Uint8Array(graph.size);
    this.spread(0, Float64Array.of(1, ...new Array(columns - 1).fill(0)), 0);
    this.finishRound();
  }

  /** The mass at the heads that are ends, or at those that are not. */
  massAt(ended: boolean): number {
    let total = 0;
    for (const head of this.heads)
      if ((this.graph.kind[head] === END) === ended) total += this.mass[head * this.columns] as number;
    return total;
  }

  advance(): void {
    const { graph, mass, columns, heads } = this;
    // Lifted off first, because a round of one move leads from a head straight to a head.
    const lifted = new Float64Array(heads.length * columns);
    for (let index = 0; index < heads.length; index++) {
      const head = heads[index] as number;
      const visits = mass[head * columns] as number;
      for (let column = 0; column < columns; column++) {
        const grows = column >= ROUNDS && addsTo(column, graph, head);
        lifted[index * columns + column] = (mass[head * columns + column] as number) + (grows ? visits : 0);
        mass[head * columns + column] = 0;
      }
      this.listed[head] = 0;
    }
    this.heads = [];
    for (let index = 0; index < heads.length; index++)
      this.spread(heads[index] as number, lifted, index * columns);
    this.finishRound();
    this.round++;
  }

  private finishRound(): void {
    const { waiting, mass, columns, listed } = this;
    for (let rank = 0; rank < waiting.length; rank++) {
      const nodes = waiting[rank];
      if (!nodes) continue;
      if (nodes.length * CROWDED > listed.length) this.putInOrder(nodes, rank);
      for (let index = 0; index < nodes.length; index++) {
        const node = nodes[index] as number;
        this.spread(node, mass, node * columns);
        for (let column = 0; column < columns; column++) mass[node * columns + column] = 0;
        listed[node] = 0;
      }
      nodes.length = 0;
    }
    this.work += waiting.length + 10;
  }

  /** Their edges lie in that order, and reading them so is several times faster than hopping among them. */
  private putInOrder(nodes: number[], rank: number): void {
    const { listed } = this;
    const { rank: ranks, kind } = this.graph;
    for (let node = 0, nth = 0; nth < nodes.length; node++)
      if (listed[node] === 1 && ranks[node] === rank && kind[node] === WITHIN_ROUND) nodes[nth++] = node;
  }

  private spread(node: number, from: Float64Array, at: number): void {
    const { graph, mass, columns, listed } = this;
    const here = from[at] as number;
    if (here < NEGLIGIBLE || this.trapped?.[node]) return;
    (this.visits[node] as number) += here;
    const { target, chance } = graph;
    const first = graph.firstEdge[node] as number;
    const end = graph.endEdge[node] as number;
    this.work += end - first;
    for (let edge = first; edge < end; edge++) {
      const to = target[edge] as number;
      const before = mass[to * columns] as number;
      mass[to * columns] = before + here * (chance[edge] as number);
      // A node with mass is listed already, which spares most edges a second read from memory.
      if (before === 0 && listed[to] === 0) this.list(to);
    }
    for (let column = 1; column < columns; column++) {
      const there = from[at + column] as number;
      for (let edge = first; edge < end; edge++)
        (mass[(target[edge] as number) * columns + column] as number) += there * (chance[edge] as number);
    }
  }

  private list(node: number): void {
    const rank = this.graph.rank[node] as number;
    this.listed[node] = 1;
    if (this.graph.kind[node] !== WITHIN_ROUND) this.heads.push(node);
    else if (this.waiting[rank]) this.waiting[rank].push(node);
    else this.waiting[rank] = [node];
  }
}
