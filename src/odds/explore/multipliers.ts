import { compiledOf } from '../../engine/compiler/index.ts';
import { type Data, same } from '../../engine/data.ts';
import type { Multipliers } from '../limits.ts';
import type { Sheets } from './interning/sheets.ts';

/** A sheet with fewer forms is not what makes a question large. */
const FEW_FORMS = 50;
const SAMPLED = 1000;
const NAMED = 3;

/** The fields that multiply the states of whichever sheet has taken the most forms. */
export function multipliersOf(sheets: readonly Sheets[]): Multipliers | undefined {
  const [largest] = sheets.toSorted((a, b) => b.size - a.size);
  if (!largest || largest.size < FEW_FORMS) return undefined;
  const { book, size } = largest;
  const stride = Math.ceil(size / SAMPLED);
  const sample = Array.from({ length: Math.ceil(size / stride) }, (_, nth) => largest.sheetAt(nth * stride));
  const fields = [...new Set(sample.flatMap(Object.keys))]
    .map((field) => ({ field, values: new Set(sample.map((sheet) => JSON.stringify(sheet[field]))).size }))
    .filter(({ field, values }) => values > 1 && (!book.key || movesKey(field, sample, book.key)))
    .sort((a, b) => b.values - a.values)
    .slice(0, NAMED)
    .map(({ field }) => field);
  const keyed = compiledOf(book) ? 'derived' : book.key !== undefined;
  return fields.length > 0 ? { rulebook: book.name, keyed, fields } : undefined;
}

/** Whether a sheet's key changes when it takes this field from its neighbour. */
function movesKey(field: string, sample: readonly Data[], key: (sheet: Data) => unknown): boolean {
  return sample.some((sheet, at) => {
    try {
      return !same(key(sheet), key({ ...sheet, [field]: sample.at(at - 1)?.[field] }));
    } catch {
      // The key read the field, and the mixed sheet is one that cannot be.
      return true;
    }
  });
}
