import type * as z from 'zod';
import { Refusal, within } from '../../language/refusal.ts';
import { type Data, isRecord, mapValues } from '../data.ts';
import { verify } from '../schema/read.ts';
import { table } from '../schema/table.ts';
import type { Faults } from './faults.ts';
import { defaulted, type Field, fieldOf } from './fields.ts';
import { WORDS, type WrittenTable } from './format.ts';
import { FAULTS } from './messages.ts';
import { requireName } from './scope.ts';
import { inBoth, type Words } from './words.ts';

export interface Table {
  readonly written: WrittenTable;
  /** The setting that holds it. */
  readonly schema: z.ZodType;
  readonly results: readonly string[];
  readonly columns: Readonly<Record<string, Field>>;
}

const RANGE = /^(-?\d+)(?:\s*(?:-|–|\.\.)\s*(-?\d+))?$/;

export function tableOf(written: WrittenTable, name: string, faults: Faults, words: Words): Table {
  const { dice, modified, standIn } = written;
  requireName(name);
  words.label(`field.${name}`, written.label);
  const columns = faults.each('columns', written.columns, (each, column) => {
    requireName(column);
    const field = fieldOf(each, column, 'columns');
    words.label(`field.${column}`, field.written.label);
    return field;
  });

  const listed = Array.isArray(written.rows);
  const keys = Object.keys(written.rows);
  const rows = Object.entries(written.rows).map(([key, row]) =>
    within(['rows', key], () => ({ ...(!listed && rangeOf(key)), ...rowOf(row, words) })),
  );
  try {
    const definition = {
      dice,
      modified,
      standIn,
      rows: rows as never,
      columns: mapValues(columns, defaulted),
    };
    return { written, columns, schema: table(definition), results: rows.map(({ result }) => result) };
  } catch (error) {
    if (error instanceof Refusal && error.path[0] === 'rows')
      error.path = error.path.map((part, at) => (at === 1 ? (keys[Number(part)] ?? part) : part));
    throw error;
  }
}

function rangeOf(key: string): { from: number; to: number } {
  const [, from, to = from] = RANGE.exec(key) ?? [];
  if (from === undefined) throw new Refusal(FAULTS.badRange, { typed: key });
  return { from: Number(from), to: Number(to) };
}

/** A result is kept in English, and translated as a word. */
function rowOf(row: string | Data, words: Words): Data & { result: string } {
  const { result, ...columns } = isRecord(row) && !('en' in row || 'it' in row) ? row : { result: row };
  const both = inBoth(verify(WORDS, result, 'result'));
  if (both.en !== both.it) words.translate(both.en, both);
  return { ...columns, result: both.en };
}
