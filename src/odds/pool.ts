import type { Data } from '../engine/data.ts';
import type { Context, KeyPart, Reading, Rulebook } from '../engine/rulebook.ts';
import { grown, Tuples } from './tuples.ts';

/** Small integers stand for themselves in a key. Anything else gets a code from here up. */
const FIRST_CODE = 2 ** 30;
const CONDITIONS = ['dead', 'lost', 'unconscious', 'unable', 'away'] as const;

/** Every sheet that one character's sheet becomes, numbered so that sheets with one key are one sheet. */
export class SheetPool {
  readonly book: Rulebook;
  /** The first sheet that was seen with each key. It stands for all the others. */
  readonly sheets: Data[] = [];
  /** For each sheet, a bit for each of the shared words that holds. Equal bits give an equal standing. */
  readonly conditions: number[] = [];
  private readonly key: (sheet: Data) => readonly KeyPart[];
  private readonly named: readonly Reading<Data>[];
  private readonly context: Context;
  private readonly keys = new Tuples();
  private tuple = new Int32Array(32);
  private readonly codes = new Map<unknown, number>();
  private readonly objectCodes = new WeakMap<object, number>();
  /** What each place in the key held last. Most parts of a key hardly ever change. */
  private readonly lastParts: unknown[] = [];
  private lastCodes = new Int32Array(32);

  /** `named` are the readings that the question looks at, which must be told apart even if the future cannot. */
  constructor(book: Rulebook, named: readonly Reading<Data>[], context: Context) {
    this.book = book;
    this.key = book.key ?? ((sheet) => [JSON.stringify(sheet)]);
    this.named = book.key ? named : [];
    this.context = context;
  }

  idOf(sheet: Data): number {
    const parts = this.key(sheet);
    const { named } = this;
    const length = parts.length + named.length;
    if (length > this.tuple.length) {
      this.tuple = grown(this.tuple, length);
      this.lastCodes = grown(this.lastCodes, length);
    }
    const { tuple } = this;
    for (let index = 0; index < parts.length; index++) tuple[index] = this.encode(parts[index], index);
    for (let index = parts.length; index < length; index++) {
      tuple[index] = this.encode(
        (named[index - parts.length] as Reading<Data>).read(sheet, this.context),
        index,
      );
    }
    const id = this.keys.idOf(tuple, length);
    if (id === this.sheets.length) this.keep(sheet);
    return id;
  }

  private encode(part: unknown, index: number): number {
    if (typeof part === 'number' && (part << 2) >> 2 === part) return part;
    if (part === false) return FIRST_CODE - 1;
    if (part === true) return FIRST_CODE - 2;
    if (part === null || part === undefined) return FIRST_CODE - 3;
    if (part !== this.lastParts[index]) {
      this.lastParts[index] = part;
      this.lastCodes[index] = typeof part === 'object' ? this.objectCode(part) : this.code(part);
    }
    return this.lastCodes[index] as number;
  }

  private objectCode(part: object): number {
    const code = this.objectCodes.get(part) ?? this.code(`\0${JSON.stringify(part)}`);
    this.objectCodes.set(part, code);
    return code;
  }

  private code(part: unknown): number {
    const code = this.codes.get(part) ?? FIRST_CODE + this.codes.size;
    this.codes.set(part, code);
    return code;
  }

  private keep(sheet: Data): void {
    const { is = {} } = this.book;
    this.sheets.push(sheet);
    this.conditions.push(CONDITIONS.reduce((bits, word) => 2 * bits + (is[word]?.(sheet) ? 1 : 0), 0));
  }
}
