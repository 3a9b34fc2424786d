import type { Ledger, LoggedEntry } from '../campaign/ledger.ts';

const PAGE = 1000;

/** The log up to entry `last`, oldest first. It reads a page at a time, so other commands never wait long. */
export function* wholeLog(ledger: Ledger, last: number = ledger.head().seq): Generator<LoggedEntry> {
  for (let after = 0; after < last; after += PAGE)
    yield* ledger.entries({ after, before: Math.min(after + PAGE, last) + 1 });
}
