import Papa from 'papaparse';
import { MOST_CHARACTERS } from '../../engine/state/state.ts';
import { FORMULA } from '../../lab/show/spreadsheet.ts';
import { tidy } from '../../language/loose.ts';
import { refusalAt, requireFew } from '../characters/parsed.ts';
import type { Columns } from './columns.ts';
import { REFUSALS } from './messages.ts';

const SEPARATORS = [',', ';', '\t', '|'];
/** How far into the sheet its header may start. */
const HEADER_WITHIN = { rows: 50, characters: 200_000 };
const MOST_COLUMNS = 200;
/** Leaves room for headings, sums and rows of unticked boxes. */
const MOST_ROWS = 3 * MOST_CHARACTERS;

export interface Row {
  readonly cells: readonly string[];
  /** From 1. In a sheet on its side it numbers a column, and there is no line. */
  readonly number: number;
  readonly line?: number;
}

/** A spreadsheet with a character to a row, whichever way up it was written. */
export interface Spreadsheet {
  readonly titles: readonly Row[];
  readonly header: Row;
  readonly rows: readonly Row[];
}

/** Where a text seems to have its header. */
export interface HeaderPosition {
  readonly delimiter: string;
  readonly sideways: boolean;
  readonly index: number;
  /** About as many of our columns as it names. */
  readonly score: number;
}

/**
 * Pasted cells are not quoted, so one may just begin with a quotation mark: `"Lucky" Pete`.
 * A typed file may have spaces around a quoted cell. The parser takes neither.
 */
function requoted(text: string, delimiter: string): string {
  const [edge, rest] = [`[${delimiter}\\n]`, `[^${delimiter}\\n]`];
  const cell = `(?<=^|${edge}) *(?:("[^"]*(?:""[^"]*)*") *(?=${edge}|$)|("[^"${delimiter}\\n]*"${rest}*))`;
  return text.replace(
    new RegExp(cell, 'g'),
    (_, quoted, plain) => quoted ?? `"${plain.replaceAll('"', '""')}"`,
  );
}

function parse(text: string, delimiter: string, preview = 0): { grid: string[][]; broken: number[] } {
  // The parser settles on one kind of line break, and a file that was edited in two places has both.
  const source = requoted(text.replace(/\r\n?/g, '\n'), delimiter);
  const { data, errors } = Papa.parse<string[]>(source, { delimiter, preview });
  return { grid: data, broken: errors.map(({ row = 0 }) => row) };
}

function cellOf(text: string): string {
  const cell = text && tidy(text);
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

function turned(grid: readonly (readonly string[])[], width: number): string[][] {
  return Array.from({ length: width }, (_, column) => grid.map((row) => row[column] ?? ''));
}

/** The separator and the row, or column, that name the most of our columns. Counting separators would be misled by a title. */
export function findHeader(text: string, columns: Columns): HeaderPosition | undefined {
  const start = text.slice(0, HEADER_WITHIN.characters);
  const tops = SEPARATORS.filter((each) => each === ',' || start.includes(each)).map((delimiter) => {
    const { grid } = parse(start, delimiter, HEADER_WITHIN.rows);
    return { delimiter, top: grid.map((row) => row.slice(0, MOST_COLUMNS).map(cellOf)) };
  });
  let best: HeaderPosition | undefined;
  for (const sideways of [false, true]) {
    for (const { delimiter, top } of tops) {
      const grid = sideways ? turned(top, HEADER_WITHIN.rows) : top;
      grid.forEach((row, index) => {
        const next = grid[index + 1] ?? [];
        const cells = row.filter(Boolean);
        const score = sideways ? scoreOnSide(cells, next, columns) : scoreOf(cells, next, columns);
        if (score > (best?.score ?? 0)) best = { delimiter, sideways, index, score };
      });
    }
  }
  return best;
}

/** How much some cells look like a header: 1 for each of our columns, give or take. */
function scoreOf(cells: readonly string[], below: readonly string[], columns: Columns): number {
  const isNumber = (cell: string): boolean => /^[+-]?\d+$/.test(cell);
  const known = cells.filter((cell) => columns.isKnown(cell));
  // Words above numbers are a header even if none is ours, and the GM can say what they mean.
  const shape = cells.some(isNumber) ? -0.25 : cells.length > 1 && below.some(isNumber) ? 0.25 : 0;
  // A header that may be someone's name counts for less in telling which way up the sheet is.
  return known.length - known.filter(columns.isAlsoName, columns).length / 2 + shape;
}

/** A column that gives way counts only in telling which way up the sheet is. */
function scoreOnSide(cells: readonly string[], beside: readonly string[], columns: Columns): number {
  if (!beside.some(Boolean)) return 0;
  const score = scoreOf(cells, [], columns);
  const isNeeded = (cell: string): boolean =>
    columns.meant(cell).some((each) => each.givesWay && each.required);
  return score > 0 && cells.some(isNeeded) ? score + 0.5 : score;
}

export function parseSpreadsheet(text: string, { delimiter, sideways, index }: HeaderPosition): Spreadsheet {
  const { grid, broken } = parse(text, delimiter);
  const unclosed = broken.find((row) => sideways || row >= index);
  if (unclosed !== undefined) throw refusalAt(unclosed + 1, REFUSALS.quotes);

  const filled: Row[] = [];
  grid.forEach((written, at) => {
    if (!written.some((cell) => /\S/.test(cell))) return;
    filled.push({ cells: written.map(cellOf), number: at + 1, line: at + 1 });
    if (filled.length > MOST_ROWS) requireFew(filled.length);
  });
  const all = sideways ? turnedRows(filled) : filled;
  const at = all.findIndex(({ number }) => number === index + 1);
  const [header = { cells: [], number: 1 }, ...rows] = all.slice(at);
  if (header.cells.findLastIndex(Boolean) >= MOST_COLUMNS)
    throw refusalAt(header.line, REFUSALS.tooWide, { most: MOST_COLUMNS });
  const long = rows.find(({ cells }) => cells.slice(header.cells.length).some(Boolean));
  if (long) throw refusalAt(long.line, REFUSALS.longRow, { separator: JSON.stringify(delimiter) });
  return { titles: all.slice(0, at), header: narrowed(header), rows: rows.map(narrowed) };
}

function narrowed(row: Row): Row {
  return { ...row, cells: row.cells.slice(0, MOST_COLUMNS) };
}

function turnedRows(rows: readonly Row[]): Row[] {
  if (rows.length > MOST_COLUMNS) throw refusalAt(undefined, REFUSALS.tooWide, { most: MOST_COLUMNS });
  const width = Math.max(...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  if (width > MOST_ROWS) requireFew(width);
  const grid = rows.map(({ cells }) => cells);
  return turned(grid, width).map((cells, at) => ({ cells, number: at + 1 }));
}
