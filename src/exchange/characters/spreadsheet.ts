import Papa from 'papaparse';
import { type Data, valueAt, withValueAt } from '../../engine/data.ts';
import { FORMULA } from '../../lab/show/spreadsheet.ts';
import { quotable, tidy } from '../../language/loose.ts';
import type { Reason } from '../../language/refusal.ts';
import { TRAITS } from '../../rulebooks/wounds/sheet.ts';
import { COLUMNS, type Column, columnFor, NAME } from './columns.ts';
import { type Found, labelOf, type Party, refusalAt, requireFew } from './found.ts';
import { NOTES, REFUSALS } from './messages.ts';

const SEPARATORS = [',', ';', '\t', '|'];
/** How far down the header may be, and how far to the right its columns. */
const HEADER_WITHIN = { rows: 50, columns: 200 };
const BLANK = /^([-–—:]*|n\/a)$/i;
const SUMMARY = /^((grand |sub ?)?total[sei]?|sum|average):?$/i;
/** 12, from a cell that is formatted as scientific. */
const EXPONENT = /^-?\d([.,]\d+)?e[+-]\d+$/i;

interface Header {
  readonly delimiter: string;
  readonly row: number;
  readonly cells: readonly string[];
  readonly columns: readonly (Column | undefined)[];
  readonly known: number;
}

function cellOf(text: string): string {
  const cell = tidy(text);
  // A space after the separator keeps the parser from seeing the quotes as quotes.
  const unquoted = /^\s/.test(text) ? cell.replace(/^"(.*)"$/, '$1') : cell;
  return unquoted.startsWith("'") && FORMULA.test(unquoted) ? unquoted.slice(1) : unquoted;
}

/** The separator and row that name the most columns. A title above the header would mislead a guess by counting. */
function findHeader(text: string): Header | undefined {
  let best: Header | undefined;
  for (const delimiter of SEPARATORS) {
    Papa.parse<string[]>(text, { delimiter, preview: HEADER_WITHIN.rows }).data.forEach((written, row) => {
      const cells = written.slice(0, HEADER_WITHIN.columns).map(cellOf);
      const columns = cells.map(columnFor);
      const known = columns.filter(Boolean).length;
      if (known > (best?.known ?? 0)) best = { delimiter, row, cells, columns, known };
    });
  }
  return best;
}

/** A party spreadsheet, if the text has its header. Empty cells mean no such sheet. */
export function readSpreadsheet(written: string): Party | undefined {
  // The parser settles on one kind of line break, and a file that was edited in two places has both.
  const text = written.replace(/\r\n?/g, '\n');
  const header = findHeader(text);
  if (!header) return undefined;
  const ignored = checkHeader(header);

  const { data, errors } = Papa.parse<string[]>(text, { delimiter: header.delimiter });
  const broken = errors.find(({ row = 0 }) => row >= header.row);
  if (broken) throw refusalAt((broken.row ?? 0) + 1, REFUSALS.quotes);

  const found: Found[] = [];
  const notes: Reason[] =
    ignored.length > 0 ? [{ message: NOTES.ignored, values: { columns: ignored.join(', ') } }] : [];
  data.forEach((written, row) => {
    const cells = row > header.row ? written.map(cellOf) : [];
    if (cells.slice(header.cells.length).some(Boolean))
      throw refusalAt(row + 1, REFUSALS.longRow, { separator: JSON.stringify(header.delimiter) });
    if (isFiller(cells, header)) return;
    const name = cells[header.columns.indexOf(NAME)] ?? '';
    if (found.length > 0 && SUMMARY.test(name))
      notes.push({ message: NOTES.summary, values: { name, row: row + 1 } });
    else found.push(characterIn(cells, header, { name, calling: '', line: row + 1 }, found.length));
    requireFew(Math.max(found.length, notes.length));
  });
  return { source: 'spreadsheet', found, notes };
}

/** An empty row, or the header again. */
function isFiller(cells: readonly string[], { columns }: Header): boolean {
  const all = (holds: (cell: string, column: Column) => boolean): boolean =>
    columns.every((column, index) => !column || holds(cells[index] ?? '', column));
  return (
    cells.every((cell) => cell === '') ||
    all((cell) => BLANK.test(cell)) ||
    all((cell, column) => columnFor(cell) === column)
  );
}

/** Returns the headers that are none of ours. */
function checkHeader({ row, cells, columns }: Header): string[] {
  const twice = columns.find((column, index) => column && columns.indexOf(column) < index);
  if (twice) throw refusalAt(row + 1, REFUSALS.columnTwice, { column: twice.header });
  if (!columns.includes(NAME)) throw refusalAt(row + 1, REFUSALS.noNames);

  const ignored = cells.filter((cell, index) => cell && !columns[index]);
  for (const { header } of COLUMNS.filter((column) => !column.extra && !columns.includes(column))) {
    // "Luck (current)" may be Luck and "Will save" may not be will: only the GM knows.
    const typed = ignored.find((cell) =>
      cell
        .toLowerCase()
        .split(/\P{L}+/u)
        .includes(header.toLowerCase()),
    );
    if (typed) throw refusalAt(row + 1, REFUSALS.unsureColumn, { typed: quotable(typed), column: header });
  }
  return ignored.map(quotable);
}

function characterIn(
  cells: readonly string[],
  { columns }: Header,
  who: Omit<Found, 'fields'>,
  index: number,
): Found {
  const fields = columns.reduce((now: unknown, column, at) => {
    const cell = cells[at] ?? '';
    if (!column || column === NAME || BLANK.test(cell)) return now;
    return withValueAt(now, column.path, EXPONENT.test(cell) ? Number(cell.replace(',', '.')) : cell);
  }, {}) as Data;
  const found = { ...who, fields };

  const lacking = TRAITS.filter((trait) => valueAt(fields, ['wounds', trait, 'score']) === undefined);
  if (fields.wounds && lacking.length > 0)
    throw refusalAt(who.line, REFUSALS.someTraits, { ...labelOf(found, index), lacking: lacking.join(', ') });
  return found;
}
