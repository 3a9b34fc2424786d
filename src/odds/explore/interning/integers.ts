/** Neighbouring integers get neighbouring slots, to share cache lines, so a probe has to leap past such a run. */
const STRIDE = 161;

/** Numbers safe integers from 0, in the order that they are first seen. A `Map` is several times slower at it. */
export class IntegerInterner {
  private size = 0;
  /** Open addressing: each slot is an integer's low half, its high half, and its id + 1. */
  private slots = new Int32Array(3 * 128);
  private mask = 127;
  /** Neighbouring faces often come to the same key. */
  private latest = Number.NaN;
  private latestId = 0;

  idOf(integer: number): number {
    if (integer !== this.latest) {
      this.latest = integer;
      const low = integer | 0;
      this.latestId = this.find(low, ((integer - low) * 2 ** -32) | 0);
    }
    return this.latestId;
  }

  /** The same for an integer that is given as its two halves. */
  find(low: number, high: number): number {
    const { slots, mask } = this;
    for (let slot = hashOf(low, high) & mask; ; slot = (slot + STRIDE) & mask) {
      const id = slots[3 * slot + 2] as number;
      if (id === 0) return this.add(low, high);
      if (slots[3 * slot] === low && slots[3 * slot + 1] === high) return id - 1;
    }
  }

  private add(low: number, high: number): number {
    this.put(low, high, ++this.size);
    if (2 * this.size > this.mask) this.spreadOut();
    return this.size - 1;
  }

  private put(low: number, high: number, id: number): void {
    const { slots, mask } = this;
    let slot = hashOf(low, high) & mask;
    while (slots[3 * slot + 2] !== 0) slot = (slot + STRIDE) & mask;
    slots[3 * slot] = low;
    slots[3 * slot + 1] = high;
    slots[3 * slot + 2] = id;
  }

  private spreadOut(): void {
    const old = this.slots;
    this.slots = new Int32Array(8 * old.length);
    this.mask = 8 * this.mask + 7;
    for (let at = 0; at < old.length; at += 3) {
      if (old[at + 2] !== 0) this.put(old[at] as number, old[at + 1] as number, old[at + 2] as number);
    }
  }
}

function hashOf(low: number, high: number): number {
  const hash = Math.imul(Math.imul(high, 0x85ebca6b) ^ (low >>> 5), 0x9e3779b1);
  return ((hash ^ (hash >>> 16)) << 5) + (low & 31);
}
