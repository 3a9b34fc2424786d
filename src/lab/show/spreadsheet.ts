import Papa from 'papaparse';

/** Text that a spreadsheet would run as a formula, or that would look as if we had escaped it. */
export const FORMULA = /^'*[=+\-@\t\r]/;

/** Tables as a CSV file, one under another with a blank row between them. */
export function spreadsheetOf(...tables: unknown[][][]): string {
  const csv = tables.map((rows) => `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`).join('\r\n');
  // Excel reads accents as UTF-8 only after a byte order mark.
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}
