import type { Campaign } from '../campaign/campaign.ts';
import type { Ledger, LoggedEntry } from '../campaign/ledger.ts';

const PAGE = 1000;

/** The log as it is stored, up to entry `last`, oldest first. It reads a page at a time, so other commands never wait long. */
export function* wholeLog(ledger: Pick<Ledger, 'entries'>, last: number): Generator<LoggedEntry> {
  for (let after = 0; after < last; after += PAGE)
    yield* ledger.entries({ after, before: Math.min(after + PAGE, last) + 1 });
}

/** The whole log as it is read, with old entries upgraded. */
export function wholeStory(campaign: Campaign): Generator<LoggedEntry> {
  return wholeLog({ entries: (query) => campaign.log(query) }, campaign.ledger.head().seq);
}
