import { type Components, componentsOf } from './components.ts';
import { Cycle } from './cycle.ts';
import { type Graph, HEAD } from './graph.ts';

/** Columns of a flow: visits, then rounds begun, then one for each count. */
export const VISITS = 0;
export const ROUNDS = 1;
export const FIRST_COUNT = 2;

/**
 * What passes through each node of a chain, over the whole of a run, `columns` numbers to a node.
 * At an end, VISITS is the chance of ending there, and each other column is that chance times the column's mean.
 */
export interface Flow {
  readonly columns: number;
  readonly through: Float64Array;
  /** The chance of entering a cycle that has no way out, and the nodes of those cycles. */
  readonly endless: number;
  readonly trapped: Uint8Array;
}

/** Whether a round that is begun at a head adds to a column. */
export function addsTo(column: number, { detail }: Graph, head: number): boolean {
  return column === ROUNDS || ((detail[head] as number) >> (column - FIRST_COUNT)) % 2 === 1;
}

/**
 * Solves a chain that has no limit on rounds. Visits obey v = start + vP. A column that grows by r at each visit
 * obeys w = v∘r + wP: the same system with another inflow. Components are solved one at a time, upstream first.
 */
export function flowThrough(graph: Graph, counts: number): Flow {
  const solver = new FlowSolver(graph, FIRST_COUNT + counts);
  for (let component = solver.components.count - 1; component >= 0; component--) solver.solve(component);
  return solver;
}

class FlowSolver implements Flow {
  readonly columns: number;
  readonly through: Float64Array;
  readonly trapped: Uint8Array;
  endless = 0;
  readonly components: Components;
  private readonly graph: Graph;
  private readonly cycle: Cycle;

  constructor(graph: Graph, columns: number) {
    this.graph = graph;
    this.columns = columns;
    this.components = componentsOf(graph);
    this.cycle = new Cycle(graph, this.components);
    this.through = new Float64Array(graph.size * columns);
    this.trapped = new Uint8Array(graph.size);
    this.through[VISITS] = 1;
  }

  solve(component: number): void {
    const { nodes, starts } = this.components;
    const first = starts[component] as number;
    const end = starts[component + 1] as number;
    // Heads come first in a component, and only one with a head can be a cycle.
    if (this.graph.kind[nodes[first] as number] === HEAD) {
      if (!this.cycle.load(component)) {
        this.trap(nodes.subarray(first, end));
        return;
      }
      for (let column = 0; column < this.columns; column++) this.circulate(first, column);
    }
    for (let index = first; index < end; index++) this.sendOn(nodes[index] as number, component);
  }

  private trap(nodes: Int32Array): void {
    for (const node of nodes) {
      this.endless += this.through[node * this.columns] as number;
      this.trapped[node] = 1;
    }
  }

  /** Turns what flows into a cycle's nodes into what flows through them. */
  private circulate(first: number, column: number): void {
    const { graph, cycle, through, columns } = this;
    const { nodes } = this.components;
    const { flow, heads, size } = cycle;
    for (let index = 0; index < size; index++) {
      const node = nodes[first + index] as number;
      const grows = column !== VISITS && index < heads && addsTo(column, graph, node);
      flow[index] =
        (through[node * columns + column] as number) + (grows ? (through[node * columns] as number) : 0);
    }
    cycle.settle();
    for (let index = 0; index < size; index++)
      through[(nodes[first + index] as number) * columns + column] = flow[index] as number;
  }

  private sendOn(node: number, component: number): void {
    const { graph, through, columns } = this;
    const { target, chance } = graph;
    const { of } = this.components;
    const from = node * columns;
    const visits = through[from + VISITS] as number;
    const rounds = through[from + ROUNDS] as number;
    for (
      let edge = graph.firstEdge[node] as number, end = graph.endEdge[node] as number;
      edge < end;
      edge++
    ) {
      if (of[target[edge] as number] === component) continue;
      const to = (target[edge] as number) * columns;
      const share = chance[edge] as number;
      (through[to + VISITS] as number) += share * visits;
      (through[to + ROUNDS] as number) += share * rounds;
      for (let column = FIRST_COUNT; column < columns; column++)
        (through[to + column] as number) += share * (through[from + column] as number);
    }
  }
}
