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

export function componentsOf(graph: Graph): Components {
  const { size, rank } = graph;
  const of = new Int32Array(size).fill(-1);
  const count = label(graph, of);
  const nodes = new Int32Array(size);
  for (let node = 0; node < size; node++) nodes[node] = node;
  const starts = startsOf(of, size);
  return { count, of, starts, nodes: sorted(sorted(nodes, rank, startsOf(rank, size)), of, starts.slice()) };
}

/** Tarjan's algorithm, with its own stack because a chain can be a million nodes deep. Returns the count. */
function label({ size, firstEdge, endEdge, target }: Graph, of: Int32Array): number {
  const found = new Int32Array(size);
  const low = new Int32Array(size);
  const nextEdge = firstEdge.slice(0, size);
  /** The nodes from the start to the current one, and those that have no component yet. */
  const path = new Int32Array(size);
  const open = new Int32Array(size);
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
  return count;
}

/** Where the nodes with each key would start, were they in order of key. */
function startsOf(keys: Int32Array, size: number): Int32Array {
  let highest = 0;
  for (let node = 0; node < size; node++) highest = Math.max(highest, keys[node] as number);
  const starts = new Int32Array(highest + 2);
  for (let node = 0; node < size; node++) (starts[(keys[node] as number) + 1] as number)++;
  for (let key = 0; key <= highest; key++) (starts[key + 1] as number) += starts[key] as number;
  return starts;
}

/** A stable counting sort. It uses `starts` up. */
function sorted(nodes: Int32Array, keys: Int32Array, starts: Int32Array): Int32Array {
  const order = new Int32Array(nodes.length);
  for (const node of nodes) order[(starts[keys[node] as number] as number)++] = node;
  return order;
}
