import { quotable } from '../language/loose.ts';
import { Refusal } from '../language/refusal.ts';
import { type Expression, evaluate, OPERATORS, type Operation, type Pool, printedOn } from './expression.ts';
import { NOTATION } from './messages.ts';
import { parseExpression } from './parse.ts';
import { remembered } from './remembered.ts';

export const MOST_DICE = 100;
export const MOST_SIDES = 1000;
export const LARGEST_AMOUNT = 1_000_000;
const LONGEST_NOTATION = 100;

/** A number or dice, such as `2d6+1`. It is never under 0, however its dice fall. */
export interface Amount {
  readonly expression: Expression;
  readonly pools: readonly Pool[];
  readonly least: number;
  /** Infinity, where exploding dice leave it no limit. */
  readonly most: number;
}

export const parseAmount: (notation: string) => Amount = remembered(1000, (notation) => {
  const typed = quotable(notation);
  if (notation.length > LONGEST_NOTATION) throw new Refusal(NOTATION.long, { most: LONGEST_NOTATION });
  const expression = parseExpression(notation);

  const pools = evaluate<Pool[]>(expression, {
    number: () => [],
    pool: (pool) => [pool],
    operation: (_, left, right) => [...left, ...right],
  });
  const thrown = pools.reduce((sum, { count }) => sum + count, 0);
  if (thrown > MOST_DICE || pools.some(({ count, sides }) => count < 1 || sides < 2 || sides > MOST_SIDES))
    throw new Refusal(NOTATION.dice, { typed, dice: MOST_DICE, sides: MOST_SIDES });
  const overdrawn = pools.find(({ kept, count }) => kept < 1 || kept > count);
  if (overdrawn) throw new Refusal(NOTATION.kept, { typed, count: overdrawn.count });

  const [least, most] = boundsOf(expression, typed, true);
  if (most < 0) throw new Refusal(NOTATION.negative, { typed });
  // Explosions have no cap, so the limit is on what the dice can show without them.
  if (boundsOf(expression, typed, false)[1] > LARGEST_AMOUNT) throw tooLarge(typed);
  return { expression, pools, least: Math.max(0, least), most };
});

export function hasDice(notation: string): boolean {
  return parseAmount(notation).pools.length > 0;
}

/** The least that an amount can come to. */
export function least(notation: string): number {
  return parseAmount(notation).least;
}

/** The most that it can come to: Infinity, where exploding dice leave it no limit. */
export function most(notation: string): number {
  return parseAmount(notation).most;
}

/** Notation as it is stored and shown, or a refusal. */
export function tidyAmount(typed: string): string {
  parseAmount(typed);
  return typed.replace(/\s/g, '').toLowerCase().replaceAll('df', 'dF');
}

type Bounds = readonly [least: number, most: number];

/** No die appears twice and every operator is monotonic, so each bound is reached, and at a corner. */
function boundsOf(expression: Expression, typed: string, exploding: boolean): Bounds {
  const exact = (...bounds: Bounds): Bounds => {
    if (!exploding && !bounds.every(Number.isSafeInteger)) throw tooLarge(typed);
    return bounds;
  };
  return evaluate<Bounds>(expression, {
    number: (value) => exact(value, value),
    pool: (pool) => [
      pool.kept * printedOn(pool, 1),
      exploding && pool.explodes ? Infinity : pool.kept * printedOn(pool, pool.sides),
    ],
    operation(operator, left, right) {
      if (operator === '/' && right[0] <= 0 && right[1] >= 0) throw new Refusal(NOTATION.divisor, { typed });
      const corners = left.flatMap((a) => right.map((b) => cornerOf(operator, a, b)));
      // Two infinities that pull opposite ways give NaN, and lie between the other corners.
      const known = corners.filter((corner) => !Number.isNaN(corner));
      return exact(Math.min(...known), Math.max(...known));
    },
  });
}

/** An operator's result, or its limit where an operand is infinite. */
function cornerOf(operator: Operation['operator'], a: number, b: number): number {
  if (operator === '*' && (a === 0 || b === 0)) return 0;
  if (operator === '/' && Number.isFinite(a) && !Number.isFinite(b)) return a * b < 0 ? -1 : 0;
  return OPERATORS[operator](a, b);
}

function tooLarge(typed: string): Refusal {
  return new Refusal(NOTATION.large, { typed, most: LARGEST_AMOUNT });
}
