/** Dice of one kind that are thrown together, such as `4d6kh3`. */
export interface Pool {
  readonly count: number;
  readonly sides: number;
  /** Its three faces are printed −1, 0 and +1. */
  readonly fudge: boolean;
  /** A die that shows its highest face is thrown again and adds. It is kept or dropped as one die. */
  readonly explodes: boolean;
  /** How many of the dice count, and from which end. */
  readonly kept: number;
  readonly keeps: 'highest' | 'lowest';
}

export interface Operation {
  readonly operator: keyof typeof OPERATORS;
  readonly left: Expression;
  readonly right: Expression;
}

/** Parsed notation. Its dice are thrown from left to right. */
export type Expression = number | Pool | Operation;

/** Adding 0 turns −0 into 0. */
export const OPERATORS = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b + 0,
  '/': (a, b) => Math.floor(a / b) + 0,
  max: (a, b) => Math.max(a, b),
  min: (a, b) => Math.min(a, b),
} satisfies Record<string, (a: number, b: number) => number>;

/** Folds an expression from its leaves, left to right. Rolling it, bounding it and its odds are all folds. */
export function evaluate<T>(
  expression: Expression,
  by: {
    number(value: number): T;
    pool(pool: Pool): T;
    operation(operator: Operation['operator'], left: T, right: T): T;
  },
): T {
  if (typeof expression === 'number') return by.number(expression);
  if (!('operator' in expression)) return by.pool(expression);
  return by.operation(expression.operator, evaluate(expression.left, by), evaluate(expression.right, by));
}

/** The number that is printed on one face of a die. Faces are counted from 1. */
export function printedOn({ fudge }: { readonly fudge?: boolean }, face: number): number {
  return fudge ? face - 2 : face;
}
