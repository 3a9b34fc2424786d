import type { Entry, Ledger, LoggedEntry, LogQuery } from './ledger.ts';

const COUNTERS = ['day', 'session'] as const;
type Counter = (typeof COUNTERS)[number];

function movedTo({ changes }: Entry, counter: Counter): number | undefined {
  const change = changes.find(({ path }) => path[0] === 'scene' && path[1] === counter);
  return change?.after as number | undefined;
}

/** Whether an undo, a redo or a correction moves the day or the session. Between two such entries, both only rise. */
export function resetsCalendar(entry: Entry): boolean {
  const byHand = entry.kind !== 'step' || entry.steps.some((step) => step.do === 'correct');
  return byHand && COUNTERS.some((counter) => movedTo(entry, counter) !== undefined);
}

/** An entry under the day and session that a reader files it in. One that turns them back belongs where it leads. */
export function dated<Some extends Entry>(entry: Some): Some {
  const earlier = (counter: Counter): number => Math.min(entry[counter], movedTo(entry, counter) ?? Infinity);
  return { ...entry, day: earlier('day'), session: earlier('session') };
}

/** The last day and session to read. */
export type Until = Partial<Record<Counter, number>>;

/** The entries of a query, dated, that belong to no later day or session. Its time follows the resets, not the log. */
export function entriesUntil(
  campaign: { readonly ledger: Ledger; log(query: LogQuery): LoggedEntry[] },
  { day = Infinity, session = Infinity }: Until,
  { who, before = Infinity, limit = Infinity }: Pick<LogQuery, 'who' | 'before' | 'limit'>,
): LoggedEntry[] {
  const { ledger } = campaign;
  const isLater = (entry: Entry | undefined): boolean => {
    const filed = entry && dated(entry);
    return !filed || filed.day > day || filed.session > session;
  };
  let end = Math.min(before, ledger.head().seq + 1);
  const resets = Math.min(day, session) < Infinity ? ledger.entries({ resets: true, before: end }) : [];
  let found: LoggedEntry[] = [];
  for (const first of [ledger.entry(1), ...resets].reverse()) {
    if (!first || found.length >= limit) break;
    if (!isLater(first)) {
      const cut = firstWhere(first.seq + 1, end, (seq) => isLater(ledger.entry(seq)));
      const left = Math.min(limit - found.length, cut);
      found = [...campaign.log({ who, after: first.seq - 1, before: cut, limit: left }), ...found];
    }
    end = first.seq;
  }
  return found.map(dated);
}

/** Binary search for the number from which a test holds; `high` if it never does. */
function firstWhere(low: number, high: number, holds: (seq: number) => boolean): number {
  if (low >= high || !holds(high - 1)) return high;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
