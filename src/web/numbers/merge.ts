import { type RollTable, sameRanges } from '../../dice/table.ts';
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

/** The same for a table to roll on, if neither changed its dice or its ranges: half of each would leave gaps. */
export function mergedTable(
  ...edits: [opened: unknown, mine: unknown, theirs: unknown]
): { value: RollTable } | undefined {
  const [opened, mine, theirs] = edits as [RollTable, RollTable, RollTable];
  const rows =
    sameRanges(opened, mine) && sameRanges(opened, theirs) && merged(opened.rows, mine.rows, theirs.rows);
  return rows ? { value: { dice: theirs.dice, rows: rows.value as RollTable['rows'] } } : undefined;
}
