import type { Campaign } from '../../campaign/campaign.ts';
import { type Data, same, valueAt, withValueAt } from '../../engine/data.ts';
import { Describer } from '../../engine/explain/describe.ts';
import type { Rulebook } from '../../engine/rulebook/definition.ts';
import type { Rules } from '../../engine/rules.ts';
import { formOf } from '../../engine/schema/form.ts';
import { loosen } from '../../engine/schema/loosen.ts';
import type { Character } from '../../engine/state/state.ts';
import { spreadsheetOf } from '../../lab/show/spreadsheet.ts';
import { format, type Language, wording } from '../../language/message.ts';
import { EXPORT_NOTES } from '../messages.ts';
import { Columns, NAME } from './columns.ts';
import { isLabel, mayBeExtreme } from './labels.ts';

/** As much of a sheet as its columns can hold and read back, and whether that is all of it. */
function carried(book: Rulebook, sheet: Data, { all }: Columns): { setup?: unknown; whole: boolean } {
  const schema = book.setup ?? book.sheet;
  const start = book.setup ? book.setupOf?.(sheet) : sheet;
  const written = { [book.name]: loosen(formOf(schema), start) };
  const own = all.filter(({ path }) => path[0] === book.name && (valueAt(written, path) ?? '') !== '');
  // A value may be beyond what a new sheet can start with; the required ones then go alone.
  for (const columns of [own, own.filter(({ required }) => required)]) {
    const setup = columns.reduce(
      (now: unknown, { path }) => withValueAt(now, path.slice(1), valueAt(written, path)),
      {},
    );
    const { success, data } = schema.safeParse(setup);
    if (success && columns.length > 0) return { setup, whole: same(data, sheet) };
  }
  return { whole: false };
}

function rowOf(character: Character, rules: Rules, columns: Columns): { values: Data; whole: boolean } {
  const { name, npc, killed, shelved, notes, conditions = [], counters = [] } = character;
  const sheets: Record<string, unknown> = {};
  let whole = !killed && !shelved && notes === '' && conditions.length + counters.length === 0;
  for (const [owner, sheet] of Object.entries(character.sheets)) {
    const book = rules.rulebook(owner);
    const part = book && carried(book, sheet, columns);
    sheets[owner] = part?.setup;
    whole &&= part?.whole === true;
  }
  // A yes or a no tells the import that the row is a character, however much it looks like a heading.
  const isStated =
    npc || isLabel(name, columns) || mayBeExtreme(name) || !Object.values(sheets).some(Boolean);
  return { values: { ...sheets, name, ...(isStated && { npc }) }, whole };
}

/** Everyone's starting values, a row each, in the form that the importer reads. */
export function partyCsv({ state, rules }: Campaign, language: Language): { text: string; notes: string[] } {
  const columns = new Columns(rules);
  const rows = state.characters.map((character) => rowOf(character, rules, columns));
  const used = columns.all.filter(({ path }) => rows.some((row) => valueAt(row.values, path) !== undefined));
  const written = [...new Set([...columns.main, ...used])];

  const describer = new Describer(rules.catalog, 'core');
  const cell = (value: unknown): unknown =>
    typeof value === 'boolean' ? describer.value(value)[language] : value;
  const text = spreadsheetOf(language, [
    written.map(({ header }) => header[language]),
    ...rows.map(({ values }) => written.map(({ path }) => cell(valueAt(values, path)))),
  ]);
  const names = rows.flatMap(({ values, whole }) => (whole ? [] : values.name)).join(', ');
  return { text, notes: names ? [format(EXPORT_NOTES.partial, language, { names })] : [] };
}

/** A header and one row, from the examples that these rulebooks declare. */
export function sampleCsv(rulebooks: readonly Rulebook[], rules: Rules, language: Language): string {
  const columns = new Columns(rules);
  const shown = columns.all.filter(
    ({ path, declared }) => declared?.example && rulebooks.some(({ name }) => name === path[0]),
  );
  // A header that two games share will do where only one of them is played.
  const headers = [NAME, ...shown].map((column) => {
    const short = wording(column.declared?.header ?? '', language);
    const [meant, rival] = columns.meant(short).filter((each) => shown.includes(each));
    return meant === column && !rival ? short : column.header[language];
  });
  return spreadsheetOf(language, [headers, ['Brenna', ...shown.map(({ declared }) => declared?.example)]]);
}
