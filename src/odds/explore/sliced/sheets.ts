import { loader } from '../../../engine/compiler/instructions.ts';
import type { Variable } from '../../../engine/compiler/values.ts';
import type { Data } from '../../../engine/data.ts';
import type { Rulebook } from '../../../engine/rulebook/definition.ts';
import { Sheets } from '../interning/sheets.ts';
import { grown } from '../interning/tuples.ts';
import { ByFields, Layout, type Row, RowInterner } from './rows.ts';
import type { Slice } from './slice.ts';

/** The sheets of a data rulebook, kept as rows of the fields that can reach the answer. */
export class SlicedSheets extends Sheets {
  readonly slice: Slice;
  readonly layout: Layout;
  private readonly ids = new RowInterner();
  /** End to end. */
  private rows = new Int32Array(256);
  private readonly row: Row;
  private readonly load: ReturnType<typeof loader>;
  private readonly sharedWords: ByFields<number>;
  /** The fields that were dropped stay as they are here. */
  private readonly first: Data;
  /** Those that have been wanted whole. */
  private readonly whole = new Map<number, Data>();

  constructor(book: Rulebook, offset: number, slice: Slice, first: Data) {
    super(book, offset);
    this.slice = slice;
    this.first = first;
    this.layout = Layout.of(slice.fields);
    this.row = new Int32Array(this.layout.width);
    this.load = loader(slice.fields);
    this.sharedWords = this.remembered(slice.compiled.standing, (sheet) => this.wordsOf(sheet));
  }

  idOf(sheet: Data): number {
    return this.idOfRow(this.layout.pack(this.load(sheet), this.row));
  }

  idOfRow(row: Row): number {
    const id = this.ids.idOf(row);
    if (id === this.size) this.keep(row);
    return id;
  }

  /** Good until it is called again. */
  rowAt(id: number): Row {
    const { row, rows } = this;
    for (let word = 0; word < row.length; word++) row[word] = rows[id * row.length + word] as number;
    return row;
  }

  sheetAt(id: number): Data {
    if (!this.whole.has(id)) this.whole.set(id, this.sheetOf(this.rowAt(id)));
    return this.whole.get(id) as Data;
  }

  /** A function of the sheet that reads only these fields. */
  remembered<T>(reads: Iterable<Variable>, read: (sheet: Data) => T): ByFields<T> {
    return new ByFields(this.layout.part(reads).mask, (row) => read(this.sheetOf(row)));
  }

  private keep(row: Row): void {
    const start = this.size * row.length;
    if (start + row.length > this.rows.length) this.rows = grown(this.rows, start + row.length);
    for (let word = 0; word < row.length; word++) this.rows[start + word] = row[word] as number;
    this.add(this.sharedWords.get(row));
  }

  private sheetOf(row: Row): Data {
    const slots = this.layout.unpack(row, []);
    const sheet: Record<string, unknown> = { ...this.first };
    for (const { name, slot } of this.slice.fields) sheet[name] = slots[slot];
    return sheet;
  }
}
