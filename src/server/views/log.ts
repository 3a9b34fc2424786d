import type { Campaign } from '../../campaign/campaign.ts';
import type { Ledger, LogQuery } from '../../campaign/ledger.ts';
import type { Language } from '../../language/message.ts';
import type { EntryView } from '../api.ts';
import { entryView } from './table.ts';

type Counter = 'session' | 'day';

/**
 * The first entry made after that session or day, found by halving so that a long log costs no more.
 * Where an undo or a correction turned the counter back, it is one of the places where the counter passed it.
 */
function firstAfter(ledger: Ledger, counter: Counter, last: number): number {
  let [low, high] = [1, ledger.head().seq + 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((ledger.entry(middle)?.[counter] ?? 0) > last) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function logPage(
  campaign: Campaign,
  { session, day, before, ...query }: LogQuery & Partial<Record<Counter, number>>,
  language: Language,
): EntryView[] {
  const { ledger, rules } = campaign;
  const end =
    before ??
    (day ? firstAfter(ledger, 'day', day) : session ? firstAfter(ledger, 'session', session) : undefined);
  return campaign.log({ ...query, before: end }).map((entry) => entryView(entry, rules, language));
}
