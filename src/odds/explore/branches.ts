import type { Dice } from '../../dice/dice.ts';
import { MOST_ROLLS } from '../../engine/play/recorder.ts';
import { endlessRolling, MOST_BRANCHES, MOST_DICE_IN_A_ROW, TooLarge } from '../limits.ts';
import { bandChances, type Distribution, distributionOf, sumChances } from './sums.ts';

const RUNS_PER_PULSE = 2 ** 12;

/**
 * Dice that fall every way in turn. Run a rule, read `chance`, and call `next` until it says no:
 * like an odometer, the last choice that the rule made turns first.
 */
export class Branches implements Dice {
  /** The chance of the branch that is being run. */
  chance = 1;
  /** How many more branches may be run. */
  left = MOST_BRANCHES;
  /** Called now and then, since rules may be run for seconds between two reports of new states. */
  pulse: (() => void) | undefined;
  private readonly choices = new Int32Array(MOST_DICE_IN_A_ROW);
  private readonly options = new Int32Array(MOST_DICE_IN_A_ROW);
  /** Choices that this run has made, and those that are fixed for it. */
  private made = 0;
  private fixed = 0;
  /** Rolls in this run that could fall only one way. They make no branch, but a rule may make them for ever. */
  private sure = 0;

  roll(sides: number): number {
    this.chance /= sides;
    return this.choose(sides) + 1;
  }

  check(sides: number, target: number): boolean {
    if (target < 1 || target >= sides) {
      if (++this.sure > MOST_ROLLS) throw endlessRolling();
      return target >= sides;
    }
    const yes = this.choose(2) === 0;
    const faces = Math.floor(target);
    this.chance *= (yes ? faces : sides - faces) / sides;
    return yes;
  }

  total(count: number, sides: number): number {
    const chances = sumChances(count, sides);
    const index = this.choose(chances.length);
    this.chance *= chances[index] as number;
    return count + index;
  }

  amount(notation: string): number {
    return this.among(distributionOf(notation));
  }

  /** The total of an amount whose first faces have `fallen`. */
  amountAfter(notation: string, fallen: readonly number[]): number {
    return this.among(distributionOf(notation, fallen));
  }

  band(roll: number | string, highs: readonly number[]): number {
    return this.among(bandChances(roll, highs));
  }

  /** Moves on to the next branch. After the last it returns false, and is ready for another rule. */
  next(): boolean {
    const { choices, options } = this;
    let last = this.made - 1;
    while (last >= 0 && (choices[last] as number) + 1 === options[last]) last--;
    if (last >= 0) choices[last] = (choices[last] as number) + 1;
    this.fixed = last + 1;
    this.made = 0;
    this.sure = 0;
    this.chance = 1;
    if (--this.left < 0) throw new TooLarge('branches', MOST_BRANCHES);
    if (this.left % RUNS_PER_PULSE === 0) this.pulse?.();
    return last >= 0;
  }

  private among({ values, chances }: Distribution): number {
    if (values.length === 1) {
      if (++this.sure > MOST_ROLLS) throw endlessRolling();
      return values[0] as number;
    }
    const index = this.choose(values.length);
    this.chance *= chances[index] as number;
    return values[index] as number;
  }

  /** Takes each of so many options in turn, from 0, and leaves the chance as it is. */
  choose(options: number): number {
    const index = this.made++;
    if (index < this.fixed) return this.choices[index] as number;
    if (index === MOST_DICE_IN_A_ROW) throw new TooLarge('dice', MOST_DICE_IN_A_ROW);
    this.choices[index] = 0;
    this.options[index] = options;
    return 0;
  }
}

/** Everything that `run` can return, with its chance, as the dice fall every way. */
export function everyBranch<T>(
  run: (dice: Dice) => T,
  most = MOST_BRANCHES,
): { result: T; chance: number }[] {
  const dice = new Branches();
  const branches: { result: T; chance: number }[] = [];
  do {
    if (branches.length === most) throw new TooLarge('branches', most);
    branches.push({ result: run(dice), chance: dice.chance });
  } while (dice.next());
  return branches;
}
