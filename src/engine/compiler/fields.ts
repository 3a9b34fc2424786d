/** A field as it is written, wherever it stands, and the schema that the contract wants for it. */
import * as z from 'zod';
import { MOST_SIDES } from '../../dice/notation.ts';
import { Refusal, within } from '../../language/refusal.ts';
import { amount, die, name as nameField, rollable, text, whole } from '../schema/fields.ts';
import { read } from '../schema/read.ts';
import type { WrittenField, WrittenFields } from './format.ts';
import { LIMITS } from './limits.ts';
import { FAULTS } from './messages.ts';
import type { Type, Value, Variable } from './values.ts';

export type Place = 'sheet' | 'settings' | 'encounter' | 'takes' | 'columns';

export interface Field {
  readonly written: WrittenField;
  readonly type: Type;
  /** With no default. */
  readonly schema: z.ZodType;
  readonly range: Variable['range'];
  /** Undefined if it must be filled in, or is a formula. */
  readonly start: Value | undefined;
}

const KINDS = {
  number: 'number',
  meter: 'number',
  boxes: 'number',
  die: 'number',
  amount: 'number',
  condition: 'flag',
  flag: 'flag',
  word: 'word',
  list: 'list',
  dice: 'dice',
} as const;

const ANY_NUMBER = whole(-LIMITS.field, LIMITS.field);
const ANY_LENGTH = whole(0, LIMITS.list);
const ANY_OPTION = nameField();

/** The parts that mean something only in some places, or for some types. */
const ONLY: Partial<Record<keyof WrittenField, readonly (Place | WrittenField['type'])[]>> = {
  min: ['number', 'meter', 'boxes'],
  max: ['number', 'meter', 'boxes', 'list'],
  options: ['word', 'list'],
  help: ['settings'],
  standIn: ['settings'],
  hidden: ['sheet'],
  setup: ['sheet'],
  better: ['sheet'],
  lasting: ['sheet'],
  was: ['sheet', 'settings', 'encounter'],
};

export function fieldOf(short: WrittenFields[string], name: string, place: Place): Field {
  const written = typeof short === 'string' ? { type: short } : short;
  const { type, options } = written;
  if (type === 'amount' && place !== 'takes') throw new Refusal(FAULTS.amountHere, {}, ['type']);
  for (const [part, fits] of Object.entries(ONLY)) {
    if (part in written && !fits.includes(type) && !fits.includes(place))
      throw new Refusal(FAULTS.misplaced, { part, fits: fits.join(', ') }, [part]);
  }
  if ((type === 'meter' || type === 'boxes') && written.max === undefined)
    throw new Refusal(FAULTS.needs, { what: type, part: 'max' });
  within(['options'], () => requireOptions(options));

  const range = rangeOf(written, place);
  const schema = schemaOf(written, range ?? [0, 0], place);
  const start = within(['start'], () => startOf(written, schema, range, name, place));
  return { written, type: { kind: KINDS[type], ...(options && { options }) }, schema, range, start };
}

export function requireOptions(options: readonly string[] = []): void {
  options.forEach((option, index) => {
    if (
      within([index], () => read(ANY_OPTION, option, 'options')) !== option ||
      options.indexOf(option) < index
    )
      throw new Refusal(FAULTS.badOption, { option }, [index]);
  });
}

/** On a sheet, a number's `min`, `max` and `start` may follow from other values. */
export function isFormula({ type }: WrittenField, value: unknown): value is string {
  return typeof value === 'string' && ONLY.min?.includes(type) === true && !/^[+-]?\d+$/.test(value);
}

function rangeOf(field: WrittenField, place: Place): Variable['range'] {
  if (field.type === 'die') return [2, MOST_SIDES];
  if (!ONLY.max?.includes(field.type)) return undefined;
  const widest = field.type === 'list' ? ANY_LENGTH : ANY_NUMBER;
  const bound = (part: 'min' | 'max', usual: number, furthest: number): number =>
    place === 'sheet' && isFormula(field, field[part])
      ? furthest
      : within([part], () => read(widest, field[part] ?? usual, part));
  const least = bound('min', 0, -LIMITS.field);
  const most = bound('max', field.type === 'list' ? LIMITS.list : LIMITS.field, LIMITS.field);
  if (least > most) throw new Refusal(FAULTS.backward, { least, most }, ['min']);
  return [least, most];
}

function schemaOf(
  { type, options }: WrittenField,
  [least, most]: readonly number[],
  place: Place,
): z.ZodType {
  switch (type) {
    case 'condition':
    case 'flag':
      return z.boolean();
    case 'word':
      return options ? z.enum(options) : place === 'takes' ? text() : z.string().max(LIMITS.text);
    case 'list':
      return z.array(options ? z.enum(options) : text()).max(most as number);
    case 'die':
      return die();
    case 'dice':
      return rollable();
    case 'amount':
      return amount();
    default:
      return whole(least as number, most as number);
  }
}

function startOf(
  field: WrittenField,
  schema: z.ZodType,
  range: Variable['range'],
  name: string,
  place: Place,
): Value | undefined {
  const { type, start, options } = field;
  if (place === 'sheet' && isFormula(field, start)) return undefined;
  // A form may leave out a text that starts empty.
  if (start === '' && type === 'word' && !options) return start;
  if (start !== undefined) return read(schema, start, name) as Value;
  if (type === 'condition' || type === 'flag') return false;
  if (type === 'list') return [];
  if (place === 'takes') return undefined;
  if (type === 'word') return options?.[0] ?? '';
  const [least = 0, most = 0] = range ?? [];
  return type === 'meter' || type === 'boxes' ? Math.max(least, Math.min(0, most)) : undefined;
}

/** The schema with the field's start as its default. */
export function defaulted({ schema, start }: Field): z.ZodType {
  return start === undefined ? schema : schema.default(start);
}

export function requireStart({ start, written }: Field): Value {
  if (start === undefined) throw new Refusal(FAULTS.needs, { what: written.type, part: 'start' });
  return start;
}
