import * as z from 'zod';
import { choose } from '../../language/loose.ts';
import type { Value } from '../../language/message.ts';
import { type Path, Refusal, within } from '../../language/refusal.ts';
import { requireSheet } from '../cast.ts';
import { same, valueAt, withValueAt } from '../data.ts';
import { REFUSALS } from '../messages/refusals.ts';
import type { Desk } from '../plan.ts';
import type { Rulebook } from '../rulebook.ts';
import { name, text, whole } from '../schema/fields.ts';
import { type Form, formOf } from '../schema/form.ts';
import { read } from '../schema/read.ts';
import type { Character } from '../state.ts';
import { stepKind } from '../step.ts';
import { rewrite } from './characters.ts';

const COUNTERS = ['day', 'session'] as const;
const FLAGS = ['npc', 'killed', 'revealed'] as const;
const LAST_COUNT = 1_000_000;
const LONGEST_SHOWN = 80;

/** A value as an explanation quotes it. */
export function shown(value: unknown, form?: Form): Value {
  if (value === null || value === undefined) return '—';
  if (form?.type === 'die') return `d${value}`;
  if (typeof value !== 'object') return value as Value;
  const json = JSON.stringify(value);
  return json.length > LONGEST_SHOWN ? `${json.slice(0, LONGEST_SHOWN)}…` : json;
}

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

export const correctionStep = stepKind({
  name: 'correct',
  bookkeeping: true,
  who: 'some-or-none',
  fields: { field: name(), value: z.unknown().nonoptional(), reason: text() },
  example: 'Mara wounds.PHY.marked 12 "miscounted the bite"',
  plan(planner, { field: typed, value, reason }, named) {
    if (named.length === 0) {
      const field = within(['field'], () => choose(typed, COUNTERS, REFUSALS.unknownCounter)) as
        | 'day'
        | 'session';
      const to = within(['value'], () => read(whole(1, LAST_COUNT), value, field));
      planner.say('corrected', { field, from: planner.scene[field], to, reason });
      planner.scene = { ...planner.scene, [field]: to };
      return;
    }

    const { rulebooks } = planner.rules;
    const fields = [...FLAGS, ...rulebooks.flatMap((book) => [...correctable(book).keys()])];
    const field = within(['field'], () => choose(typed, fields, REFUSALS.uncorrectable));
    const book = planner.rules.rulebook(field.split('.')[0] ?? '');
    if (book) for (const member of named) requireSheet(member, book);
    const path = book ? ['sheets', ...field.split('.')] : [field];
    const form = book && correctable(book).get(field);

    rewrite(planner, named, (character, desk) => {
      const after = within(['value'], () =>
        book
          ? correctSheet(character, book, path, value, desk)
          : { ...character, [field]: read(z.boolean(), value, field) },
      );
      const [from, to] = [shown(valueAt(character, path), form), shown(valueAt(after, path), form)];
      desk.say(character, 'corrected', { field, from, to, reason });
      return after;
    });
  },
});

function correctSheet(
  character: Character,
  book: Rulebook,
  path: Path,
  value: unknown,
  desk: Desk,
): Character {
  const inner = path.slice(2);
  if (valueAt(character, path.slice(0, -1)) === null)
    throw new Refusal(REFUSALS.noSuchValue, { field: path.slice(1).join('.') });
  const sheet = read(book.sheet, withValueAt(character.sheets[book.name], inner, value), book.name);
  const settled = desk.after('correction', { ...character, sheets: { [book.name]: sheet } });
  if (!same(valueAt(settled, path), valueAt(sheet, inner))) {
    throw new Refusal(REFUSALS.derived, {
      field: path.slice(1).join('.'),
      value: shown(valueAt(settled, path)),
    });
  }
  return { ...character, sheets: { ...character.sheets, ...settled.sheets } };
}
