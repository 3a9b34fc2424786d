import { resolve } from 'node:path';
import { selectEntries } from '../../../api/ledger/entries.ts';
import { FileFault, ifReadable, isFault } from '../../../api/ledger/fault.ts';
import { inspect } from '../../../api/ledger/format.ts';
import { FILE_FAULTS, RESTORE_REFUSALS } from '../../../api/ledger/messages.ts';
import { readAllAside, readHead, verify } from '../../../api/ledger/rows.ts';
import type { Entry } from '../../../campaign/ledger.ts';
import { Refusal } from '../../../language/refusal.ts';
import type { Backup } from './backups.ts';
import { replayJournal } from './journal.ts';
import { listBackups } from './renamed.ts';
import { type Access, type Sqlite, type SqliteOptions, withSqlite } from './sqlite.ts';

const MOST_LISTED = 5;

/** The entries that a campaign has and a backup lacks. */
export interface Loss {
  readonly entries: number;
  /** The latest few that can be read, oldest first. */
  readonly latest: readonly Entry[];
}

/** What restoring a backup does. */
export interface RestorePlan {
  readonly from: Backup;
  /** What is at the campaign's path. A `sound` one can be returned to, and a `newer` one by a newer scarbook. */
  readonly present: 'sound' | 'newer' | 'unreadable' | 'missing';
  /** Null if the campaign is past telling. */
  readonly lost: Loss | null;
  /** Whether the players' links can be read, and so stay in force. */
  readonly keepsLinks: boolean;
}

/** Reads all of both files, and changes neither. A backup that is not sound is refused. */
export function planRestore(path: string, number: number, access: Access = {}): RestorePlan {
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

function readFrom<T>(file: string, options: SqliteOptions, read: (sqlite: Sqlite) => T): T | undefined {
  return ifReadable(() => (inspect(file) === 'campaign' ? withSqlite(file, read, options) : undefined));
}

function isSound(file: string, access: Access): boolean {
  return readFrom(file, access, (sqlite) => sqlite.snapshot(() => verify(sqlite))) !== undefined;
}

/** What `read` finds in a file, or undefined if that much of it cannot be read. */
export function salvage<T>(file: string, access: Access, read: (sqlite: Sqlite) => T): T | undefined {
  return readFrom(file, { ...access, partial: true }, read);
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
    const [entry] = ifReadable(() => selectEntries(sqlite, 'WHERE seq = ?', [each])) ?? [];
    if (!entry) break;
    latest.unshift(entry);
  }
  return { entries: seq - shared, latest };
}
