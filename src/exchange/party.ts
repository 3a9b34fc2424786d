import type { Campaign } from '../campaign/campaign.ts';
import { type Data, same, valueAt, withValueAt } from '../engine/data.ts';
import type { Rulebook } from '../engine/rulebook.ts';
import type { Rules } from '../engine/rules.ts';
import { formOf } from '../engine/schema/form.ts';
import { loosen } from '../engine/schema/loosen.ts';
import type { Character } from '../engine/state.ts';
import { spreadsheetOf } from '../lab/show/spreadsheet.ts';
import type { Reason } from '../language/refusal.ts';
import { COLUMNS } from './characters/columns.ts';
import { EXPORT_NOTES } from './messages.ts';

/** As much of a sheet as its columns can hold and read back, and whether that is all of it. */
function carried(book: Rulebook | undefined, sheet: Data): { setup?: unknown; whole: boolean } {
  if (!book?.setup || !book.setupOf) return { whole: false };
  const written = { [book.name]: loosen(formOf(book.setup), book.setupOf(sheet)) };
  const own = COLUMNS.filter(({ path }) => path[0] === book.name && valueAt(written, path) !== undefined);
  // A pool may be fuller than a new sheet could start with; the plain scores then go alone.
  for (const columns of [own, own.filter(({ extra }) => !extra)]) {
    const setup = columns.reduce(
      (now: unknown, { path }) => withValueAt(now, path.slice(1), valueAt(written, path)),
      {},
    );
    const { success, data } = book.setup.safeParse(setup);
    if (success && columns.length > 0) return { setup, whole: same(data, sheet) };
  }
  return { whole: false };
}

function rowOf(character: Character, rules: Rules): { name: string; values: Data; whole: boolean } {
  const { name, npc, killed, shelved, notes } = character;
  const values: Record<string, unknown> = { name, ...(npc && { npc: 'yes' }) };
  let whole = !killed && !shelved && notes === '';
  for (const [book, sheet] of Object.entries(character.sheets)) {
    const part = carried(rules.rulebook(book), sheet);
    values[book] = part.setup;
    whole &&= part.whole;
  }
  return { name, values, whole };
}

/** Everyone's starting values, a row each, in the form that the importer reads. */
export function partyCsv({ state, rules }: Campaign): { text: string; notes: Reason[] } {
  const rows = state.characters.map((character) => rowOf(character, rules));
  const columns = COLUMNS.filter(
    ({ extra, path }) => !extra || rows.some(({ values }) => valueAt(values, path) !== undefined),
  );
  const text = spreadsheetOf([
    columns.map(({ header }) => header),
    ...rows.map(({ values }) => columns.map(({ path }) => valueAt(values, path))),
  ]);
  const names = rows.filter(({ whole }) => !whole).map(({ name }) => name);
  return {
    text,
    notes: names.length > 0 ? [{ message: EXPORT_NOTES.partial, values: { names: names.join(', ') } }] : [],
  };
}
