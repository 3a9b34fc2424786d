import { budget, type Totals, totalsOf } from '../dice/chances.ts';
import { bandOf, type Dice, thrownDice } from '../dice/dice.ts';
import { parseAmount } from '../dice/notation.ts';
import { TooLarge, unlessTooLarge } from '../odds/limits.ts';
import { Looping } from './loops.ts';
import { FAULTS } from './messages.ts';

const MOST_DICE_CALLS = 5000;
/** Additions that may go into finding the faces behind a total. */
const MOST_SEARCH = 20_000_000;

/** A question to the dice, and its answer. */
export interface DiceCall {
  readonly asked: string;
  readonly answer: number | boolean;
  readonly purpose: string;
  /** Faces that would give this answer at the table. */
  faces(): readonly number[];
}

/** The same dice, which note each call in `diceCalls`. */
export function recording(dice: Dice, diceCalls: DiceCall[]): Dice {
  const noted = <T extends DiceCall['answer']>(
    asked: string,
    purpose: string,
    answer: T,
    facesFor: (answer: T) => readonly number[],
  ): T => {
    if (diceCalls.push({ asked, answer, purpose, faces: () => facesFor(answer) }) === MOST_DICE_CALLS)
      throw new Looping(FAULTS.rollsOn, { most: MOST_DICE_CALLS });
    return answer;
  };
  return {
    roll: (sides, purpose) => noted(`d${sides}`, purpose, dice.roll(sides, purpose), (face) => [face]),
    check: (sides, target, purpose) =>
      noted(`d${sides}≤${target}`, purpose, dice.check(sides, target, purpose), (yes) => [yes ? 1 : sides]),
    total: (count, sides, purpose) =>
      noted(`${count}d${sides}`, purpose, dice.total(count, sides, purpose), (sum) =>
        Array.from({ length: count }, (_, index) => Math.floor((sum + index) / count)),
      ),
    amount: (notation, purpose) =>
      noted(`=${notation}`, purpose, dice.amount(notation, purpose), (total) =>
        facesGiving(notation, (each) => each === total),
      ),
    band: (roll, highs, purpose) =>
      noted(
        `${typeof roll === 'number' ? 'd' : '='}${roll}≤${highs.join('|')}`,
        purpose,
        dice.band(roll, highs, purpose),
        (band) =>
          typeof roll === 'number'
            ? [Math.floor(Math.max(0, ...highs.slice(0, band))) + 1]
            : facesGiving(roll, (total) => bandOf(total, highs) === band),
      ),
  };
}

/** Dice that answer as they did in an earlier run. */
export function sameDice(diceCalls: readonly DiceCall[]): Dice {
  let next = 0;
  const answer = <T>(): T => {
    const call = diceCalls[next++];
    if (!call) throw new RangeError('more dice than before');
    return call.answer as T;
  };
  return { roll: answer, check: answer, total: answer, amount: answer, band: answer };
}

/** Each die takes its lowest face after which a `wanted` total is still possible. A search too long takes a 1. */
function facesGiving(notation: string, wanted: (total: number) => boolean): number[] {
  const spend = budget(MOST_SEARCH, () => new TooLarge('work', MOST_SEARCH));
  const fallen: number[] = [];
  const totalsAfter = (face: number): Totals => totalsOf(parseAmount(notation), spend, [...fallen, face]);
  thrownDice(({ sides }) => {
    const faces = Array.from({ length: sides }, (_, index) => index + 1);
    const face = unlessTooLarge(() => faces.find((each) => [...totalsAfter(each).keys()].some(wanted))) ?? 1;
    fallen.push(face);
    return face;
  }).amount(notation, '');
  return fallen;
}
