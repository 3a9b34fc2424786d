/** A sheet as a row of a few integers, in which each field has some bits. A mask then picks out any set of fields at once. */
import type { Slots, Value, Variable } from '../../../engine/compiler/values.ts';
import { cached } from '../../../engine/data.ts';
import { MOST_SHEETS, TooLarge } from '../../limits.ts';
import { IntegerInterner } from '../interning/integers.ts';
import { TupleInterner } from '../interning/tuples.ts';

export type Row = Int32Array;

/** A field's values as whole numbers from 0, of which there are fewer than `size`. */
interface Coding {
  readonly size: number;
  codeOf(value: Value): number;
  valueAt(code: number): Value;
}

type Place = Coding & {
  readonly field: Variable;
  readonly word: number;
  readonly shift: number;
  readonly mask: number;
};

const BITS = 31;

function codingOf({ type: { kind, options }, range }: Variable): Coding {
  if (kind === 'flag') return { size: 2, codeOf: Number, valueAt: Boolean };
  if (kind === 'number' && range) {
    const [least, most] = range;
    return {
      size: most - least + 1,
      codeOf: (value) => Number(value) - least,
      valueAt: (code) => code + least,
    };
  }
  // Words and lists are numbered as they are met.
  const [codes, values] = [new Map<string, number>(), [] as Value[]];
  const added = (value: Value): number => {
    if (values.length === MOST_SHEETS) throw new TooLarge('states', MOST_SHEETS);
    return values.push(value) - 1;
  };
  return {
    size: kind === 'word' && options ? options.length : MOST_SHEETS,
    codeOf: (value) =>
      cached(codes, typeof value === 'string' ? value : JSON.stringify(value), () => added(value)),
    valueAt: (code) => values[code] as Value,
  };
}

export class Layout {
  readonly fields: readonly Variable[];
  /** Integers in a row. */
  readonly width: number;
  readonly #places: readonly Place[];

  constructor(fields: readonly Variable[]) {
    let [word, used] = [0, 0];
    this.fields = fields;
    // Rows that differ in their lowest bits are stored side by side, and a sheet's last fields tend to change the most.
    this.#places = fields.toReversed().map((field) => {
      const coding = codingOf(field);
      const bits = 32 - Math.clz32(coding.size - 1);
      if (used + bits > BITS) [word, used] = [word + 1, 0];
      used += bits;
      return { ...coding, field, word, shift: used - bits, mask: 2 ** bits - 1 };
    });
    this.width = Math.max(2, word + 1);
  }

  pack(slots: Slots, row: Row): Row {
    row.fill(0);
    for (const { field, word, shift, codeOf } of this.#places)
      (row[word] as number) |= codeOf(slots[field.slot] as Value) << shift;
    return row;
  }

  unpack(row: Row, slots: Slots): Slots {
    for (const place of this.#places)
      slots[place.field.slot] = place.valueAt(((row[place.word] as number) >> place.shift) & place.mask);
    return slots;
  }

  maskOf(variables: Iterable<Variable>): Row {
    const [wanted, row] = [new Set(variables), new Int32Array(this.width)];
    for (const { field, word, shift, mask } of this.#places)
      if (wanted.has(field)) (row[word] as number) |= mask << shift;
    return row;
  }
}

/** Numbers rows from 0, in the order that they are first seen. */
export function rowNumbers(width: number): { idOf(row: Row, width: number): number } {
  return width === 2 ? new PairInterner() : new TupleInterner();
}

class PairInterner {
  private readonly integers = new IntegerInterner();

  idOf(row: Row): number {
    return this.integers.find(row[0] as number, row[1] as number);
  }
}

/** Remembers what depends on only some fields of a row, and so is the same for many sheets. */
export class ByFields<T> {
  private readonly mask: Row;
  private readonly masked: Row;
  private readonly work: (row: Row) => T;
  private readonly cases: ReturnType<typeof rowNumbers>;
  private readonly results: T[] = [];

  constructor(mask: Row, work: (row: Row) => T) {
    this.mask = mask;
    this.masked = mask.slice();
    this.work = work;
    this.cases = rowNumbers(mask.length);
  }

  get(row: Row): T {
    const { mask, masked, results } = this;
    for (let word = 0; word < mask.length; word++)
      masked[word] = (row[word] as number) & (mask[word] as number);
    const id = this.cases.idOf(masked, mask.length);
    if (id === results.length) results.push(this.work(row));
    return results[id] as T;
  }
}
