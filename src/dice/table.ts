import { Refusal } from '../language/refusal.ts';
import { budget, type Totals, totalsOf } from './chances.ts';
import type { Dice } from './dice.ts';
import { TABLE } from './messages.ts';
import { parseAmount } from './notation.ts';

const MOST_TOTALS = 1000;
const MOST_ADDITIONS = 2_000_000;

export interface Range {
  readonly from: number;
  readonly to: number;
}

export interface TableRow extends Range {
  readonly result: string;
  /** The row is ours, in place of one that the book has. */
  readonly standIn?: boolean;
}

/** Its rows are in order, and cover each total of its dice once. */
export interface RollTable<Row extends Range = TableRow> {
  readonly dice: string;
  readonly rows: readonly Row[];
}

/** The row that the table's dice fall on, at one branch for each row. A `modifier` cannot take it past either end. */
export function rollOn<Row extends Range>(
  table: RollTable<Row>,
  dice: Pick<Dice, 'band'>,
  purpose: string,
  modifier = 0,
): Row {
  const highs = table.rows.slice(0, -1).map(({ to }) => to - modifier);
  return table.rows[dice.band(table.dice, highs, purpose)] as Row;
}

/** A row as it may be written: with a range, with a weight, or with neither for the next total. */
type Written = Partial<Range> & { readonly weight?: number };

/** Gives each row its range. One without `from` follows the row above, and without `dice` the table has one die. */
export function withRanges<Row extends Written>(table: {
  readonly dice?: string;
  readonly rows: readonly Row[];
}): RollTable<Omit<Row, keyof Written> & Range> {
  let next = table.dice === undefined ? 1 : parseAmount(table.dice).least;
  const rows = table.rows.map(({ from: start, to: end, weight, ...rest }, index) => {
    if (weight !== undefined && (start ?? end ?? table.dice) !== undefined)
      throw new Refusal(TABLE.weight, { row: index + 1 }, ['rows', index]);
    const from = start ?? next;
    const to = end ?? from + (weight ?? 1) - 1;
    next = to + 1;
    return { from, to, ...rest };
  });
  return { dice: table.dice ?? `1d${Math.max(...rows.map(({ to }) => to))}`, rows };
}

/**
 * Refuses a table in which some total has no row, or two. A `modified` one is rolled with a modifier,
 * so its rows may reach past its dice, and leave no gap even where the dice cannot fall.
 */
export function requireCovering({ dice, rows }: RollTable<Range>, modified: boolean): void {
  const totals = [...tableTotals(dice).keys()];
  const [least, most] = [totals[0], totals.at(-1)] as [number, number];
  const numbered = rows.map(({ from, to }, index) => ({ from, to, row: index + 1 }));
  const refusal = (message: keyof typeof TABLE, values: { row: number }): Refusal =>
    new Refusal(TABLE[message], { dice, least, most, ...values }, ['rows', values.row - 1]);
  const requireNoGap = (from: number, to: number, row: number): void => {
    const missed = modified && from <= to ? [from, to] : totals.filter((each) => each >= from && each <= to);
    const gap = { row, range: rangeText({ from: missed[0] ?? 0, to: missed.at(-1) ?? 0 }) };
    if (missed.length > 0) throw refusal('gap', gap);
  };

  for (const each of numbered) {
    const values = { ...each, range: rangeText(each) };
    if (each.to < each.from) throw refusal('backward', values);
    if (!modified && (each.from < least || each.to > most)) throw refusal('beyond', values);
  }
  let above: (typeof numbered)[number] | undefined;
  for (const each of numbered.sort((a, b) => a.from - b.from)) {
    if (above && each.from <= above.to) {
      const both = { from: each.from, to: Math.min(each.to, above.to) };
      const [earlier, row] = [Math.min(above.row, each.row), Math.max(above.row, each.row)];
      const values = { earlier, row, range: rangeText(both) };
      throw refusal('overlap', values);
    }
    requireNoGap(above ? above.to + 1 : least, each.from - 1, each.row);
    above = each;
  }
  requireNoGap(above ? above.to + 1 : least, most, above?.row ?? 1);
}

/** The totals of dice that a table can have. */
export function tableTotals(dice: string): Totals {
  const unfit = (): Refusal => new Refusal(TABLE.dice, { most: MOST_TOTALS }, ['dice']);
  const amount = parseAmount(dice);
  if (amount.pools.length === 0 || amount.most === Infinity) throw unfit();
  const totals = totalsOf(amount, budget(MOST_ADDITIONS, unfit));
  if (totals.size > MOST_TOTALS) throw unfit();
  return totals;
}

/** "7", "1–3", "−2…0" */
export function rangeText({ from, to }: Range): string {
  return (from === to ? `${from}` : `${from}${from < 0 ? '…' : '–'}${to}`).replaceAll('-', '−');
}

/** Whether two tables differ only in what their rows say. */
export function sameRanges(a: RollTable<Range>, b: RollTable<Range>): boolean {
  const outline = ({ dice, rows }: RollTable<Range>): string =>
    [dice.replace(/^1d/, 'd'), ...rows.map(rangeText)].join();
  return outline(a) === outline(b);
}
