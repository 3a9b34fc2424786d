import * as z from 'zod';
import type { Entry, Head, Ledger } from '../../campaign/ledger.ts';
import { crc32 } from '../../engine/checksum.ts';
import { type Data, isRecord, same } from '../../engine/data.ts';
import type { Rules } from '../../engine/rules.ts';
import { verify } from '../../engine/schema/read.ts';
import { Refusal } from '../../language/refusal.ts';
import { wholeLog } from '../log.ts';
import { REFUSALS } from './messages.ts';
import { replay } from './replay.ts';
import { HEAD } from './shape.ts';
import { LARGEST_CAMPAIGN } from './size.ts';
import { requirePlain } from './sound.ts';

export const CAMPAIGN_MARK = 'scarbook-campaign';
const VERSION = 2;

/** A whole campaign, validated and ready to load. */
export interface CampaignCopy {
  readonly head: Head;
  readonly entries: readonly Entry[];
}

const DOCUMENT = z.object({ head: HEAD, entries: z.array(z.unknown()), checksum: z.number() });

/** Adds a value to a checksum. A tool that only indents the file or sorts its keys changes nothing. */
export function summed(checksum: number, value: unknown): number {
  const sorted = (_key: string, inner: unknown): unknown =>
    isRecord(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner;
  return crc32(JSON.stringify(value, sorted), checksum);
}

/** One entry a line, so that two exports can be compared. What is kept aside, such as keys, is never read. */
export function campaignJson(ledger: Ledger): string {
  const head = ledger.head();
  const opening = JSON.stringify(head);
  const lines: string[] = [];
  const encoder = new TextEncoder();
  let checksum = summed(0, head);
  let size = encoder.encode(opening).length + 100;
  for (const { undone: _, ...entry } of wholeLog(ledger, head.seq)) {
    const line = JSON.stringify(entry);
    lines.push(line);
    checksum = summed(checksum, entry);
    size += encoder.encode(line).length + 2;
    if (size > LARGEST_CAMPAIGN) throw new Refusal(REFUSALS.tooLarge, { megabytes: LARGEST_CAMPAIGN / 1e6 });
  }
  return [
    `{"format":"${CAMPAIGN_MARK}","version":${VERSION},"checksum":${checksum},`,
    `"head":${opening},`,
    '"entries":[',
    lines.join(',\n'),
    ']}\n',
  ].join('\n');
}

export function readCampaign(data: Data, rules: Rules): CampaignCopy {
  const { version } = verify(z.object({ version: z.int().min(1) }), data, 'version');
  if (version > VERSION) throw new Refusal(REFUSALS.newer, { found: version, known: VERSION });
  const { entries: written, checksum } = verify(DOCUMENT, data, 'campaign');
  const entries = written.map(inUtc);
  const head = data.head as Head;
  requirePlain(head);

  const reached = replay(entries, rules);
  const part = (['seq', 'undo', 'redo', 'state'] as const).find((each) => !same(head[each], reached[each]));
  // A restore can leave `lastId` higher than the log shows.
  if (part || head.lastId < reached.lastId) throw new Refusal(REFUSALS.head, { part: part ?? 'lastId' });
  // Last, because the other refusals can say where the fault is.
  if ([head, ...entries].reduce(summed, 0) !== checksum) throw new Refusal(REFUSALS.checksum);
  return { head, entries: entries as Entry[] };
}

/** A tool that reads and writes JSON may spell the same moment another way. */
function inUtc(entry: unknown): unknown {
  if (!isRecord(entry)) return entry;
  return { ...entry, at: new Date(String(entry.at)).toJSON() ?? entry.at };
}

export function requireUnstarted(ledger: Ledger): void {
  if (ledger.head().seq > 0) throw new Refusal(REFUSALS.occupied);
}

/** All or nothing, and only where no campaign has begun. */
export function loadCampaign({ head, entries }: CampaignCopy, ledger: Ledger): void {
  ledger.transaction(() => {
    requireUnstarted(ledger);
    const lastId = Math.max(head.lastId, ledger.head().lastId);
    for (const entry of entries) ledger.append(entry, { ...head, lastId });
  });
}
