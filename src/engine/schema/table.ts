import * as z from 'zod';
import { LARGEST_AMOUNT } from '../../dice/notation.ts';
import { type RollTable, requireCovering, type TableRow, withRanges } from '../../dice/table.ts';
import { orRefusal, Refusal } from '../../language/refusal.ts';
import { Misuse } from '../rulebook/misuse.ts';
import type { Fields, Given } from '../rulebook/terms.ts';
import { fault, rollable, text, whole } from './fields.ts';
import { FAULTS } from './messages.ts';
import { read } from './read.ts';

const MOST_ROWS = 200;

const total = whole(-LARGEST_AMOUNT, LARGEST_AMOUNT).optional();
const RANGE = { from: total, to: total, weight: whole(1, 1000).optional() };
const ROW = { ...RANGE, result: text(), standIn: z.boolean().optional() };

export interface TableDefinition<Columns extends Fields> {
  /** Such as `d100` or `2d6`. Without it, one die with as many sides as the rows need. */
  readonly dice?: string;
  /** The default. A row that has only a result may be written as that text. */
  readonly rows: readonly (string | z.input<z.ZodObject<typeof ROW & NoInfer<Columns>>>)[];
  /** What each row has beside its result. */
  readonly columns?: Columns;
  /** The rule adds a modifier to the roll, so rows may reach past the dice. */
  readonly modified?: boolean;
  /** The rows are ours, in place of the book's. Each is marked until the GM replaces or confirms it. */
  readonly standIn?: boolean;
}

/** A setting that holds a table, for `rollOn`. */
export function table<Columns extends Fields = Record<never, never>>({
  columns,
  modified = false,
  standIn,
  ...usual
}: TableDefinition<Columns>): z.ZodDefault<z.ZodType<RollTable<TableRow & Given<Columns>>>> {
  const taken = Object.keys(columns ?? {}).find((column) => column === 'name' || Object.hasOwn(ROW, column));
  if (taken) throw new Misuse(FAULTS.column, { column: taken });

  const row = z.object({ ...ROW, ...columns } as typeof ROW).meta({ short: 'result', tableRow: true });
  const schema = z
    .object({ dice: rollable().optional(), rows: z.array(row).min(1).max(MOST_ROWS) })
    .transform((written, context): RollTable => {
      const ranged = orRefusal(() => {
        const { dice, rows } = withRanges(written);
        requireCovering({ dice, rows }, modified);
        return { dice, rows: rows.toSorted((a, b) => a.from - b.from) };
      });
      if (!(ranged instanceof Refusal)) return ranged;
      fault(context, ranged.reason.message, ranged.reason.values, ranged.path);
      return z.NEVER;
    })
    .meta({ short: 'rows', table: modified ? 'modified' : 'plain', ...(standIn && { standIn }) });

  const { dice, rows } = read(schema, usual, 'table');
  const marked = standIn ? rows.map((each) => ({ ...each, standIn })) : rows;
  return schema.default({ dice, rows: marked }) as z.ZodType as ReturnType<typeof table<Columns>>;
}
