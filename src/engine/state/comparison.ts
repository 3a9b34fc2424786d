import * as z from 'zod';
import { Refusal, within } from '../../language/refusal.ts';
import { REFUSALS } from '../messages/refusals.ts';
import type { Rulebook, Scalar, StatusValue } from '../rulebook/definition.ts';
import { name } from '../schema/fields.ts';
import { read } from '../schema/read.ts';
import { findMember, requireSheet } from './cast.ts';
import type { Character, CharacterId, State } from './state.ts';
import { findField, holding, lengthOf, readField, type StatusField, scalarOf } from './status.ts';

export const testSchema = z.object({
  is: z.unknown().optional(),
  has: name().optional(),
  atLeast: z.number().optional(),
  atMost: z.number().optional(),
});
export type Test = z.output<typeof testSchema>;

interface WrittenSubject {
  readonly who: string;
  readonly field: string;
}

/** One value of one character's status. */
export interface Subject {
  readonly who: CharacterId;
  readonly name: string;
  readonly field: StatusField;
}

export interface Comparison extends Subject {
  holds(value: Scalar): boolean;
}

export function findSubject(written: WrittenSubject, state: State, rulebooks: readonly Rulebook[]): Subject {
  const member = within(['who'], () => findMember(written.who, state.characters));
  const field = within(['field'], () => findField(written.field, rulebooks));
  const { book } = field;
  if (book) within(['field'], () => requireSheet(member, book));
  return { who: member.id, name: member.name, field };
}

function valueOfSubject({ who, field }: Subject, state: State, rulebooks: readonly Rulebook[]): StatusValue {
  const character = state.characters.find(({ id }) => id === who) as Character;
  return readField(field, character, state.scene, rulebooks);
}

export function readSubject(subject: Subject, state: State, rulebooks: readonly Rulebook[]): Scalar {
  return scalarOf(valueOfSubject(subject, state, rulebooks));
}

/** `wantedAt` is the key under which the value in `is` was written. */
export function findComparison(
  written: WrittenSubject & Test,
  state: State,
  rulebooks: readonly Rulebook[],
  wantedAt = 'is',
): Comparison {
  const subject = findSubject(written, state, rulebooks);
  const { field } = subject;
  const sample = valueOfSubject(subject, state, rulebooks);
  const { is, has, atLeast = -Infinity, atMost = Infinity } = written;
  const bounded = written.atLeast !== undefined || written.atMost !== undefined;
  if ([bounded, is !== undefined, has !== undefined].filter(Boolean).length !== 1)
    throw new Refusal(REFUSALS.oneComparison);
  if (is !== undefined) {
    const wanted = within([wantedAt], () => comparable(is, field, sample));
    return { ...subject, holds: (value) => value === wanted };
  }

  const list = field.book && Array.isArray(sample) ? field : undefined;
  if (has !== undefined) {
    if (!list) throw new Refusal(REFUSALS.notAList, { field: field.path }, ['field']);
    return { ...subject, field: within(['has'], () => holding(list, has)), holds: (value) => value === true };
  }
  // A number may be null for now, but a word that is has its list of values.
  const numeric = typeof sample === 'number' || (sample === null && !(field.book && field.reading.values));
  if (!list && !numeric) throw new Refusal(REFUSALS.notANumber, { field: field.path }, ['field']);
  return {
    ...subject,
    field: list ? lengthOf(list) : field,
    holds: (value) => typeof value === 'number' && value >= atLeast && value <= atMost,
  };
}

/** Reads `written` as a value that `field` could have, so that a typo is an error and not a test that never holds. */
export function comparable(written: unknown, field: StatusField, sample: StatusValue): Scalar {
  const words = field.book && field.reading.values;
  if (written === null || written === sample) return scalarOf(written as StatusValue);
  if (Array.isArray(sample))
    return scalarOf(read(z.array(words ? z.enum(words) : z.string()), written, field.path));
  if (words) return read(z.enum(words), written, field.path);
  if (typeof sample === 'number') return read(z.number(), written, field.path);
  if (typeof sample === 'boolean') return read(z.boolean(), written, field.path);
  return sample === null && typeof written !== 'object'
    ? (written as Scalar)
    : read(z.string(), written, field.path);
}
