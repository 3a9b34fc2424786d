import type { Message, Translated, Values } from '../language/message.ts';
import { Refusal } from '../language/refusal.ts';
import type { Faces, Throw } from './dice.ts';
import { printedOn } from './expression.ts';

export const REFUSALS = {
  tooFew: {
    en: 'Too few dice: die {nth} is missing ({roll}).',
    it: 'Pochi dadi: manca il dado {nth} ({roll}).',
  },
  impossible: {
    en: 'A d{sides} {sides, select, F {shows −1, 0 or 1, not} other {cannot show}} {face} (die {nth}, {roll}).',
    it: 'Un d{sides} {sides, select, F {dà −1, 0 o 1, non} other {non può dare}} {face} (dado {nth}, {roll}).',
  },
  tooMany: {
    en: 'Too many dice: {given} given, but the step rolls {used, plural, =0 {none} other {# (the last is {roll})}}.',
    it: 'Troppi dadi: indicati {given}, ma il passo {used, plural, =0 {non ne tira} other {ne tira # (l’ultimo è {roll})}}.',
  },
};

/** The faces ran out. Ask the table for `die`, and submit the step again with one face more. */
export class DieNeeded extends Refusal {
  override readonly name: string = 'DieNeeded';
  readonly die: Throw;

  constructor(die: Throw, values: Values) {
    super(REFUSALS.tooFew, values, ['dice']);
    this.die = die;
  }
}

/** What the number printed on a die counts as, if that die has it. */
export function faceOn(
  { sides, fudge }: Pick<Throw, 'sides' | 'fudge'>,
  printed: number,
): number | undefined {
  if (fudge) return [-1, 0, 1].includes(printed) ? printed + 2 : undefined;
  // A d10 prints its 10 as 0, and percentile dice their 100 as 00.
  if (printed === 0 && (sides === 10 || sides === 100)) return sides;
  return Number.isInteger(printed) && printed >= 1 && printed <= sides ? printed : undefined;
}

/** "8" for a d8, and "F" for a dF. */
export function sidesOf({ sides, fudge }: Pick<Throw, 'sides' | 'fudge'>): number | string {
  return fudge ? 'F' : sides;
}

/** The faces that were rolled at the table, in order. `finish` refuses any that the step left over. */
export function givenFaces(
  given: readonly number[],
  describe: (die: Throw) => Translated,
): { faces: Faces; finish(): void } {
  let used = 0;
  let last: Throw | undefined;
  const refuse = (message: Message, values: Values): Refusal =>
    new Refusal(message, { ...values, roll: last ? describe(last) : '' }, ['dice']);
  return {
    faces(die) {
      last = die;
      const face = given[used++];
      if (face === undefined) throw new DieNeeded(die, { nth: used, roll: describe(die) });
      const result = faceOn(die, face);
      if (result === undefined) throw refuse(REFUSALS.impossible, { sides: sidesOf(die), face, nth: used });
      return result;
    },
    finish() {
      if (used < given.length) throw refuse(REFUSALS.tooMany, { given: given.length, used });
    },
  };
}

/**
 * A step is played from its start after each answer, and the dice that fell before it must fall the same.
 * These take what `printed` holds, which must fit them, and then add to it what falls from `fresh`.
 */
export function fallingAgain(printed: number[], fresh: Faces): Faces {
  let used = 0;
  return (die) => {
    printed[used] ??= printedOn(die, fresh(die));
    return faceOn(die, printed[used++] as number) as number;
  };
}
