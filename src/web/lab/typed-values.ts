/** Lists of values as they are typed: "1, 2, 5..8", "0..1 by 0.1", "d4..d12", "1:19, 2:18". */
import type { Scalar } from '../../api/api.ts';
import { isRecord } from '../../engine/data.ts';
import type { Language } from '../../language/message.ts';
import { respelled, type WrittenStart } from './draft.ts';

const NUMBER = /^-?(\d+\.?\d*|\.\d+)(e-\d+)?$/;
const RANGE = /^(-?\d+(?:\.\d+)?)%?(?:\.\.+|[-–…])(-?\d+(?:\.\d+)?)%?(?:\/(\d*\.?\d+)%?)?$/;
const DICE_RANGE = /^(\d*)d(\d+)(\.\.+|[-–…])(\d*)d(\d+)$/i;
const DICE = /^\d*d\d[\dd\s+-]*$/i;
const USUAL_DICE = [4, 6, 8, 10, 12, 20, 100];
/** The server refuses a longer list, and says so. */
const MOST_VALUES = 1001;

/** Without what binary fractions leave behind. */
export function rounded(value: number): number {
  return Number(value.toFixed(9)) + 0;
}

function numbersFrom(from: number, to: number, step = 1): number[] {
  const length = Math.min(Math.floor(rounded(Math.abs(to - from) / (step || 1))) + 1, MOST_VALUES);
  return Array.from({ length }, (_, index) => rounded(from + index * (step || 1) * Math.sign(to - from)));
}

/** The sizes between two dice, or the counts. A dash that leads downwards is a subtraction. */
function diceIn(text: string): string[] | undefined {
  const [, count = '', sides, sign, lastCount = '', lastSides] = DICE_RANGE.exec(text) ?? [];
  const [few, many] = [Number(count || 1), Number(lastCount || 1)];
  const [from, to] = [Number(sides), Number(lastSides)];
  if (!sign || (sign === '-' && few * from >= many * to)) return undefined;
  if (from === to) return numbersFrom(few, many).map((each) => `${each}d${sides}`);
  if (few !== many) return undefined;
  const between = USUAL_DICE.filter((each) => (each - from) * (each - to) < 0);
  return [from, ...(from < to ? between : between.reverse()), to].map((each) => `${count}d${each}`);
}

/** A comma is a decimal mark where semicolons part the values, and in Italian where it is a number's only one. */
function withPoints(typed: string, language: Language): string {
  if (typed.includes(';')) return typed.replace(/(?<=\d),(?=\d)/g, '.').replaceAll(';', ',');
  return language === 'it' ? typed.replace(/(?<![\d,d])(\d+),(\d+)(?![\dd:]|,\d)/gi, '$1.$2') : typed;
}

export function valuesIn(typed: string, language: Language): Scalar[] {
  const stepped = withPoints(typed.replaceAll('−', '-'), language).replace(
    /\s+(by|passo)\s+(?=[\d.])/gi,
    '/',
  );
  // Spaces part numbers and dice, but not words.
  const spaced = (part: string): string[] =>
    /[a-ce-z]/i.test(part)
      ? [part]
      : part.replace(/\s*(\.\.+|[+*/:–…])\s*|\s*(-)\s+|\s+(%)/g, '$1$2$3').split(/\s+/);
  return stepped
    .split(/,(?![^()]*\))/)
    .flatMap(spaced)
    .flatMap((part): Scalar[] => {
      const text = part.trim();
      const [, from, to, step = 1] = RANGE.exec(text) ?? [];
      if (from && to) return numbersFrom(Number(from), Number(to), Number(step));
      if (text === 'true' || text === 'false') return [text === 'true'];
      return text === '' ? [] : (diceIn(text) ?? [NUMBER.test(text) ? Number(text) : text]);
    });
}

/** An axis's values, which a script may write as a range. */
export function listed(values: unknown): Scalar[] {
  if (!isRecord(values)) return [values ?? []].flat() as Scalar[];
  const { from, to, step = 1 } = respelled(values, ['from', 'to', 'step']);
  return numbersFrom(Number(from), Number(to), Number(step));
}

export function typedValues(values: readonly unknown[], language: Language): string {
  const [first, second] = values.map(Number) as [number, number];
  const step = rounded(second - first);
  const even = values.every((value, index) => value === rounded(first + index * step));
  const by = step === 1 ? '' : ` ${language === 'it' ? 'passo' : 'by'} ${step}`;
  const isRange = even && step > 0 && values.length > (by ? 5 : 3);
  const text = isRange ? `${first}..${values.at(-1)}${by}` : values.join(', ');
  if (language !== 'it' || !/\d\.\d/.test(text)) return text;
  return text.replaceAll(', ', '; ').replace(/(?<=\d)\.(?=\d)/g, ',');
}

type Weights = Pick<WrittenStart, 'dice' | 'values'>;

/** Dice, or values that may each have a weight. */
export function weightsIn(typed: string, language: Language): Weights {
  if (DICE.test(typed.trim())) return { dice: typed.trim() };
  const values = valuesIn(typed, language).map((each) => {
    const [value, weight] = valuesIn(String(each).replace(':', ','), 'en');
    return weight === undefined ? value : { value, weight };
  });
  return { values };
}

export function typedWeights({ dice, values = [] }: Weights, language: Language): string {
  const weighted = (each: unknown): unknown => {
    const { value, weight = 1 } = respelled(each, ['value', 'weight']);
    return isRecord(each) ? `${value}:${weight}` : each;
  };
  return String(dice ?? typedValues([values].flat().map(weighted), language));
}

/** A chance, which a script writes as 0.25 or "25%", out of a hundred. */
export function percentOf(chance: unknown): number | undefined {
  const text = String(chance ?? '').replace(',', '.');
  const percent = Number.parseFloat(text) * (text.includes('%') ? 1 : 100);
  return Number.isNaN(percent) ? undefined : rounded(percent);
}
