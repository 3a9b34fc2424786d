import type { Entry } from '../../campaign/ledger.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Backup, Loss, RestorePlan } from '../backups/backups.ts';
import { entryAt, selectEntries } from '../ledger/entries.ts';
import { FileFault, ifReadable, isFault } from '../ledger/fault.ts';
import { FILE_FAULTS, RESTORE_REFUSALS } from '../ledger/messages.ts';
import { readAllAside, readHead, verify } from '../ledger/rows.ts';
import type { Disk } from './disk.ts';
import { ifCampaign } from './inspect.ts';
import { listBackups } from './renamed.ts';
import type { Sqlite } from './sqlite.ts';

const MOST_LISTED = 5;

/** Reads all of both files, and changes neither. A backup that is not sound is refused. */
export function planRestore(disk: Disk, campaign: string, number: number): RestorePlan {
  disk.shared?.replayJournal(disk, campaign);
  const from = listBackups(disk, campaign).find((backup) => backup.number === number);
  if (!from) throw new Refusal(RESTORE_REFUSALS.unknown, { number, file: campaign });
  if (!isSound(disk, from.file)) throw new FileFault(RESTORE_REFUSALS.unusable, from.file, { number });
  return planFrom(disk, campaign, from);
}

/** `from` has been found sound. */
export function planFrom(disk: Disk, campaign: string, from: Backup): RestorePlan {
  const keepsLinks = salvage(disk, campaign, readAllAside) !== undefined;
  // Damaged keys would outlive a refill, so they too call for a whole new file.
  const sound = keepsLinks && isSound(disk, campaign);
  const lost = salvage(disk, campaign, (sqlite) => {
    sqlite.attach(from.file, 'backup', { readOnly: true });
    return sqlite.snapshot(() => lossIn(sqlite));
  });
  return { from, present: sound ? 'sound' : whyUnread(disk, campaign), lost: lost ?? null, keepsLinks };
}

function whyUnread(disk: Disk, campaign: string): RestorePlan['present'] {
  try {
    return disk.inspect(campaign) === 'nothing' ? 'missing' : 'unreadable';
  } catch (error) {
    return isFault(error, FILE_FAULTS.newer) ? 'newer' : 'unreadable';
  }
}

function isSound(disk: Disk, file: string): boolean {
  return ifCampaign(disk, file, (sqlite) => sqlite.snapshot(() => verify(sqlite))) !== undefined;
}

/** What `read` finds in a file, or undefined if that much of it cannot be read. */
export function salvage<T>(disk: Disk, file: string, read: (sqlite: Sqlite) => T): T | undefined {
  return ifCampaign(disk, file, read, { partial: true });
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
