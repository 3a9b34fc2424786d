import { unknownAmong } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import { LIMITS } from './limits.ts';
import { FAULTS, KINDS } from './messages.ts';

export type Value = number | boolean | string | readonly string[] | readonly number[];

/** Every variable's value while a rule runs, each at its `slot`. */
export type Slots = Value[];

export interface Type {
  /** What a mistake leaves is `unknown`, and fits anywhere, so that the mistake is reported once. */
  readonly kind: keyof typeof KINDS | 'unknown';
  /** For a word or a list: all the words that it can hold, if they are known. */
  readonly options?: readonly string[];
  /** For a table's result: the words that its rows have until the GM changes them. */
  readonly results?: readonly string[];
}

export interface Variable {
  /** Its key in its source. */
  readonly name: string;
  readonly source: 'sheet' | 'settings' | 'self' | 'kept' | 'input' | 'local';
  readonly slot: number;
  /** A local's grows with what it is set to, and so does its secrecy. */
  type: Type;
  secret: boolean;
  /** Its value where the source has none. */
  readonly fallback?: Value;
  /** For a number: the least and the most that it can ever be. For a list: the same of its length. */
  readonly range?: readonly [least: number, most: number];
  /** The bounds that depend on other values. */
  bounds?: readonly [min: Formula, max: Formula];
}

export interface Formula {
  readonly type: Type;
  readonly reads: ReadonlySet<Variable>;
  /** Its size, with the readings in it written out. */
  readonly terms: number;
  readonly secret: boolean;
  readonly value: (slots: Slots) => Value;
}

export const NUMBER: Type = { kind: 'number' };
export const FLAG: Type = { kind: 'flag' };
export const UNKNOWN: Formula = { ...constant(0), type: { kind: 'unknown' } };

export function constant(value: Value, type = typeOf(value)): Formula {
  return { type, reads: new Set(), terms: 1, secret: false, value: () => value };
}

function typeOf(value: Value): Type {
  if (typeof value === 'string') return { kind: 'word', options: [value] };
  if (typeof value === 'object') return { kind: 'list', options: value.map(String) };
  return typeof value === 'number' ? NUMBER : FLAG;
}

export function readOf(variable: Variable): Formula {
  const { type, secret, slot } = variable;
  return { type, reads: new Set([variable]), terms: 1, secret, value: (slots) => slots[slot] as Value };
}

/** A formula that is worked out from others. */
export function madeOf(parts: readonly Formula[], type: Type, value: Formula['value']): Formula {
  const ofLists = parts.some((part) => part.type.kind === 'list' || part.type.kind === 'pool');
  return {
    type,
    reads: readsOf(parts),
    terms: parts.reduce((sum, { terms }) => sum + terms, ofLists ? LIMITS.listTerms : 1),
    secret: parts.some(({ secret }) => secret),
    value,
  };
}

export function readsOf(parts: readonly { readonly reads: ReadonlySet<Variable> }[]): Set<Variable> {
  return new Set(parts.flatMap(({ reads }) => [...reads]));
}

export function requireKind({ kind: found }: Type, ...kinds: Type['kind'][]): void {
  const [wanted = 'unknown'] = kinds;
  if (found === 'unknown' || wanted === 'unknown' || kinds.includes(found)) return;
  throw new Refusal(FAULTS.kind, { wanted: KINDS[wanted], found: KINDS[found] });
}

/** Refuses a value that could be something which `target` cannot hold. */
export function requireFit(type: Type, target: Type): void {
  requireKind(type, target.kind);
  const { options } = target;
  if (!options || type.kind === 'unknown') return;
  if (!type.options) throw new Refusal(FAULTS.anyWord, { options: options.join(', ') });
  const stray = type.options.find((word) => !options.includes(word));
  if (stray !== undefined) throw unknownAmong(stray, options, FAULTS.unknownOption);
}

/** Refuses a comparison with a word that the other side can never be. */
export function requireOverlap(left: Type, right: Type): void {
  const [one, other] = [left, right].map(({ options, results }) => options ?? results);
  if (!one?.length || !other?.length || one.some((word) => other.includes(word))) return;
  const [few, many] = one.length < other.length ? [one, other] : [other, one];
  // A name that has been given one word so far may be given another further on.
  if (many.length > 1) throw unknownAmong(few[0] as string, many, FAULTS.unknownOption);
}

/** The type that holds all that either does. */
export function either(one: Type, other: Type): Type {
  const options = one.options && other.options && [...new Set([...one.options, ...other.options])];
  return { kind: one.kind === 'unknown' ? other.kind : one.kind, ...(options && { options }) };
}
