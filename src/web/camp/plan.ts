import type {
  CharacterId,
  CharacterView,
  Data,
  RulebookDeclaration,
  Step,
  TableView,
} from '../../api/api.ts';
import { mapValues } from '../../engine/data.ts';
import { momentFields } from '../forms/moments.tsx';
import { viewsOf } from '../rulebooks/views.ts';

export interface Day {
  /** None in a campaign whose days are all alike. */
  readonly kind?: string;
  /** What is filled in for each rulebook, by its name. */
  readonly values: Readonly<Record<string, Data>>;
  /** On how many of the days its events happen. Those days come first. */
  readonly eventful?: number;
  /** For an exception: it has outlasted some days, and ends when the party breaks camp. */
  readonly carried?: true;
}

/** The days that the GM is about to end. */
export interface CampPlan {
  readonly party: Day;
  readonly days?: number;
  readonly exceptions: Readonly<Record<CharacterId, Day | undefined>>;
  /** The plan that was carried out last, and the day on which it began. */
  readonly last?: { readonly day: number; readonly plan: CampPlan };
}

/** What a day's fields are worked out from. */
export interface DayForms {
  readonly books: readonly RulebookDeclaration[];
  readonly settings: Readonly<Record<string, Data | undefined>>;
}

export const ONE_DAY: CampPlan = { party: { values: {} }, days: 1, exceptions: {} };

/** A day as the fields of `end-day`. */
function fieldsOf({ kind, values }: Day, { books, settings }: DayForms): Data {
  const given = books.map((book) => {
    const { name, days } = book;
    const value = values[name] ?? {};
    const view = viewsOf(book)?.day;
    return [name, view?.fields(value, kind ?? '', days?.[kind ?? ''] ?? {}, settings[name] ?? {}) ?? value];
  });
  return { kind, ...momentFields(books, 'dayEnd', Object.fromEntries(given)) };
}

/** The same day, once its events are over. */
function uneventful({ kind, values }: Day, { books }: DayForms): Day {
  const later = mapValues(
    values,
    (value, name) => viewsOf(books.find((book) => book.name === name))?.day?.uneventful(value) ?? value,
  );
  return { kind, values: later };
}

/** Someone's `end-day` fields: `first` for the days that have events, if any do, and `day` for the others. */
export interface Schedule {
  readonly first?: Data & { readonly days: number };
  readonly day: Data;
}

export function scheduleOf(planned: Day, days: number, forms: DayForms): Schedule {
  const [first, day] = [fieldsOf(planned, forms), fieldsOf(uneventful(planned, forms), forms)];
  if (JSON.stringify(first) === JSON.stringify(day)) return { day };
  return { first: { ...first, days: Math.max(1, Math.min(days, planned.eventful ?? 1)) }, day };
}

/** A step for each stretch of days that are alike for everyone. */
export function stepsOf(plan: CampPlan, characters: readonly CharacterView[], forms: DayForms): Step[] {
  const { party, days = 1, exceptions } = plan;
  const shared = scheduleOf(party, days, forms);
  const apart = characters.some(({ id }) => exceptions[id]) ? characters : [];
  const own = apart.map(({ id, name }) => ({ name, ...scheduleOf(exceptions[id] ?? party, days, forms) }));
  const changes = (own.length > 0 ? own : [shared]).flatMap(({ first }) => first?.days ?? []);
  const ends = [...new Set([...changes, days])].sort((a, b) => a - b);

  return ends.map((end, index) => {
    const length = end - (ends[index - 1] ?? 0);
    const fields = ({ first, day }: Schedule): Data =>
      first && end <= first.days ? { ...first, days: undefined } : day;
    if (own.length === 0) return { do: 'end-day', ...fields(shared), days: length };
    // An exception inherits whatever it leaves unsaid, so the party's own fields go with each member instead.
    const each = Object.fromEntries(own.map((schedule) => [schedule.name, fields(schedule)]));
    return { do: 'end-day', days: length, kind: party.kind, each };
  });
}

/** The kind of day and the exceptions last, but what happened on these days does not happen again. */
export function nextPlan({ last: _, ...plan }: CampPlan, today: number, forms: DayForms): CampPlan {
  return {
    party: { kind: plan.party.kind, values: {} },
    days: 1,
    exceptions: mapValues(
      plan.exceptions,
      (day) => day && { ...uneventful(day, forms), carried: true as const },
    ),
    last: { day: today, plan },
  };
}

/** Once the last days are undone, their plan is back. A kind of day that the campaign lacks becomes its first. */
export function planFor({ day, dayKinds }: TableView, saved: CampPlan): CampPlan {
  const plan = saved.last?.day === day ? saved.last.plan : saved;
  const known = (each: Day): Day => ({
    ...each,
    kind: dayKinds.find((kind) => kind === each.kind) ?? dayKinds[0],
  });
  return {
    ...plan,
    party: known(plan.party),
    exceptions: mapValues(plan.exceptions, (each) => each && known(each)),
  };
}

/** Choosing a kind of day takes back whatever was typed over the fields that kinds fill in. */
export function withKind(day: Day, kind: Day['kind'], books: DayForms['books']): Day {
  const values = mapValues(day.values, (value, name) => {
    const kinds = Object.values(books.find((book) => book.name === name)?.days ?? {});
    return Object.fromEntries(
      Object.entries(value).filter(([field]) => !kinds.some((each) => field in each)),
    );
  });
  return { ...day, kind, values };
}

/** Another kind of day breaks camp, which ends the exceptions of the days before. */
export function withParty(plan: CampPlan, party: Day): CampPlan {
  const breaksCamp = party.kind !== plan.party.kind;
  const exceptions = mapValues(plan.exceptions, (day) => (breaksCamp && day?.carried ? undefined : day));
  return { ...plan, party, exceptions };
}
