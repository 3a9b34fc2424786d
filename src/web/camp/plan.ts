import type {
  CharacterId,
  CharacterView,
  Data,
  DayKind,
  RulebookDeclaration,
  Step,
} from '../../server/api.ts';
import { momentFields } from '../forms/moments.ts';
import { RULEBOOK_VIEWS } from '../rulebooks/index.ts';

export interface Day {
  readonly kind: DayKind;
  /** What is filled in for each rulebook, by its name. */
  readonly values: Readonly<Record<string, Data>>;
}

/** The days that the GM is about to end. */
export interface Plan {
  readonly party: Day;
  readonly days?: number;
  readonly exceptions: Readonly<Record<CharacterId, Day | undefined>>;
}

export const ONE_DAY: Plan = { party: { kind: 'adventuring', values: {} }, days: 1, exceptions: {} };

/** A day as the fields of `end-day`. */
export function fieldsOf({ kind, values }: Day, books: readonly RulebookDeclaration[]): Data {
  const given = books.map(({ name, days }) => {
    const value = values[name] ?? {};
    return [name, RULEBOOK_VIEWS.get(name)?.day?.fields(value, kind, days?.[kind] ?? {}) ?? value];
  });
  return { kind, ...momentFields(books, 'dayEnd', Object.fromEntries(given)) };
}

export function stepOf(
  plan: Plan,
  characters: readonly CharacterView[],
  books: readonly RulebookDeclaration[],
): Step {
  const { party, days = 1, exceptions } = plan;
  if (characters.every(({ id }) => !exceptions[id]))
    return { do: 'end-day', days, ...fieldsOf(party, books) };
  // An exception inherits whatever it leaves unsaid, so the party's own fields go with each member instead.
  const each = characters.map(({ id, name }) => [name, fieldsOf(exceptions[id] ?? party, books)]);
  return { do: 'end-day', days, kind: party.kind, each: Object.fromEntries(each) };
}
