/** The same array with room for at least `length` items. It grows fast: room that is never written takes no memory, and each old copy does until it is collected. */
export function grown<T extends Int32Array | Float64Array | Uint8Array>(array: T, length = 0): T {
  const larger = new (array.constructor as new (length: number) => T)(Math.max(length, 4 * array.length));
  larger.set(array);
  return larger;
}

/** Numbers lists of integers from 0, in the order that they are first seen. No list is allocated to do it. */
export class TupleInterner {
  size = 0;
  /** Every list, end to end. List `id` starts at `starts[id]`. */
  items = new Int32Array(256);
  private starts = new Int32Array(64);
  /** Open addressing: pairs of a hash and an id + 1, side by side so that a probe reads one cache line. */
  private slots = new Int32Array(256);

  /** The number of the first `length` items of `tuple`. */
  idOf(tuple: ArrayLike<number>, length: number): number {
    let hash = length;
    for (let index = 0; index < length; index++)
      hash = (Math.imul(hash, 0x9e3779b1) + (tuple[index] as number)) | 0;
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    hash ^= hash >>> 13;

    const { slots, items, starts } = this;
    const mask = slots.length - 2;
    for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
      const id = (slots[slot + 1] as number) - 1;
      if (id < 0) return this.add(tuple, length, hash, slot);
      if (slots[slot] !== hash) continue;
      const start = starts[id] as number;
      let index = 0;
      while (index < length && items[start + index] === tuple[index]) index++;
      if (index === length && starts[id + 1] === start + length) return id;
    }
  }

  private add(tuple: ArrayLike<number>, length: number, hash: number, slot: number): number {
    const id = this.size++;
    const start = this.starts[id] as number;
    if (start + length > this.items.length) this.items = grown(this.items, start + length);
    if (id + 2 > this.starts.length) this.starts = grown(this.starts, id + 2);
    for (let index = 0; index < length; index++) this.items[start + index] = tuple[index] as number;
    this.starts[id + 1] = start + length;
    this.slots[slot] = hash;
    this.slots[slot + 1] = id + 1;
    if (4 * this.size > this.slots.length) this.rehash();
    return id;
  }

  private rehash(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 4);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from] as number) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from] as number;
      slots[slot + 1] = old[from + 1] as number;
    }
    this.slots = slots;
  }
}
