import { quotable } from '../language/loose.ts';
import { Refusal } from '../language/refusal.ts';

export const MOST_DICE = 100;
export const MOST_SIDES = 1000;
export const LARGEST_AMOUNT = 1_000_000;
const LONGEST_NOTATION = 100;

/** A number or dice, such as `2d6+1`. */
export interface Amount {
  readonly dice: readonly { readonly count: number; readonly sides: number; readonly sign: 1 | -1 }[];
  readonly bonus: number;
}

const TERM = String.raw`(?:\d*\s?d\s?\d+|\d+)`;
const NOTATION = new RegExp(String.raw`^\s*[+-]?\s*${TERM}(?:\s*[+-]\s*${TERM})*\s*$`);

export const REFUSALS = {
  unreadable: {
    en: '“{typed}” is not a whole number or dice such as 2d6+1.',
    it: '“{typed}” non è un numero intero né un tiro come 2d6+1.',
  },
  negative: {
    en: 'An amount cannot be under 0, and {typed} is.',
    it: 'Una quantità non può essere minore di 0, e {typed} lo è.',
  },
  dice: {
    en: 'An amount has 1 to {dice} dice, of 2 to {sides} sides each; “{typed}” does not.',
    it: 'Una quantità ha da 1 a {dice} dadi, ciascuno da 2 a {sides} facce; “{typed}” no.',
  },
  large: { en: '{typed} is over the limit of {most}.', it: '{typed} supera il limite di {most}.' },
};

export function parseAmount(notation: string): Amount {
  const typed = quotable(notation);
  const text = notation.toLowerCase().replace(/[−–]/g, '-');
  if (text.length > LONGEST_NOTATION || !NOTATION.test(text))
    throw new Refusal(REFUSALS.unreadable, { typed });

  const dice: Amount['dice'][number][] = [];
  let bonus = 0;
  for (const term of text.replace(/\s/g, '').split(/(?=[+-])/)) {
    const sign = term.startsWith('-') ? -1 : 1;
    const [count = '', sides] = term.replace(/^[+-]/, '').split('d');
    if (sides === undefined) bonus += sign * Number(count);
    else dice.push({ count: Number(count || 1), sides: Number(sides), sign });
  }

  const thrown = dice.reduce((sum, { count }) => sum + count, 0);
  if (thrown > MOST_DICE || dice.some(({ count, sides }) => count < 1 || sides < 2 || sides > MOST_SIDES)) {
    throw new Refusal(REFUSALS.dice, { typed, dice: MOST_DICE, sides: MOST_SIDES });
  }
  const highest = dice.reduce((sum, { count, sides, sign }) => sum + count * (sign > 0 ? sides : -1), bonus);
  if (highest < 0) throw new Refusal(REFUSALS.negative, { typed });
  if (highest > LARGEST_AMOUNT) throw new Refusal(REFUSALS.large, { typed, most: LARGEST_AMOUNT });
  return { dice, bonus };
}

export function hasDice(notation: string): boolean {
  return parseAmount(notation).dice.length > 0;
}

/** The least that an amount can come to. */
export function least(notation: string): number {
  const { dice, bonus } = parseAmount(notation);
  return Math.max(
    0,
    dice.reduce((sum, { count, sides, sign }) => sum + count * (sign > 0 ? 1 : -sides), bonus),
  );
}

/** The most that it can come to. */
export function most(notation: string): number {
  const { dice, bonus } = parseAmount(notation);
  return dice.reduce((sum, { count, sides, sign }) => sum + count * (sign > 0 ? sides : -1), bonus);
}

/** An amount is never under 0, however its dice fall. */
export function rollAmount(
  amount: Amount,
  dice: { total(count: number, sides: number, purpose: string): number },
  purpose: string,
): number {
  let sum = amount.bonus;
  for (const { count, sides, sign } of amount.dice) sum += sign * dice.total(count, sides, purpose);
  return Math.max(0, sum);
}
