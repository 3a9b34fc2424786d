import type { Graph } from './graph.ts';

/** A graph's strongly connected components. Edges stay within one or lead to a lower number. */
export interface Components {
  readonly count: number;
  /** The component of each node. */
  readonly of: Int32Array;
  /** The nodes of component `c` are `nodes[starts[c]]` up to `nodes[starts[c + 1]]`, in order of rank. */
  readonly nodes: Int32Array;
  readonly starts: Int32Array;
}

/** Tarjan's algorithm, with its own stack because a chain can be a million nodes deep. */
export function componentsOf(graph: Graph): Components {
  const { size, firstEdge, endEdge, target } = graph;
  const of = new Int32Array(size).fill(-1);
  const [found, low, nextEdge] = [new Int32Array(size), new Int32Array(size), firstEdge.slice(0, size)];
  const [path, open] = [new Int32Array(size), new Int32Array(size)];
  let [count, visited, depth, opened] = [0, 1, 1, 1];
  found[0] = 1;
  low[0] = 1;

  while (depth > 0) {
    const node = path[depth - 1] as number;
    const end = endEdge[node] as number;
    let edge = nextEdge[node] as number;
    let lowest = low[node] as number;
    for (; edge < end; edge++) {
      const to = target[edge] as number;
      if ((of[to] as number) >= 0) continue;
      if (found[to] === 0) break;
      lowest = Math.min(lowest, low[to] as number);
    }
    low[node] = lowest;
    nextEdge[node] = edge;

    if (edge < end) {
      const to = target[edge] as number;
      found[to] = ++visited;
      low[to] = visited;
      path[depth++] = to;
      open[opened++] = to;
      continue;
    }
    depth--;
    if (lowest !== found[node]) continue;
    do of[open[--opened] as number] = count;
    while (open[opened] !== node);
    count++;
  }

  const byRank = sortedBy(graph.rank, size, (index) => index).order;
  const { order, starts } = sortedBy(of, size, (index) => byRank[index] as number);
  return { count, of, nodes: order, starts };
}

/** A stable counting sort of the nodes `nodeAt(0)`, `nodeAt(1)`… by `keys`. */
function sortedBy(
  keys: Int32Array,
  size: number,
  nodeAt: (index: number) => number,
): { order: Int32Array; starts: Int32Array } {
  let highest = 0;
  for (let node = 0; node < size; node++) highest = Math.max(highest, keys[node] as number);
  const starts = new Int32Array(highest + 2);
  for (let node = 0; node < size; node++) (starts[(keys[node] as number) + 1] as number)++;
  for (let key = 0; key <= highest; key++) (starts[key + 1] as number) += starts[key] as number;
  const [order, next] = [new Int32Array(size), starts.slice()];
  for (let index = 0; index < size; index++) {
    const node = nodeAt(index);
    order[(next[keys[node] as number] as number)++] = node;
  }
  return { order, starts };
}
