import { evaluate, OPERATORS } from './expression.ts';
import type { Amount } from './notation.ts';
import { poolChances, type Spend } from './pool-chances.ts';

/** An addition into a map takes about as long as this many into an array. */
const MAP_COST = 10;

/** The chance of each total. */
export type Totals = ReadonlyMap<number, number>;

/**
 * The totals of an amount whose first faces are `fallen`, lowest first. Its terms are merged one by one,
 * so `d20+d20+d20` is 58 totals and never 8,000.
 */
export function totalsOf({ expression }: Amount, spend: Spend, fallen: readonly number[] = []): Totals {
  const faces = [...fallen];
  const totals = evaluate<Totals>(expression, {
    number: sure,
    pool: (pool) => poolChances(pool, faces, spend),
    operation(operator, left, right) {
      spend(MAP_COST * left.size * right.size);
      return combined(left, right, OPERATORS[operator]);
    },
  });
  return new Map([...combined(totals, sure(0), OPERATORS.max)].sort(([a], [b]) => a - b));
}

/** A `Spend` that throws once `most` additions are passed. */
export function budget(most: number, refusal: () => Error): Spend {
  let left = most;
  return (additions) => {
    left -= additions;
    if (left < 0) throw refusal();
  };
}

function sure(total: number): Totals {
  return new Map([[total, 1]]);
}

function combined(left: Totals, right: Totals, operator: (a: number, b: number) => number): Totals {
  const totals = new Map<number, number>();
  for (const [a, chance] of left) {
    for (const [b, share] of right) {
      const total = operator(a, b);
      totals.set(total, (totals.get(total) ?? 0) + chance * share);
    }
  }
  return totals;
}
