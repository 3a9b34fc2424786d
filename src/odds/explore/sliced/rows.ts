/** A sheet as a row of a few integers, in which each field has some bits. A mask then picks out any set of fields at once. */
import type { Slots, Value, Variable } from '../../../engine/compiler/values.ts';
import { cached } from '../../../engine/data.ts';
import { MOST_SHEETS, TooLarge } from '../../limits.ts';
import { IntegerInterner } from '../interning/integers.ts';

export type Row = Int32Array;

/** A field's values as whole numbers from 0, of which there are fewer than `size`. */
interface Coding {
  readonly size: number;
  codeOf(value: Value): number;
  valueAt(code: number): Value;
}

interface Place {
  readonly coding: Coding;
  readonly field: Variable;
  readonly word: number;
  readonly shift: number;
  readonly mask: number;
}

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
  /** Integers in a row. */
  readonly width: number;
  /** The bits that its fields take. */
  readonly mask: Row;
  private readonly places: readonly Place[];

  static of(fields: readonly Variable[]): Layout {
    let [word, used] = [0, 0];
    // Rows that differ in their lowest bits are stored side by side, and a sheet's last fields tend to change the most.
    const places = fields.toReversed().map((field) => {
      const coding = codingOf(field);
      const bits = 32 - Math.clz32(coding.size - 1);
      if (used + bits > BITS) [word, used] = [word + 1, 0];
      used += bits;
      return { coding, field, word, shift: used - bits, mask: 2 ** bits - 1 };
    });
    return new Layout(places, Math.max(2, word + 1));
  }

  private constructor(places: readonly Place[], width: number) {
    this.places = places;
    this.width = width;
    this.mask = new Int32Array(width);
    for (const { word, shift, mask } of places) (this.mask[word] as number) |= mask << shift;
  }

  /** Only these fields, in the same places. */
  part(variables: Iterable<Variable>): Layout {
    const wanted = new Set(variables);
    const places = this.places.filter(({ field }) => wanted.has(field));
    return new Layout(places, this.width);
  }

  /** Any other fields of the row stay as they are. */
  pack(slots: Slots, row: Row): Row {
    for (const { field, word, shift, mask, coding } of this.places) {
      const code = coding.codeOf(slots[field.slot] as Value);
      row[word] = ((row[word] as number) & ~(mask << shift)) | (code << shift);
    }
    return row;
  }

  unpack(row: Row, slots: Slots): Slots {
    for (const { field, word, shift, mask, coding } of this.places)
      slots[field.slot] = coding.valueAt(((row[word] as number) >> shift) & mask);
    return slots;
  }
}

/** Numbers rows from 0, in the order that they are first seen. */
export class RowInterner {
  private readonly rows = new IntegerInterner();
  /** A row of more than two words is taken as its first, and a number for the rest. */
  private readonly rests = new IntegerInterner();

  idOf(row: Row): number {
    let rest = row[1] as number;
    for (let word = 2; word < row.length; word++) rest = this.rests.find(row[word] as number, rest);
    return this.rows.find(row[0] as number, rest);
  }
}

/** Remembers what depends on only some fields of a row, and so is the same for many sheets. */
export class ByFields<T> {
  private readonly mask: Row;
  private readonly masked: Row;
  private readonly work: (row: Row) => T;
  private readonly cases = new RowInterner();
  private readonly results: T[] = [];

  constructor(mask: Row, work: (row: Row) => T) {
    this.mask = mask;
    this.masked = mask.slice();
    this.work = work;
  }

  get(row: Row): T {
    const { mask, masked, results } = this;
    for (let word = 0; word < mask.length; word++)
      masked[word] = (row[word] as number) & (mask[word] as number);
    const id = this.cases.idOf(masked);
    if (id === results.length) results.push(this.work(row));
    return results[id] as T;
  }
}
