/**
 * Two ways to solve x = b + xP, where P[i][j] is the chance that a round begun at head i ends at head j of the
 * same component, and b is what flows in from outside. x is then the expected number of visits to each head.
 */

/**
 * Factors P in place (row-major, n × n) by the Grassmann–Taksar–Heyman elimination. `leaving[i]` is the chance of
 * leaving the component from i. It never subtracts, so a cycle that is left once in 10¹⁵ rounds loses no digits.
 */
export function eliminate(matrix: Float64Array, leaving: Float64Array, n: number): void {
  for (let pivot = 0; pivot < n; pivot++) {
    const row = pivot * n;
    let onward = leaving[pivot] as number;
    // Heads are numbered as they are found, so a row's entries lie close to the diagonal.
    let end = n;
    while (end > pivot + 1 && matrix[row + end - 1] === 0) end--;
    for (let to = pivot + 1; to < end; to++) onward += matrix[row + to] as number;
    matrix[row + pivot] = onward;
    for (let from = pivot + 1; from < n; from++) {
      const through = (matrix[from * n + pivot] as number) / onward;
      if (through === 0) continue;
      for (let to = pivot + 1; to < end; to++)
        (matrix[from * n + to] as number) += through * (matrix[row + to] as number);
      (leaving[from] as number) += through * (leaving[pivot] as number);
    }
  }
}

/** Turns b into x in place, given the factors that `eliminate` left. */
export function substitute(matrix: Float64Array, flow: Float64Array, n: number): void {
  for (let pivot = 0; pivot < n; pivot++) {
    const through = (flow[pivot] as number) / (matrix[pivot * n + pivot] as number);
    for (let to = pivot + 1; to < n; to++)
      (flow[to] as number) += through * (matrix[pivot * n + to] as number);
  }
  for (let pivot = n - 1; pivot >= 0; pivot--) {
    let total = flow[pivot] as number;
    for (let from = pivot + 1; from < n; from++)
      total += (flow[from] as number) * (matrix[from * n + pivot] as number);
    flow[pivot] = total / (matrix[pivot * n + pivot] as number);
  }
}

const RESTART = 40;
const TOLERANCE = 1e-13;

/**
 * Restarted GMRES, for a component too large to factor. `round(x)` is xP. The residual b + xP − x is the mass that
 * has not been sent anywhere, so its size bounds the error of every chance downstream.
 */
export function iterate(inflow: Float64Array, round: (x: Float64Array) => Float64Array): Float64Array {
  const x = new Float64Array(inflow.length);
  const apply = (v: Float64Array): Float64Array =>
    round(v).map((value, index) => (v[index] as number) - value);
  for (;;) {
    const residual = apply(x).map((value, index) => (inflow[index] as number) - value);
    // Rounding leaves a floor in proportion to x, which no further work would lower.
    if (mass(residual) <= TOLERANCE * mass(inflow) + 8 * Number.EPSILON * mass(x)) return x;

    const norm = Math.sqrt(dot(residual, residual));
    const basis: Float64Array[] = [residual.map((value) => value / norm)];
    const triangle: number[][] = [];
    const rotations: [cos: number, sin: number][] = [];
    const right = [norm];
    while (triangle.length < RESTART && Math.abs(right.at(-1) as number) > norm * TOLERANCE) {
      const next = apply(basis.at(-1) as Float64Array);
      const column = basis.map((vector) => {
        const overlap = dot(next, vector);
        add(next, -overlap, vector);
        return overlap;
      });
      const length = Math.sqrt(dot(next, next));
      basis.push(next.map((value) => value / length));
      rotations.forEach(([cos, sin], row) => {
        const [upper = 0, lower = 0] = column.slice(row);
        column.splice(row, 2, cos * upper + sin * lower, cos * lower - sin * upper);
      });
      const [last = 0, end = 0] = [column.pop(), right.pop()];
      const radius = Math.hypot(last, length);
      rotations.push([last / radius, length / radius]);
      triangle.push([...column, radius]);
      right.push((end * last) / radius, (-end * length) / radius);
    }
    for (let row = triangle.length - 1; row >= 0; row--) {
      const column = triangle[row] as number[];
      const weight = (right[row] as number) / (column[row] as number);
      for (let above = 0; above < row; above++)
        (right[above] as number) -= weight * (column[above] as number);
      add(x, weight, basis[row] as Float64Array);
    }
  }
}

function mass(vector: Float64Array): number {
  return vector.reduce((sum, value) => sum + Math.abs(value), 0);
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] as number) * (b[index] as number);
  return sum;
}

function add(to: Float64Array, times: number, vector: Float64Array): void {
  for (let index = 0; index < to.length; index++) (to[index] as number) += times * (vector[index] as number);
}
