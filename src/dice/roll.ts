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

/** Throws an amount's dice from left to right. An exploding die's rerolls follow it at once. */
export function rollAmount(
  { expression }: Amount,
  faceOf: (pool: Pool) => number,
): { total: number; dice: FallenDie[] } {
  const dice: FallenDie[] = [];
  const total = evaluate<number>(expression, {
    number: (value) => value,
    operation: (operator, left, right) => OPERATORS[operator](left, right),
    pool(pool) {
      const thrown: FallenDie[] = [];
      while (thrown.length < pool.count) thrown.push(throwDie(pool, faceOf));
      dice.push(...thrown);
      if (pool.kept < pool.count) {
        const order = pool.keeps === 'highest' ? -1 : 1;
        for (const die of thrown.sort((a, b) => order * (a.total - b.total)).splice(pool.kept))
          die.dropped = true;
      }
      return thrown.reduce((sum, die) => sum + die.total, 0);
    },
  });
  return { total: Math.max(0, total), dice };
}

function throwDie(pool: Pool, faceOf: (pool: Pool) => number): FallenDie {
  const printed: number[] = [];
  let face: number;
  do {
    face = faceOf(pool);
    printed.push(printedOn(pool, face));
  } while (pool.explodes && face === pool.sides);
  return { pool, printed, total: printed.reduce((sum, each) => sum + each), dropped: false };
}
