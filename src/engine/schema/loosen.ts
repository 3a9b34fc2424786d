import { tidyAmount } from '../../dice/notation.ts';
import { choose, fold, quotable, tidy } from '../../language/loose.ts';
import { mapWithin, Refusal, within } from '../../language/refusal.ts';
import { isRecord } from '../data.ts';
import type { Form } from './form.ts';
import { FAULTS } from './messages.ts';

const FLAGS = new Map([
  ...['true', 'yes', 'on', 'sì', 'si'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);
/** A comma before three digits could mark thousands, so it is not taken for a decimal mark. */
const NUMBER = /^[+-]?(\d+|\d*\.\d+|\d+,(?!\d{3}$)\d+)$/;
const DICE = /^(?:max|min|[\d\s(*+-])*d[\d%f](?:max|min|[kd][hl]|[\d\sd%f!(),*/+-])*$/i;
export const UNPRINTABLE = /(?!\s)[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;

/**
 * Reads a value as it was meant: any letter case, stray spaces, "12" for 12, one item for a list.
 * What it cannot make sense of, it leaves for the schema to refuse.
 */
export function loosen(form: Form, value: unknown): unknown {
  if (value === undefined) return undefined;
  if (value === null) return form.nullable || form.type === 'any' ? null : undefined;
  const typed = typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
  if (form.nullable && typed !== undefined && ['null', 'none'].includes(fold(typed))) return null;

  switch (form.type) {
    case 'group':
      return loosenGroup(form.fields, form.short && !isRecord(value) ? { [form.short]: value } : value);
    case 'map':
      return isRecord(value) ? loosenMap(form.item, value) : value;
    case 'list':
      return mapWithin([], itemsOf(form.item, value), (item) => loosen(form.item, item));
    default:
      return typed === undefined ? value : loosenScalar(form, typed, value);
  }
}

/** One item stands for a list of one, and "7, 3" for a list of numbers. */
function itemsOf(item: Form, value: unknown): unknown[] {
  return item.type === 'number' && typeof value === 'string'
    ? value.split(/[\s,;]+/).filter(Boolean)
    : [value].flat();
}

function loosenScalar(form: Form, typed: string, value: unknown): unknown {
  switch (form.type) {
    case 'number': {
      const digits = typed.trim().replace('−', '-');
      if (DICE.test(digits)) throw new Refusal(FAULTS.noDice, { typed: quotable(digits) });
      // Adding 0 turns −0 into 0, which is what JSON would store.
      return NUMBER.test(digits) ? Number(digits.replace(',', '.')) + 0 : value;
    }
    case 'flag':
      return FLAGS.get(fold(typed)) ?? value;
    case 'choice':
      return choose(typed, form.options, FAULTS.unknownChoice);
    case 'die':
      return readDie(typed, form.options);
    case 'amount':
    case 'rollable': {
      const notation = tidyAmount(typed);
      return form.numeric && /^\d+$/.test(notation) ? Number(notation) : notation;
    }
    case 'text':
    case 'prose':
      if (UNPRINTABLE.test(typed)) throw new Refusal(FAULTS.control);
      // As a name it would be dropped from any object that it keys.
      if (tidy(typed) === '__proto__') throw new Refusal(FAULTS.reserved, { typed });
      return form.type === 'text' ? tidy(typed) : typed.normalize('NFC').replace(/\r\n?/g, '\n').trim();
    default:
      return value;
  }
}

function readDie(typed: string, allowed: readonly number[] | undefined): number {
  const sides = Number(/^(?:1? ?d ?)?(\d{1,9})$/.exec(fold(typed))?.[1]);
  if (Number.isNaN(sides)) throw new Refusal(FAULTS.die, { typed: quotable(typed) });
  if (!allowed || allowed.includes(sides)) return sides;
  throw new Refusal(FAULTS.otherDie, { sides, options: allowed.map((each) => `d${each}`).join(', ') });
}

function loosenGroup(fields: Readonly<Record<string, Form>>, value: unknown): unknown {
  if (!isRecord(value)) return value;
  const group: Record<string, unknown> = {};
  for (const [typed, item] of Object.entries(value)) {
    within([typed], () => {
      const field = Object.hasOwn(fields, typed)
        ? typed
        : choose(typed, Object.keys(fields), FAULTS.unknownField);
      if (Object.hasOwn(group, field)) throw new Refusal(FAULTS.twice, { field });
      const loose = loosen(fields[field] as Form, item);
      if (loose !== undefined) group[field] = loose;
    });
  }
  return group;
}

function loosenMap(form: Form, map: Readonly<Record<string, unknown>>): unknown {
  return Object.fromEntries(
    Object.entries(map).map(([key, item]) =>
      within([key], () => [loosenScalar({ type: 'text' }, key, key), loosen(form, item)]),
    ),
  );
}
