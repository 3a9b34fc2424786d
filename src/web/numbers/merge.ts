import { same } from '../../engine/data.ts';

/** Two edits of one table as one, if neither removed a row and they changed no row differently. New rows go last. */
export function merged(opened: unknown, mine: unknown, theirs: unknown): { value: unknown[] } | undefined {
  if (!Array.isArray(opened) || !Array.isArray(mine) || !Array.isArray(theirs)) return undefined;
  const keepsPlaces = (rows: readonly unknown[]): boolean =>
    rows.length >= opened.length &&
    rows.every((row, index) => same(row, opened[index]) || !opened.some((old) => same(old, row)));
  const clash = opened.some(
    (row, index) => !same(mine[index], row) && !same(theirs[index], row) && !same(mine[index], theirs[index]),
  );
  if (clash || !keepsPlaces(mine) || !keepsPlaces(theirs)) return undefined;
  const kept = theirs.map((row, index) =>
    index < opened.length && same(row, opened[index]) ? mine[index] : row,
  );
  const added = mine.slice(opened.length).filter((row) => !kept.some((each) => same(each, row)));
  return { value: [...kept, ...added] };
}
