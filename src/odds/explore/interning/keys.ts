import type { KeyPart } from '../../../engine/rulebook/definition.ts';
import { grown, TupleInterner } from './tuples.ts';

/** Integers within ±2²⁹ stand for themselves in a key. Anything else gets a code from here up. */
const FIRST_CODE = 2 ** 29 + 3;

/** Numbers keys from 0, in the order that they are first seen, by turning each into a list of integers. */
export class KeyInterner {
  private readonly tuples = new TupleInterner();
  private tuple = new Int32Array(32);
  private readonly codes = new Map<unknown, number>();
  private readonly objectCodes = new WeakMap<object, number>();
  /** What each place in the key held last. Most parts of a key hardly ever change. */
  private readonly lastParts: unknown[] = new Array(32).fill(null);
  private lastCodes = new Int32Array(32);

  idOf(parts: readonly KeyPart[]): number {
    if (parts.length > this.tuple.length) {
      this.tuple = grown(this.tuple, parts.length);
      this.lastCodes = grown(this.lastCodes, parts.length);
    }
    const { tuple, lastParts, lastCodes } = this;
    for (let index = 0; index < parts.length; index++) {
      const part = parts[index];
      if (typeof part === 'number' && (part << 2) >> 2 === part) tuple[index] = part;
      else if (part === false) tuple[index] = FIRST_CODE - 1;
      else if (part === true) tuple[index] = FIRST_CODE - 2;
      else if (part === null || part === undefined) tuple[index] = FIRST_CODE - 3;
      else {
        if (part !== lastParts[index]) {
          lastParts[index] = part;
          lastCodes[index] = typeof part === 'object' ? this.objectCode(part) : this.code(part);
        }
        tuple[index] = lastCodes[index] as number;
      }
    }
    return this.tuples.idOf(tuple, parts.length);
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
}
