import type { Data } from '../../engine/data.ts';
import type { Context, KeyPart, Reading, Rulebook } from '../../engine/rulebook/definition.ts';
import { MOST_SHEETS, TooLarge } from '../limits.ts';
import { Keys } from './keys.ts';
import { Numbers } from './numbers.ts';
import { grown } from './tuples.ts';

/** Every sheet that one character's sheet becomes, numbered so that sheets with one key are one sheet. */
export class SheetPool {
  readonly book: Rulebook;
  /** The first sheet that was seen with each key. It stands for all the others. */
  readonly sheets: Data[] = [];
  /** For each sheet, a bit for each of the shared words that holds. Equal bits give an equal standing. */
  conditions = new Uint8Array(256);
  /** How many values `conditions` can take. */
  readonly mixes: number;
  private readonly key: (sheet: Data) => readonly KeyPart[] | number;
  private readonly words: readonly ((sheet: Data) => boolean)[];
  private readonly lists = new Keys();
  private readonly numbers = new Numbers();

  /** `named` are the readings that the question looks at, which must be told apart even if the future cannot. */
  constructor(book: Rulebook, named: readonly Reading<Data>[], context: Context) {
    const { key } = book;
    this.book = book;
    this.words = Object.values(book.is ?? {});
    this.mixes = 2 ** this.words.length;
    if (!key) this.key = (sheet) => [JSON.stringify(sheet)];
    else if (named.length === 0) this.key = key;
    else this.key = (sheet) => [...named.map(({ read }) => read(sheet, context)), ...partsOf(key(sheet))];
  }

  idOf(sheet: Data): number {
    const key = this.key(sheet);
    const id = typeof key === 'number' ? this.numbers.idOf(key) : this.lists.idOf(key);
    if (id === this.sheets.length) this.keep(sheet, key);
    return id;
  }

  private keep(sheet: Data, key: readonly KeyPart[] | number): void {
    if (typeof key === 'number') requireSafe(key);
    if (this.sheets.length === MOST_SHEETS) throw new TooLarge('states', MOST_SHEETS);
    const { words } = this;
    let bits = 0;
    for (let word = 0; word < words.length; word++) bits = 2 * bits + (words[word]?.(sheet) ? 1 : 0);
    const id = this.sheets.push(sheet) - 1;
    if (id === this.conditions.length) this.conditions = grown(this.conditions);
    this.conditions[id] = bits;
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
