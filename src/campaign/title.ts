import type { Rules } from '../engine/rules.ts';
import { match } from '../language/loose.ts';
import { format, type Language } from '../language/message.ts';
import type { Entry } from './ledger.ts';

const MOST_NAMED = 4;

/** What an entry is called in a list or on an Undo button: "Kill (Odo)". Steps yet to be played have no clauses. */
export function titleOf(
  { steps, clauses, changes = [] }: Pick<Entry, 'steps'> & Partial<Entry>,
  rules: Rules,
  language: Language,
): string {
  // A short name meant the rulebook that was in play then, which is the one that spoke or whose sheet changed.
  const involved = [
    ...(clauses ?? []).map(({ id }) => id.split('.')[0]),
    ...changes.map(({ path }) => path[3]),
  ];
  const labels = [...new Set(steps.map((step) => step.do))].map((name) => {
    const kind = rules.step(name, involved);
    const own = kind?.title?.(steps.filter((step) => step.do === name));
    if (own) return format(own.message, language, own.values);
    const label = rules.stepLabel(kind?.id ?? name, language);
    // Once played, a step is logged by its full name only where its short one is shared.
    const played = clauses !== undefined;
    const shared = played && kind?.book && name === kind.id;
    return shared ? `${rules.catalog.say(`${kind.book.name}.title`, language)}: ${label}` : label;
  });
  const personal = steps.some((step) => step.who !== undefined || step.do === 'add');
  const typed = steps.flatMap(({ who }) => who ?? []).map(String);
  const touched = personal ? [...new Set(clauses?.flatMap(({ name }) => name ?? []) ?? typed)] : [];
  // One person's turn may settle what others were waiting for, but it is still that person's.
  const named = typed.flatMap((name) => match(name, touched) ?? []);
  const names =
    steps.length === 1 && named.length > 0 ? touched.filter((name) => named.includes(name)) : touched;
  const listed = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), '…'] : names;
  return labels.join(', ') + (listed.length > 0 ? ` (${listed.join(', ')})` : '');
}
