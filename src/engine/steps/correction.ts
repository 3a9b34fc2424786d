import * as z from 'zod';
import { choose } from '../../language/loose.ts';
import type { Values } from '../../language/message.ts';
import { Refusal, within } from '../../language/refusal.ts';
import { same, valueAt, withValueAt } from '../data.ts';
import { Describer } from '../explain/describe.ts';
import { REFUSALS } from '../messages/refusals.ts';
import type { CastEditor } from '../plan/plan.ts';
import { stepKind } from '../plan/step-kind.ts';
import type { Rulebook } from '../rulebook/definition.ts';
import type { RulebookSet } from '../rulebook/set.ts';
import { name, text, whole } from '../schema/fields.ts';
import { type Form, formOf } from '../schema/form.ts';
import { read } from '../schema/read.ts';
import { requireSheet } from '../state/cast.ts';
import type { Character } from '../state/state.ts';
import { rewrite } from './characters.ts';

const COUNTERS = ['day', 'session'] as const;
const FLAGS = ['npc', 'killed', 'revealed'] as const;
const LAST_COUNT = 1_000_000;

/** Every value of a sheet that can be corrected, by its dotted name. */
export function correctable(book: Rulebook): Map<string, Form> {
  const found = new Map<string, Form>();
  const visit = (path: string, form: Form): void => {
    if (form.type !== 'group') found.set(path, form);
    else for (const [field, inner] of Object.entries(form.fields)) visit(`${path}.${field}`, inner);
  };
  visit(book.name, formOf(book.sheet));
  return found;
}

/** The label of what is corrected, by its dotted name, and its two values in words. */
export function describeCorrection(field: string, from: unknown, to: unknown, rules: RulebookSet): Values {
  const [first = '', ...inner] = field.split('.');
  const book = rules.rulebook(first);
  const form = book && correctable(book).get(field);
  const describer = new Describer(rules.catalog, inner.length > 0 ? first : 'core');
  return {
    field: describer.fullLabel(inner.length > 0 ? inner : [field]),
    from: describer.value(from, form),
    to: describer.value(to, form),
  };
}

export const correctionStep = stepKind({
  name: 'correct',
  bookkeeping: true,
  edits: true,
  who: 'some-or-none',
  fields: { field: name(), value: z.unknown().nonoptional(), reason: text() },
  example: 'day 12 "we lost count"',
  plan(planner, { field: typed, value, reason }, named) {
    const { rules } = planner;
    if (named.length === 0) {
      const field = within(['field'], () => choose(typed, COUNTERS, REFUSALS.unknownCounter));
      const to = within(['value'], () => read(whole(1, LAST_COUNT), value, field));
      planner.say('corrected', { ...describeCorrection(field, planner.scene[field], to, rules), reason });
      planner.scene = { ...planner.scene, [field]: to };
      return;
    }

    const fields = [...FLAGS, ...rules.rulebooks.flatMap((book) => [...correctable(book).keys()])];
    const field = within(['field'], () => choose(typed, fields, REFUSALS.uncorrectable));
    const book = rules.rulebook(field.split('.')[0] ?? '');
    if (book) for (const member of named) requireSheet(member, book);
    const path = book ? ['sheets', ...field.split('.')] : [field];

    rewrite(planner, named, (character, editor) =>
      within(['value'], () => {
        const written = book
          ? withSheetValue(character, book, field, value)
          : { ...character, [field]: read(z.boolean(), value, field) };
        const [from, to] = [valueAt(character, path), valueAt(written, path)];
        if (same(from, to)) return character;
        editor.say(character, 'corrected', { ...describeCorrection(field, from, to, rules), reason });
        return book ? reconciled(written, book, field, editor, rules) : written;
      }),
    );
  },
});

function withSheetValue(character: Character, book: Rulebook, field: string, value: unknown): Character {
  const inner = field.split('.').slice(1);
  const stored = character.sheets[book.name];
  if (valueAt(stored, inner.slice(0, -1)) === null) throw new Refusal(REFUSALS.noSuchValue, { field });
  const sheet = read(book.sheet, withValueAt(stored, inner, value), book.name);
  return { ...character, sheets: { ...character.sheets, [book.name]: sheet } };
}

/** Has the one sheet that was written on bring the rest of itself up to date, or refuse. */
function reconciled(
  written: Character,
  book: Rulebook,
  field: string,
  editor: CastEditor,
  rules: RulebookSet,
): Character {
  const path = field.split('.');
  const alone = { ...written, sheets: { [book.name]: written.sheets[book.name] ?? {} } };
  const { sheets } = editor.after('correction', alone, { field: path.slice(1).join('.') });
  const settled = valueAt(sheets, path);
  if (!same(settled, valueAt(written.sheets, path)))
    throw new Refusal(REFUSALS.derived, {
      field,
      value: new Describer(rules.catalog, book.name).value(settled),
    });
  return { ...written, sheets: { ...written.sheets, ...sheets } };
}
