import { evaluate, OPERATORS, type Pool, printedOn } from './expression.ts';
import type { Amount } from './notation.ts';

/** One die of an amount, as it fell. */
export interface FallenDie {
  readonly pool: Pool;
  /** What it showed: several numbers, if it exploded. */
  readonly printed: readonly number[];
  readonly total: number;
  dropped: boolean;
}

/** `again` is for a die that has just exploded. */
type FaceOf = (pool: Pool, again?: boolean) => number;

/** Throws an amount's dice from left to right, and adds each to `fallen`. An exploding die's rerolls follow it at once. */
export function rollAmount({ expression }: Amount, faceOf: FaceOf, fallen?: FallenDie[]): number {
  const total = evaluate<number>(expression, {
    number: (value) => value,
    operation: (operator, left, right) => OPERATORS[operator](left, right),
    pool(pool) {
      // A simulation throws millions of plain dice, and wants only their sum.
      if (!fallen && !pool.explodes && pool.kept === pool.count) return plainSum(pool, faceOf);
      const dice = throwPool(pool, faceOf);
      fallen?.push(...dice);
      return dice.reduce((sum, die) => (die.dropped ? sum : sum + die.total), 0);
    },
  });
  return Math.max(0, total);
}

function plainSum(pool: Pool, faceOf: FaceOf): number {
  let sum = 0;
  for (let thrown = 0; thrown < pool.count; thrown++) sum += printedOn(pool, faceOf(pool));
  return sum;
}

function throwPool(pool: Pool, faceOf: FaceOf): FallenDie[] {
  const dice = Array.from({ length: pool.count }, () => throwDie(pool, faceOf));
  const order = pool.keeps === 'highest' ? -1 : 1;
  for (const die of dice.toSorted((a, b) => order * (a.total - b.total)).slice(pool.kept)) die.dropped = true;
  return dice;
}

function throwDie(pool: Pool, faceOf: FaceOf): FallenDie {
  const printed: number[] = [];
  let face: number;
  do {
    face = faceOf(pool, printed.length > 0);
    printed.push(printedOn(pool, face));
  } while (pool.explodes && face === pool.sides);
  return { pool, printed, total: printed.reduce((sum, each) => sum + each), dropped: false };
}
