import type { Form } from '../../engine/schema/form.ts';
import { fold } from '../../language/loose.ts';

const BLANK = /^([-–—:]*|n\/[ad])$/i;
const YES = /^(yes|y|s[iì]?|true|vero|x|1|[✓✔☑✅]\ufe0f?)$/u;
const NO = /^(no|n)$/;
/** What a spreadsheet writes for a checkbox that nobody touched, even in an empty row. */
const UNTICKED = /^(false|falso|0|☐)$/;
/** 12, from a cell that is formatted as scientific. */
const EXPONENT = /^-?\d([.,]\d+)?e[+-]\d+$/i;
const NO_FRACTION = /^\d+[.,]0{1,2}$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

export function isBlank(cell: string): boolean {
  return BLANK.test(cell);
}

export function isUnticked(cell: string): boolean {
  return UNTICKED.test(fold(cell));
}

/** Undefined for a cell that says neither yes nor no. */
export function flagIn(cell: string): boolean | undefined {
  if (YES.test(fold(cell))) return true;
  return NO.test(fold(cell)) || isUnticked(cell) ? false : undefined;
}

/** 1.250 is a thousand and more in Italian, and 1,250 in English, where the column allows so much. */
export function isAmbiguous(cell: string, form: Form): boolean {
  return form.type === 'number' && GROUPED.test(cell) && (form.max ?? Infinity) >= 1000;
}

/** A cell as a script would write it. What makes no sense is left for the sheet's schema to refuse. */
export function valueIn(cell: string, form: Form): unknown {
  if (form.type === 'flag') return flagIn(cell) ?? cell;
  if (form.type === 'rollable' && (EXPONENT.test(cell) || NO_FRACTION.test(cell)))
    return Number(cell.replace(',', '.'));
  if (form.type !== 'number') return cell;
  const digits = cell.normalize('NFKC').replace(/^[–—−-] ?/, '-');
  return EXPONENT.test(digits) || GROUPED.test(digits) ? Number(digits.replace(',', '.')) : digits;
}
