import { componentsOf } from './components.ts';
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
export function addsTo(column: number, { counted }: Graph, head: number): boolean {
  return column === ROUNDS || ((counted[head] as number) >> (column - FIRST_COUNT)) % 2 === 1;
}

/**
 * Solves a chain that has no limit on rounds. Visits obey v = start + vP. A column that grows by r at each visit
 * obeys w = v∘r + wP: the same system with another inflow. Components are solved one at a time, upstream first.
 */
export function flowThrough(graph: Graph, counts: number): Flow {
  const { kind, firstEdge, endEdge, target, chance } = graph;
  const components = componentsOf(graph);
  const { of, nodes, starts } = components;
  const cycle = new Cycle(graph, components);
  const columns = FIRST_COUNT + counts;
  const through = new Float64Array(graph.size * columns);
  const trapped = new Uint8Array(graph.size);
  through[VISITS] = 1;
  let endless = 0;

  for (let component = components.count - 1; component >= 0; component--) {
    const [first, end] = [starts[component] as number, starts[component + 1] as number];
    // Heads come first in a component, and only one with a head can be a cycle.
    const looping = kind[nodes[first] as number] === HEAD;
    if (looping && !cycle.load(component)) {
      for (const node of nodes.subarray(first, end)) {
        endless += through[node * columns] as number;
        trapped[node] = 1;
      }
      continue;
    }

    for (let column = 0; looping && column < columns; column++) {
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

    for (let index = first; index < end; index++) {
      const node = nodes[index] as number;
      for (let edge = firstEdge[node] as number, last = endEdge[node] as number; edge < last; edge++) {
        const to = target[edge] as number;
        if (of[to] === component) continue;
        for (let column = 0; column < columns; column++) {
          (through[to * columns + column] as number) +=
            (chance[edge] as number) * (through[node * columns + column] as number);
        }
      }
    }
  }
  return { columns, through, endless, trapped };
}
