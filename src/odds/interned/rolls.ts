import { type Dice, type Faces, type Throw, thrownDice } from '../../dice/dice.ts';
import { parseAmount } from '../../dice/notation.ts';
import { MOST_ROLLS } from '../../engine/play/recorder.ts';
import { endlessRolling } from '../limits.ts';

/** One thing that a rule asks of the dice, ready to be thrown again and again. It comes to a number from `least` to `most`. */
export interface Roll {
  readonly least: number;
  readonly most: number;
  /** Most rolls add `count` of one die to a bonus, or check one die against a target. */
  readonly die: Throw;
  readonly count: number;
  readonly bonus: number;
  readonly target: number | undefined;
  /** Any other is left to the dice of play. */
  readonly other: ((dice: Dice) => number) | undefined;
}

const NO_DIE = { sides: 1, purpose: '' };

function rollOf(least: number, most: number, parts: Partial<Roll>): Roll {
  const { die = NO_DIE, count = 0, bonus = 0, target, other } = parts;
  return { least, most, die, count, bonus, target, other };
}

/** The roll for each method of `Dice`. A check comes to 1 for yes. */
export const ROLLS = {
  roll: (sides: number, purpose: string): Roll => ROLLS.total(1, sides, purpose),
  check: (sides: number, target: number, purpose: string): Roll =>
    rollOf(0, 1, { die: { sides, purpose, target }, count: 1, target }),
  total: (count: number, sides: number, purpose: string): Roll =>
    rollOf(count, count * sides, { die: { sides, purpose }, count }),
  amount(notation: string, purpose: string): Roll {
    const { least, most, expression, pools } = parseAmount(notation);
    const [pool] = pools;
    if (!pool) return rollOf(least, most, { bonus: least });
    const added = typeof expression === 'object' && 'operator' in expression && expression;
    const bonus = added && added.left === pool && added.operator === '+' ? added.right : !added && 0;
    const { count, sides, fudge, explodes, kept } = pool;
    if (typeof bonus !== 'number' || bonus < 0 || fudge || explodes || kept < count)
      return rollOf(least, most, { other: (dice) => dice.amount(notation, purpose) });
    return rollOf(least, most, { die: { sides, purpose }, count, bonus });
  },
  band(roll: number | string, given: readonly number[], purpose: string): Roll {
    const highs = [...given];
    return rollOf(0, highs.length, { other: (dice) => dice.band(roll, highs, purpose) });
  },
};

/** Throws rolls face by face, in the order that play does. */
export class Thrower {
  /** How many dice have fallen. It only has to tell whether any has. */
  thrown = 0;
  private readonly faces: Faces;
  private readonly counted: Dice;
  private left = 0;

  constructor(faces: Faces) {
    this.faces = faces;
    this.counted = thrownDice((die) => {
      if (--this.left < 0) throw endlessRolling();
      this.thrown = (this.thrown + 1) & 0x3fffffff;
      return faces(die);
    });
  }

  /** The dice of play, for one rule, which may throw only so many. */
  readonly dice = (): Dice => {
    this.left = MOST_ROLLS;
    return this.counted;
  };

  face(die: Throw): number {
    this.thrown = (this.thrown + 1) & 0x3fffffff;
    return this.faces(die);
  }

  total({ die, count, bonus, target, other }: Roll): number {
    if (other) return other(this.dice());
    let sum = bonus;
    for (let nth = 0; nth < count; nth++) sum += this.face(die);
    return target === undefined ? sum : sum <= target ? 1 : 0;
  }
}
