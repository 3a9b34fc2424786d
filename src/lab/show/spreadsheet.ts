import Papa from 'papaparse';
import type { Language } from '../../language/message.ts';

/** Text that a spreadsheet would run as a formula, or that would look as if we had escaped it. −0,5 is a number. */
export const FORMULA = /^(?!-\d+,\d+(e-\d+)?$)'*[=+\-@\t\r]/;

/** What a spreadsheet that is set to each language expects. */
const MARKS = { en: { delimiter: ',', decimal: '.' }, it: { delimiter: ';', decimal: ',' } };

/** Tables as a CSV file, one under another with a blank row between them. */
export function spreadsheetOf(language: Language, ...tables: unknown[][][]): string {
  const { delimiter, decimal } = MARKS[language];
  const local = (cell: unknown): unknown =>
    typeof cell === 'number' && decimal !== '.' && String(cell).includes('.')
      ? String(cell).replace('.', decimal)
      : cell;
  const csv = tables
    .map((rows) => rows.map((row) => row.map(local)))
    .map((rows) => `${Papa.unparse(rows, { delimiter, escapeFormulae: FORMULA })}\r\n`)
    .join('\r\n');
  // Excel reads accents as UTF-8 only after a byte order mark.
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}
