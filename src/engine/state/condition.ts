import * as z from 'zod';
import { Refusal, within } from '../../language/refusal.ts';
import { REFUSALS } from '../messages/refusals.ts';
import type { Rulebook, Scalar } from '../rulebook/definition.ts';
import { name } from '../schema/fields.ts';
import { read } from '../schema/read.ts';
import { findMember, requireSheet } from './cast.ts';
import type { Character, CharacterId, State } from './state.ts';
import { findField, readField, type StatusField } from './status.ts';

export const subjectSchema = z.object({ who: name(), field: name() });
export const conditionSchema = subjectSchema.extend({
  is: z.unknown().optional(),
  atLeast: z.number().optional(),
  atMost: z.number().optional(),
});

/** One value of one character's status. */
export interface Subject {
  readonly who: CharacterId;
  readonly name: string;
  readonly field: StatusField;
}

export interface Condition extends Subject {
  holds(value: Scalar): boolean;
}

export function findSubject(
  written: z.output<typeof subjectSchema>,
  state: State,
  rulebooks: readonly Rulebook[],
): Subject {
  const member = within(['who'], () => findMember(written.who, state.characters));
  const field = within(['field'], () => findField(written.field, rulebooks));
  const { book } = field;
  if (book) within(['field'], () => requireSheet(member, book));
  return { who: member.id, name: member.name, field };
}

export function readSubject({ who, field }: Subject, state: State, rulebooks: readonly Rulebook[]): Scalar {
  const character = state.characters.find(({ id }) => id === who) as Character;
  return readField(field, character, state.scene, rulebooks);
}

export function findCondition(
  written: z.output<typeof conditionSchema>,
  state: State,
  rulebooks: readonly Rulebook[],
): Condition {
  const subject = findSubject(written, state, rulebooks);
  const sample = readSubject(subject, state, rulebooks);
  const { is, atLeast = -Infinity, atMost = Infinity } = written;
  const bounded = written.atLeast !== undefined || written.atMost !== undefined;
  if (bounded === (is !== undefined)) throw new Refusal(REFUSALS.oneComparison);
  if (!bounded) {
    const wanted = within(['is'], () => comparable(is, subject.field, sample));
    return { ...subject, holds: (value) => value === wanted };
  }
  if (typeof sample !== 'number')
    throw new Refusal(REFUSALS.notANumber, { field: subject.field.path }, ['field']);
  return { ...subject, holds: (value) => typeof value === 'number' && value >= atLeast && value <= atMost };
}

/** Reads `written` as a value that `field` could have, so that a typo is an error and not a test that never holds. */
export function comparable(written: unknown, field: StatusField, sample: Scalar): Scalar {
  const words = field.book && field.reading.values;
  if (written === null || written === sample) return written as Scalar;
  if (words) return read(z.enum(words), written, field.path);
  if (typeof sample === 'number') return read(z.number(), written, field.path);
  if (typeof sample === 'boolean') return read(z.boolean(), written, field.path);
  return sample === null && typeof written !== 'object'
    ? (written as Scalar)
    : read(z.string(), written, field.path);
}
