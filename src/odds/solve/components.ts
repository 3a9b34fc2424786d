import type { Graph } from '../explore/graph.ts';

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
  const starts = new Int32Array(count + 1);
  for (const component of of) (starts[component + 1] as number)++;
  for (let component = 0; component < count; component++)
    (starts[component + 1] as number) += starts[component] as number;
  const nodes = new Int32Array(size);
  const next = starts.slice();
  for (let node = 0; node < size; node++) nodes[(next[of[node] as number] as number)++] = node;
  for (let component = 0; component < count; component++) {
    sortByRank(nodes, starts[component] as number, starts[component + 1] as number, rank);
  }
  return { count, of, nodes, starts };
}

function sortByRank(nodes: Int32Array, first: number, end: number, rank: Int32Array): void {
  const one = nodes[first] as number;
  if (end - first > 2)
    nodes.subarray(first, end).sort((a, b) => (rank[a] as number) - (rank[b] as number) || a - b);
  else if (end - first === 2 && (rank[one] as number) > (rank[nodes[first + 1] as number] as number)) {
    nodes[first] = nodes[first + 1] as number;
    nodes[first + 1] = one;
  }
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
