import { resetsCalendar } from './calendar.ts';
import { EMPTY_HEAD, type Entry, type Head, type Ledger, type LoggedEntry, type LogQuery } from './ledger.ts';

/** A ledger that lasts as long as the program does. */
export class MemoryLedger implements Ledger {
  #head: Head;
  readonly #entries: Entry[] = [];
  readonly #undone = new Set<number>();
  readonly #requests = new Map<string, number>();

  /** `start` may hold a state, but has no entries behind it: its `seq` is 0. */
  constructor(start: Head = EMPTY_HEAD) {
    this.#head = start;
  }

  head(): Head {
    return this.#head;
  }

  entry(seq: number): LoggedEntry | undefined {
    const entry = this.#entries[seq - 1];
    return entry && { ...entry, undone: this.#undone.has(seq) };
  }

  entryFor(request: string): LoggedEntry | undefined {
    return this.entry(this.#requests.get(request) ?? 0);
  }

  entries({ who, open, resets, before = Infinity, after = 0, limit = Infinity }: LogQuery): LoggedEntry[] {
    const found: LoggedEntry[] = [];
    for (let seq = Math.min(before - 1, this.#entries.length); seq > after && found.length < limit; seq--) {
      const entry = this.entry(seq);
      if (!entry || (who !== undefined && !entry.who.includes(who))) continue;
      if (resets && !resetsCalendar(entry)) continue;
      if (!open || (!entry.undone && entry.clauses.some((each) => each.open))) found.push(entry);
    }
    return found.reverse();
  }

  append(entry: Entry, head: Head): void {
    this.#entries.push(entry);
    if (entry.request !== undefined) this.#requests.set(entry.request, entry.seq);
    this.#toggle(entry);
    this.#head = head;
  }

  transaction<T>(work: () => T): T {
    const head = this.#head;
    try {
      return work();
    } catch (error) {
      for (const entry of this.#entries.splice(head.seq)) {
        if (entry.request !== undefined) this.#requests.delete(entry.request);
        this.#toggle(entry);
      }
      this.#head = head;
      throw error;
    }
  }

  /** A step's undos and redos alternate, so each of them flips its mark. */
  #toggle({ target }: Entry): void {
    if (target !== undefined && !this.#undone.delete(target)) this.#undone.add(target);
  }
}
