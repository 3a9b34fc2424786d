import type { Data } from '../../../engine/data.ts';
import type { Context, KeyPart, Reading, Rulebook } from '../../../engine/rulebook/definition.ts';
import { MOST_SHEETS, TooLarge } from '../../limits.ts';
import { IntegerInterner } from './integers.ts';
import { KeyInterner } from './keys.ts';
import { grown } from './tuples.ts';

const COPIED_TWICE = 20_000;

/** What a move can make of a sheet: the first `count` of these ids, with their chances. */
export interface Outcomes {
  count: number;
  readonly ids: number[];
  readonly chances: number[];
}

/** Every sheet that one character's sheet becomes, numbered so that sheets with one future are one sheet. */
export abstract class Sheets {
  readonly book: Rulebook;
  /** The place in a state that holds this sheet's id. */
  readonly offset: number;
  size = 0;
  /** For each sheet, a bit for each of the shared words that holds. Equal bits give an equal standing. */
  words = new Uint8Array(256);
  /** How many values `words` can take. */
  readonly wordMixes: number;
  private readonly tests: readonly ((sheet: Data) => boolean)[];

  constructor(book: Rulebook, offset: number) {
    this.book = book;
    this.offset = offset;
    this.tests = Object.values(book.is ?? {});
    this.wordMixes = 2 ** this.tests.length;
  }

  abstract idOf(sheet: Data): number;
  /** One of the sheets with this id. It stands for all the others. */
  abstract sheetAt(id: number): Data;

  sheetIn(state: Int32Array): Data {
    return this.sheetAt(state[this.offset] as number);
  }

  protected wordsOf(sheet: Data): number {
    const { tests } = this;
    let bits = 0;
    for (let word = 0; word < tests.length; word++) bits = 2 * bits + (tests[word]?.(sheet) ? 1 : 0);
    return bits;
  }

  protected add(words: number): void {
    if (this.size === MOST_SHEETS) throw new TooLarge('states', MOST_SHEETS);
    if (this.size === this.words.length) this.words = grown(this.words);
    this.words[this.size++] = words;
  }
}

/** The sheets of a rulebook that is code, told apart by its key. */
export class KeyedSheets extends Sheets {
  private readonly byId: Data[] = [];
  private readonly key: (sheet: Data) => readonly KeyPart[] | number;
  private readonly lists = new KeyInterner();
  private readonly numbers = new IntegerInterner();

  /** `named` are the readings that the question looks at, which must be told apart even if the future cannot. */
  constructor(
    book: Rulebook,
    offset: number,
    named: readonly Reading<Data, Data, KeyPart>[],
    context: Context,
  ) {
    super(book, offset);
    const { key } = book;
    if (!key) this.key = (sheet) => [JSON.stringify(sheet)];
    else if (named.length === 0) this.key = key;
    else this.key = (sheet) => [...named.map(({ read }) => read(sheet, context)), ...partsOf(key(sheet))];
  }

  idOf(sheet: Data): number {
    const key = this.key(sheet);
    const id = typeof key === 'number' ? this.numbers.idOf(key) : this.lists.idOf(key);
    if (id === this.size) this.keep(sheet, key);
    return id;
  }

  sheetAt(id: number): Data {
    return this.byId[id] as Data;
  }

  private keep(sheet: Data, key: readonly KeyPart[] | number): void {
    if (typeof key === 'number') requireSafe(key);
    this.add(this.wordsOf(sheet));
    // At first nearly every sheet is new. V8 would conclude that all copies live long, and fill its old space with millions that do not.
    this.byId.push(this.size < COPIED_TWICE ? (this.book.copy?.(sheet) ?? sheet) : sheet);
  }
}

function partsOf(key: readonly KeyPart[] | number): readonly KeyPart[] {
  if (typeof key !== 'number') return key;
  requireSafe(key);
  return [Math.floor(key / 2 ** 26), key % 2 ** 26];
}

/** Past 2⁵³ different sheets would share a key, and the answer would be silently wrong. */
function requireSafe(key: number): void {
  if (!Number.isSafeInteger(key)) throw new TooLarge('key', Number.MAX_SAFE_INTEGER);
}
