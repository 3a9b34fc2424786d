import { isRecord } from '../engine/data.ts';
import type { Rulebook, Scalar } from '../engine/rulebook/definition.ts';
import { findMember, requireSheet } from '../engine/state/cast.ts';
import { comparable } from '../engine/state/comparison.ts';
import type { State } from '../engine/state/state.ts';
import { findField, readField, type StatusField, scalarOf, statusFields } from '../engine/state/status.ts';
import { groupPaths } from '../engine/state/tracked-fields.ts';
import { match } from '../language/loose.ts';
import { type Path, Refusal, within } from '../language/refusal.ts';
import { REFUSALS } from './messages.ts';

/** A part of an `expect` that did not hold. */
export interface Mismatch {
  readonly name: string;
  readonly field: string;
  readonly wanted: Scalar;
  readonly found: Scalar;
  /** Its place under `expect`. */
  readonly path: Path;
}

/** A name or field that does not exist is refused, so that a typo never passes for a met expectation. */
export function mismatches(expected: unknown, state: State, rulebooks: readonly Rulebook[]): Mismatch[] {
  if (!isRecord(expected)) throw new Refusal(REFUSALS.expectShape);
  const groups = [...new Set([...statusFields(rulebooks).flatMap(groupsOf), ...groupPaths(rulebooks)])];

  return Object.entries(expected).flatMap(([typed, status]) => {
    const character = within([typed], () => findMember(typed, state.characters));
    if (!isRecord(status)) throw new Refusal(REFUSALS.expectShape, {}, [typed]);
    const compare = (keys: string[], value: unknown): Mismatch[] => {
      if (isRecord(value) && (keys.length === 0 || match(keys.join('.'), groups))) {
        return Object.entries(value).flatMap(([key, inner]) => compare([...keys, key], inner));
      }
      return within([typed, ...keys], () => {
        const field = findField(keys.join('.'), rulebooks);
        if (field.book) requireSheet(character, field.book);
        const read = readField(field, character, state.scene, rulebooks);
        const [found, wanted] = [scalarOf(read), comparable(value, field, read)];
        return found === wanted
          ? []
          : [{ name: character.name, field: field.path, wanted, found, path: [typed, ...keys] }];
      });
    };
    return compare([], status);
  });
}

/** `a` and `a.b`, for `a.b.c`. A list is a group too, of its words and its length. */
function groupsOf(field: StatusField): string[] {
  const parts = field.path.split('.');
  const above = parts.slice(1).map((_, index) => parts.slice(0, index + 1).join('.'));
  return field.book && field.reading.show === 'list' ? [...above, field.path] : above;
}
