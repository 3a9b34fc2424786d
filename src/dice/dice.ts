import { parseAmount, rollAmount } from './notation.ts';

/**
 * What a rule may ask of chance. Ask for no more than the rule needs: the odds follow two branches
 * for a `check` and one for each sum of a `total`, but one for every face of a `roll`.
 * `purpose` is a message id that tells the table what the die is for.
 */
export interface Dice {
  /** The face of one die. */
  roll(sides: number, purpose: string): number;
  /** Whether one die falls at or under `target`. */
  check(sides: number, target: number, purpose: string): boolean;
  /** The sum of `count` dice. */
  total(count: number, sides: number, purpose: string): number;
  /** The total of a number or dice, such as `2d6+1`. */
  amount(notation: string, purpose: string): number;
}

/** One die that a rule is waiting for. */
export interface Throw {
  readonly sides: number;
  readonly purpose: string;
  /** For a check, the highest face that answers yes. */
  readonly target?: number;
  /** Its three faces are printed −1, 0 and +1. */
  readonly fudge?: true;
  /** The name of the character whom it is rolled for. */
  readonly name?: string;
}

export interface Roll extends Throw {
  readonly result: number;
}

/** Where faces come from in play: a generator, or the people at the table. */
export type Faces = (die: Throw) => number;

/** The dice of play, which throw one die at a time. */
export function thrownDice(faces: Faces): Dice {
  const dice: Dice = {
    amount: (notation, purpose) => rollAmount(parseAmount(notation), dice, purpose),
    roll: (sides, purpose) => faces({ sides, purpose }),
    check: (sides, target, purpose) => faces({ sides, purpose, target }) <= target,
    total(count, sides, purpose) {
      let sum = 0;
      for (let thrown = 0; thrown < count; thrown++) sum += faces({ sides, purpose });
      return sum;
    },
  };
  return dice;
}
