import { resolve } from 'node:path';
import type { Loss, RestorePlan } from '../../../api/backups/backups.ts';
import { entryAt, selectEntries } from '../../../api/ledger/entries.ts';
import { FileFault, ifReadable, isFault } from '../../../api/ledger/fault.ts';
import { FILE_FAULTS, RESTORE_REFUSALS } from '../../../api/ledger/messages.ts';
import { readAllAside, readHead, verify } from '../../../api/ledger/rows.ts';
import type { Entry } from '../../../campaign/ledger.ts';
import { Refusal } from '../../../language/refusal.ts';
import { ifCampaign, inspect } from './inspect.ts';
import { replayJournal } from './journal.ts';
import { listBackups } from './renamed.ts';
import type { OpenOptions, Sqlite } from './sqlite.ts';

const MOST_LISTED = 5;

/** Reads all of both files, and changes neither. A backup that is not sound is refused. */
export function planRestore(path: string, number: number, access: OpenOptions = {}): RestorePlan {
  const campaign = resolve(path);
  replayJournal(campaign, access);
  const from = listBackups(campaign).find((backup) => backup.number === number);
  if (!from) throw new Refusal(RESTORE_REFUSALS.unknown, { number, file: campaign });
  if (!isSound(from.file, access)) throw new FileFault(RESTORE_REFUSALS.unusable, from.file, { number });

  const keepsLinks = salvage(campaign, access, readAllAside) !== undefined;
  // Damaged keys would outlive a refill, so they too call for a whole new file.
  const sound = keepsLinks && isSound(campaign, access);
  const lost = salvage(campaign, access, (sqlite) => {
    sqlite.attach(from.file, 'backup', { readOnly: true });
    return sqlite.snapshot(() => lossIn(sqlite));
  });
  return { from, present: sound ? 'sound' : whyUnread(campaign), lost: lost ?? null, keepsLinks };
}

function whyUnread(campaign: string): RestorePlan['present'] {
  try {
    return inspect(campaign) === 'nothing' ? 'missing' : 'unreadable';
  } catch (error) {
    return isFault(error, FILE_FAULTS.newer) ? 'newer' : 'unreadable';
  }
}

function isSound(file: string, access: OpenOptions): boolean {
  return ifCampaign(file, access, (sqlite) => sqlite.snapshot(() => verify(sqlite))) !== undefined;
}

/** What `read` finds in a file, or undefined if that much of it cannot be read. */
export function salvage<T>(file: string, access: OpenOptions, read: (sqlite: Sqlite) => T): T | undefined {
  return ifCampaign(file, { ...access, partial: true }, read);
}

/** Against the attached `backup`. Lengths would not tell: after an earlier restore, two logs part ways. */
export function lossIn(sqlite: Sqlite): Loss {
  // The last entry and the head both say where the log ends, and damage may have spared only one.
  const [last] = ifReadable(() => selectEntries(sqlite, 'ORDER BY seq DESC LIMIT 1', [])) ?? [];
  const { seq } = last ?? readHead(sqlite);
  const shared = sqlite.number(
    `SELECT seq FROM backup.entries b WHERE body = (SELECT body FROM campaign.entries WHERE seq = b.seq)
     ORDER BY seq DESC LIMIT 1`,
  );
  const latest: Entry[] = [];
  for (let each = seq; each > shared && latest.length < MOST_LISTED; each--) {
    const entry = ifReadable(() => entryAt(sqlite, each));
    if (!entry) break;
    latest.unshift(entry);
  }
  return { entries: seq - shared, latest };
}
