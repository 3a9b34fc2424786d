import { alike } from '../client/draft.ts';

/** Two edits of one table as one, if neither removed a row and they changed no row differently. New rows go last. */
export function merged(opened: unknown, mine: unknown, theirs: unknown): { value: unknown[] } | undefined {
  if (!Array.isArray(opened) || !Array.isArray(mine) || !Array.isArray(theirs)) return undefined;
  const keepsPlaces = (rows: readonly unknown[]): boolean =>
    rows.length >= opened.length &&
    rows.every((row, index) => alike(row, opened[index]) || !opened.some((old) => alike(old, row)));
  const clash = opened.some(
    (row, index) =>
      !alike(mine[index], row) && !alike(theirs[index], row) && !alike(mine[index], theirs[index]),
  );
  if (clash || !keepsPlaces(mine) || !keepsPlaces(theirs)) return undefined;
  const kept = theirs.map((row, index) =>
    index < opened.length && alike(row, opened[index]) ? mine[index] : row,
  );
  const added = mine.slice(opened.length).filter((row) => !kept.some((each) => alike(each, row)));
  return { value: [...kept, ...added] };
}
