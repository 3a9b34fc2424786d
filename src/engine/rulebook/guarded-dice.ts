import type { Dice } from '../../dice/dice.ts';
import { MOST_DICE, MOST_SIDES, parseAmount } from '../../dice/notation.ts';
import { orRefusal, Refusal } from '../../language/refusal.ts';
import { FAULTS } from './messages.ts';
import { causeOf, Misuse } from './misuse.ts';

export const MISUSES = {
  notText: {
    en: 'An amount is text, as in dice.amount("2d6", "damage"), not {found}. A field that holds dice not yet rolled is a rollable(); an amount() is a number by now.',
    it: 'Una quantità è un testo, come in dice.amount("2d6", "damage"), non {found}. Un campo con dadi non ancora tirati è un rollable(); un amount() è ormai un numero.',
  },
  notation: { en: 'Its dice cannot be thrown: {cause}', it: 'I suoi dadi non si possono tirare: {cause}' },
  notSides: {
    en: 'A die is its number of sides. For “{found}”, use dice.amount.',
    it: 'Un dado è il suo numero di facce. Per “{found}” usa dice.amount.',
  },
  highs: {
    en: 'The bands are a list of numbers, the highest roll in each, as in dice.band(100, [5, 50, 95], "sanity").',
    it: 'Le fasce sono un elenco di numeri, il tiro più alto di ciascuna, come in dice.band(100, [5, 50, 95], "sanity").',
  },
};

/** The same dice, refusing what cannot be thrown: a d0 would never come to rest. */
export function guardedDice(dice: Dice): Dice {
  return {
    ...guardedAmount(dice),
    roll: (sides, purpose) => dice.roll(throwable(1, sides), stated(purpose)),
    total: (count, sides, purpose) => dice.total(count, throwable(count, sides), stated(purpose)),
    check(sides, target, purpose) {
      if (!Number.isFinite(target)) throw new Misuse(FAULTS.target, { target: String(target) });
      return dice.check(throwable(1, sides), target, stated(purpose));
    },
    band(roll, highs, purpose) {
      // `includes`, unlike `every`, sees the holes in a list.
      if (!Array.isArray(highs) || highs.includes(undefined) || !highs.every(Number.isFinite))
        throw new Misuse(MISUSES.highs);
      return dice.band(
        typeof roll === 'string' ? readable(roll) : throwable(1, roll),
        highs,
        stated(purpose),
      );
    },
  };
}

/** The part that a `keep` is given. */
export function guardedAmount(dice: Pick<Dice, 'amount'>): Pick<Dice, 'amount'> {
  return { amount: (notation, purpose) => dice.amount(readable(notation), stated(purpose)) };
}

function throwable(count: number, sides: number): number {
  const fits = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  if (fits(count, 0, MOST_DICE) && fits(sides, 1, MOST_SIDES)) return sides;
  if (typeof sides === 'string') throw new Misuse(MISUSES.notSides, { found: sides });
  throw new Misuse(FAULTS.dice, { asked: `${count}d${sides}`, dice: MOST_DICE, sides: MOST_SIDES });
}

function readable(notation: string): string {
  if (typeof notation !== 'string') throw new Misuse(MISUSES.notText, { found: String(notation) });
  const parsed = orRefusal(() => parseAmount(notation));
  if (parsed instanceof Refusal) throw new Misuse(MISUSES.notation, { cause: causeOf(parsed) });
  return notation;
}

function stated(purpose: string): string {
  if (typeof purpose !== 'string') throw new Misuse(FAULTS.purpose);
  return purpose;
}
