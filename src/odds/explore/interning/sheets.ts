import type { Data } from '../../../engine/data.ts';
import type { Context, KeyPart, Reading, Rulebook } from '../../../engine/rulebook/definition.ts';
import { MOST_SHEETS, TooLarge } from '../../limits.ts';
import { IntegerInterner } from './integers.ts';
import { KeyInterner } from './keys.ts';
import { grown } from './tuples.ts';

export type Key = NonNullable<Rulebook['key']>;

/** What a move can make of a sheet: the first `count` of these ids, with their chances. */
export interface Outcomes {
  count: number;
  readonly ids: number[];
  readonly chances: number[];
}

/** Every sheet that one character's sheet becomes, numbered so that sheets with one key are one sheet. */
export class SheetInterner {
  readonly book: Rulebook;
  /** The place in a state that holds this sheet's id. */
  readonly offset: number;
  /** The first sheet that was seen with each key. It stands for all the others. */
  readonly byId: Data[] = [];
  /** For each sheet, a bit for each of the shared words that holds. Equal bits give an equal standing. */
  words = new Uint8Array(256);
  /** How many values `words` can take. */
  readonly wordMixes: number;
  readonly key: Key;
  private readonly tests: readonly ((sheet: Data) => boolean)[];
  private readonly lists = new KeyInterner();
  private readonly numbers = new IntegerInterner();

  constructor(book: Rulebook, offset: number, key: Key) {
    this.key = key;
    this.book = book;
    this.offset = offset;
    this.tests = Object.values(book.is ?? {});
    this.wordMixes = 2 ** this.tests.length;
  }

  idOf(sheet: Data): number {
    const key = this.key(sheet);
    const id = this.find(key);
    if (id < this.byId.length) return id;
    if (typeof key === 'number') requireSafe(key);
    this.keep(sheet);
    return id;
  }

  /** The id of a key. If that is the length of `byId`, its sheet must be kept next. */
  find(key: ReturnType<Key>): number {
    return typeof key === 'number' ? this.numbers.idOf(key) : this.lists.idOf(key);
  }

  sheetIn(state: Int32Array): Data {
    return this.byId[state[this.offset] as number] as Data;
  }

  keep(sheet: Data): void {
    if (this.byId.length === MOST_SHEETS) throw new TooLarge('states', MOST_SHEETS);
    const { tests } = this;
    let bits = 0;
    for (let word = 0; word < tests.length; word++) bits = 2 * bits + (tests[word]?.(sheet) ? 1 : 0);
    const id = this.byId.push(sheet) - 1;
    if (id === this.words.length) this.words = grown(this.words);
    this.words[id] = bits;
  }
}

/** A code rulebook's key, with the readings that the question looks at, which must be told apart even if the future cannot. */
export function keyWith(
  { key }: Rulebook,
  named: readonly Reading<Data, Data, KeyPart>[],
  context: Context,
): Key {
  if (!key) return (sheet) => [JSON.stringify(sheet)];
  if (named.length === 0) return key;
  return (sheet) => [...named.map(({ read }) => read(sheet, context)), ...partsOf(key(sheet))];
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
