import { choose, match } from '../../language/loose.ts';
import { type Path, Refusal } from '../../language/refusal.ts';
import { isRecord, valueAt, withValueAt } from '../data.ts';
import type { Form } from './form.ts';
import { loosen } from './loosen.ts';
import { FAULTS } from './messages.ts';

export const NO_PART = {
  en: '{rows, plural, =0 {There is no “{typed}” inside this value.} other {There is no row “{typed}”. Give its name, or its number from 1 to #.}}',
  it: '{rows, plural, =0 {Dentro questo valore non c’è “{typed}”.} other {La riga “{typed}” non esiste. Indica il suo nome, o il suo numero da 1 a #.}}',
};

/** Where a typed path leads inside a value, and the form of what is there. A row goes by its name, or its number from 1. */
export function findPart(form: Form, whole: unknown, [typed, ...rest]: readonly string[]): [Path, Form] {
  if (typed === undefined) return [[], form];
  const [key, inner] = childOf(form, whole, typed);
  const [path, found] = findPart(inner, valueAt(whole, [key]), rest);
  return [[key, ...path], found];
}

/** `whole` with another value for one part. Where that is the end of a table's row, the next row meets it still. */
export function withPart(form: Form, whole: unknown, typed: readonly string[], value: unknown): unknown {
  const [path, inner] = findPart(form, whole, typed);
  const loose = loosen(inner, value);
  const changed = withValueAt(whole, path, loose);
  const [rows = '', row, end] = path;
  if (!form.table || typeof loose !== 'number' || (end !== 'from' && end !== 'to')) return changed;
  const by = end === 'to' ? 1 : -1;
  const meeting = [rows, Number(row) + by, end === 'to' ? 'from' : 'to'];
  return valueAt(whole, meeting) === undefined ? changed : withValueAt(changed, meeting, loose + by);
}

function childOf(form: Form, whole: unknown, typed: string): [string | number, Form] {
  if (form.type === 'group' && isRecord(whole)) {
    const field = choose(typed, Object.keys(form.fields), FAULTS.unknownField);
    return [field, form.fields[field] as Form];
  }
  if (form.type === 'map' && isRecord(whole))
    return [choose(typed, Object.keys(whole), FAULTS.unknownField), form.item];
  const rows: unknown[] = Array.isArray(whole) ? whole : [];
  const names = rows.map((row) => String(valueAt(row, ['name']) ?? valueAt(row, ['result']) ?? ''));
  const row = /^\d+$/.test(typed) ? Number(typed) - 1 : names.indexOf(match(typed, names) ?? '\0');
  if (form.type !== 'list' || !(row in rows)) throw new Refusal(NO_PART, { typed, rows: rows.length });
  return [row, form.item];
}
