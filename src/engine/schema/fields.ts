import * as z from 'zod';
import { MOST_SIDES, parseAmount } from '../../dice/notation.ts';
import type { Message, Values } from '../../language/message.ts';
import { orRefusal, type Path, Refusal } from '../../language/refusal.ts';

export const LONGEST_NAME = 80;
const LONGEST_TEXT = 500;

/** What a schema's `.meta()` may tell scarbook, beyond its type. */
export interface FieldMeta {
  /**
   * `amount` is a number or dice, and `rollable` the same left unrolled; `die` is a number of sides, written `d8`;
   * `prose` keeps its line breaks.
   */
  readonly kind?: 'amount' | 'rollable' | 'die' | 'prose';
  /** An object that may be written as this one field's value: `10` for `{ score: 10 }`. */
  readonly short?: string;
  /** The `NAME` in its messages `field.NAME` and `roll.NAME`, where its own name has another label. */
  readonly labelledAs?: string;
  /** The default is our own, in place of a value that the book has and we lack. */
  readonly standIn?: true;
  /** The command line takes this field by position, although it is optional. */
  readonly positional?: true;
  /** The list setting whose entries, by `name`, can fill this field. */
  readonly from?: string;
  /** A `rollable` whose plain numbers are written down as numbers. */
  readonly numeric?: true;
  /** A list of the names of characters. */
  readonly characters?: true;
  /** A table to roll on, which is `modified` if its rows may reach past its dice. */
  readonly table?: 'plain' | 'modified';
  /** One of its rows. */
  readonly tableRow?: true;
  /** A list setting in which no two entries may have one `name`. */
  readonly distinct?: true;
  /** A sheet's bookkeeping, which the engine does not tell of when a rule changes it without a word. */
  readonly quiet?: true;
  /** A sheet's number that follows from others, so the lab does not offer to vary it. */
  readonly fixed?: true;
  /** A field of ours whose option a GM's rulebook may have had first, and keeps. */
  readonly givesWay?: true;
}

/** Dice notation that a step carries. The engine rolls it once, and the rule gets the number. */
export type Notation = string & z.$brand<'Amount'>;

/** A whole number from `min` to `max`. */
export function whole(min: number, max: number): z.ZodInt {
  return z.int().min(min).max(max);
}

/** A number, or dice such as `2d6+1`. */
export function amount(): z.ZodType<Notation, string | number> {
  return z.string().meta({ kind: 'amount' }) as z.ZodType as z.ZodType<Notation, string | number>;
}

/** The same, kept as text. A rule rolls it with `dice.amount` if it needs to, and `least` and `most` read its bounds. */
export function rollable(): z.ZodType<string, string | number> {
  return z
    .preprocess(
      (typed) => (typeof typed === 'number' ? String(typed) : typed),
      z.string().superRefine(requireAmount),
    )
    .meta({ kind: 'rollable' }) as z.ZodType<string, string | number>;
}

/** What is typed has been parsed by now, but a rule may write anything on a sheet. */
function requireAmount(notation: string, context: z.RefinementCtx): void {
  const parsed = orRefusal(() => parseAmount(notation));
  if (parsed instanceof Refusal) fault(context, parsed.reason.message, parsed.reason.values);
}

/** A die, written `d8` and read as its number of sides. */
export function die(allowed?: readonly number[]): z.ZodType<number, string | number> {
  return (allowed ? z.literal(allowed) : whole(2, MOST_SIDES)).meta({ kind: 'die' });
}

export function name(): z.ZodString {
  return z.string().min(1).max(LONGEST_NAME);
}

export function text(): z.ZodString {
  return z.string().min(1).max(LONGEST_TEXT);
}

/** Reports a fault from inside a zod refinement or transform, in every language that `message` has. */
export function fault(
  context: z.RefinementCtx,
  message: Message,
  values: Values = {},
  path: Path = [],
): void {
  context.addIssue({ code: 'custom', params: { message, values }, path: [...path] });
}
