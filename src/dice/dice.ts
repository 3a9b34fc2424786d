import { parseAmount } from './notation.ts';
import { type FallenDie, rollAmount } from './roll.ts';

/**
 * What a rule may ask of chance. Ask for no more than the rule needs: the odds follow two branches for a `check`,
 * one for each band of a `band` and each sum of a `total` or an `amount`, but one for every face of a `roll`.
 * `purpose` is a message id that tells the table what the die is for.
 */
export interface Dice {
  /** The face of one die. */
  roll(sides: number, purpose: string): number;
  /** Whether one die falls at or under `target`. */
  check(sides: number, target: number, purpose: string): boolean;
  /** The sum of `count` dice. */
  total(count: number, sides: number, purpose: string): number;
  /** The total of a number or any dice, such as `4d6kh3` or `1d8!+2`. It is never under 0. */
  amount(notation: string, purpose: string): number;
  /**
   * The index of the first of `highs` that the roll is at or under, or their length if it is over them all.
   * `roll` is the sides of one die, or an amount.
   */
  band(roll: number | string, highs: readonly number[], purpose: string): number;
}

/** One die that a rule is waiting for. */
export interface Throw {
  readonly sides: number;
  readonly purpose: string;
  /** For a check, the highest face that answers yes. */
  readonly target?: number;
  /** Its three faces are printed −1, 0 and +1. */
  readonly fudge?: true;
  /** It has just exploded, and is rolled again. */
  readonly again?: true;
  /** The name of the character whom it is rolled for. */
  readonly name?: string;
}

export interface Roll extends Throw {
  /** What the die showed, as `dice` would give it. */
  readonly result: number;
}

/** Where faces come from in play: a generator, or the people at the table. A face is from 1 to `sides`, on a dF too. */
export type Faces = (die: Throw) => number;

/** The dice of play, which throw one die at a time. `hear` is told how each amount fell. */
export function thrownDice(
  faces: Faces,
  hear?: (notation: string, total: number, dice: readonly FallenDie[], purpose: string) => void,
): Dice {
  const amount: Dice['amount'] = (notation, purpose) => {
    const fallen = hear && [];
    const total = rollAmount(
      parseAmount(notation),
      ({ sides, fudge }, again) =>
        faces(
          fudge || again
            ? { sides, purpose, ...(fudge && { fudge }), ...(again && { again }) }
            : { sides, purpose },
        ),
      fallen,
    );
    if (fallen) hear?.(notation, total, fallen, purpose);
    return total;
  };
  return {
    amount,
    roll: (sides, purpose) => faces({ sides, purpose }),
    check: (sides, target, purpose) => faces({ sides, purpose, target }) <= target,
    total(count, sides, purpose) {
      let sum = 0;
      for (let thrown = 0; thrown < count; thrown++) sum += faces({ sides, purpose });
      return sum;
    },
    band: (roll, highs, purpose) =>
      bandOf(typeof roll === 'number' ? faces({ sides: roll, purpose }) : amount(roll, purpose), highs),
  };
}

export function bandOf(total: number, highs: readonly number[]): number {
  const band = highs.findIndex((high) => total <= high);
  return band < 0 ? highs.length : band;
}
