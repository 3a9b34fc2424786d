import { type Graph, HEAD } from '../explore/graph.ts';
import { type Components, componentsOf } from './components.ts';
import { Cycle } from './cycle.ts';

/** Columns of a flow: visits, then rounds begun, then one for each count. */
export const VISITS = 0;
export const ROUNDS = 1;
export const FIRST_COUNT = 2;

/** Whether a round that is begun at a head adds to a column. */
export function addsTo(column: number, { detail }: Graph, head: number): boolean {
  return column === ROUNDS || ((detail[head] as number) >> (column - FIRST_COUNT)) % 2 === 1;
}

const ALL_SETTLED = -2;

/**
 * What passes through each node of a chain that has no limit on rounds, over the whole of a run. Every column obeys
 * x = b + xP, each with its own inflow b. Components are solved one at a time, upstream first.
 */
export class Flow {
  readonly columns: number;
  /** `columns` numbers to a node. At an end, VISITS is the chance of ending there, and any other that times its mean. */
  readonly through: Float64Array;
  /** The chance of entering a cycle that has no way out, and the nodes of those cycles. */
  endless = 0;
  readonly trapped: Uint8Array;
  private readonly components: Components;
  private readonly graph: Graph;
  private readonly cycle: Cycle;
  /** For each node of a loop, the chance of coming back to its head, and of leaving it first. */
  private readonly returns: Float64Array;
  private readonly leaves: Float64Array;

  constructor(graph: Graph, counts: number) {
    this.graph = graph;
    this.columns = FIRST_COUNT + counts;
    this.components = componentsOf(graph);
    this.cycle = new Cycle(graph, this.components);
    this.through = new Float64Array(graph.size * this.columns);
    this.returns = new Float64Array(graph.size);
    this.leaves = new Float64Array(graph.size);
    this.trapped = new Uint8Array(graph.size);
    this.through[VISITS] = 1;
    for (let component = this.components.count - 1; component >= 0; component--) this.solve(component);
  }

  private solve(component: number): void {
    const { nodes, starts } = this.components;
    const first = starts[component] as number;
    const end = starts[component + 1] as number;
    const { kind } = this.graph;
    // Heads come first in a component, and only one with a head can be a cycle.
    const head = kind[nodes[first] as number] === HEAD ? (nodes[first] as number) : -1;
    const oneHead = end === first + 1 || kind[nodes[first + 1] as number] !== HEAD;
    if (head >= 0 && !(oneHead ? this.loop(first, end, component) : this.circulate(first, component))) {
      this.trap(nodes.subarray(first, end));
      return;
    }
    for (let index = first; index < end; index++)
      this.sendOn(nodes[index] as number, component, oneHead ? head : ALL_SETTLED);
  }

  /**
   * The commonest cycle is a round that can change nothing, and has one head. Its visits are what reaches it,
   * over the chance that a round leaves. Returns false if none does.
   */
  private loop(first: number, end: number, component: number): boolean {
    const { graph, through, columns, returns, leaves } = this;
    const { of, nodes } = this.components;
    const { target, chance } = graph;
    const head = nodes[first] as number;
    for (let index = end - 1; index >= first; index--) {
      const node = nodes[index] as number;
      const last = graph.endEdge[node] as number;
      let back = 0;
      let away = 0;
      for (let edge = graph.firstEdge[node] as number; edge < last; edge++) {
        const to = target[edge] as number;
        const share = chance[edge] as number;
        if (of[to] !== component) away += share;
        else if (to === head) back += share;
        else {
          back += share * (returns[to] as number);
          away += share * (leaves[to] as number);
        }
      }
      returns[node] = back;
      leaves[node] = away;
    }
    if (leaves[head] === 0) return false;

    for (let column = 0; column < columns; column++) {
      const grows = column !== VISITS && addsTo(column, graph, head);
      let inflow =
        (through[head * columns + column] as number) + (grows ? (through[head * columns] as number) : 0);
      for (let index = first + 1; index < end; index++) {
        const node = nodes[index] as number;
        inflow += (through[node * columns + column] as number) * (returns[node] as number);
      }
      through[head * columns + column] = inflow / (leaves[head] as number);
    }
    return true;
  }

  private trap(nodes: Int32Array): void {
    for (const node of nodes) {
      this.endless += this.through[node * this.columns] as number;
      this.trapped[node] = 1;
    }
  }

  /** Turns what flows into a cycle's nodes into what flows through them. Returns false if nothing can leave. */
  private circulate(first: number, component: number): boolean {
    const { graph, cycle, through, columns } = this;
    if (!cycle.load(component)) return false;
    const { flow, heads, size } = cycle;
    const nodes = this.components.nodes.subarray(first, first + size);
    for (let column = 0; column < columns; column++) {
      nodes.forEach((node, index) => {
        const grows = column !== VISITS && index < heads && addsTo(column, graph, node);
        flow[index] =
          (through[node * columns + column] as number) + (grows ? (through[node * columns] as number) : 0);
      });
      cycle.settle();
      nodes.forEach((node, index) => {
        through[node * columns + column] = flow[index] as number;
      });
    }
    return true;
  }

  /** Passes a node's flow along its edges, but not to what is settled already: one head, or its whole component. */
  private sendOn(node: number, component: number, settled: number): void {
    const { graph, through, columns } = this;
    const { target, chance } = graph;
    const { of } = this.components;
    const from = node * columns;
    const visits = through[from + VISITS] as number;
    const rounds = through[from + ROUNDS] as number;
    const end = graph.endEdge[node] as number;
    for (let edge = graph.firstEdge[node] as number; edge < end; edge++) {
      if (settled === ALL_SETTLED ? of[target[edge] as number] === component : target[edge] === settled)
        continue;
      const to = (target[edge] as number) * columns;
      const share = chance[edge] as number;
      (through[to + VISITS] as number) += share * visits;
      (through[to + ROUNDS] as number) += share * rounds;
      for (let column = FIRST_COUNT; column < columns; column++)
        (through[to + column] as number) += share * (through[from + column] as number);
    }
  }
}
