import type { Head } from '../../campaign/ledger.ts';
import type { Backup, BackupKind } from '../backups/backups.ts';
import { FileFault, ifReadable, isLocked, onFile } from '../ledger/fault.ts';
import { FILE_FAULTS } from '../ledger/messages.ts';
import { verify } from '../ledger/rows.ts';
import { backupFailedAt } from './backup-failure.ts';
import { type Disk, withScratch } from './disk.ts';
import { type Sqlite, withSqlite } from './sqlite.ts';

const FRESH_MS = 10 * 60_000;
const GROWTH = { least: 10, share: 0.05 };
/** Up to this many entries, a copy costs so little that one which fails is tried again at every step. */
const SHORT_LOG = 1000;
const KEPT = { latest: 5, days: 5 };
const NAME =
  /^(\d+)_(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)Z_(automatic|migration|replaced|unreadable|earlier)_(\d+)\.scarbook$/;

const SCRATCH = /^restoring-(\d+(?=$|-journal))?/;

export const BACKUPS = '.backups';

export function backupFolder(campaign: string): string {
  return campaign + BACKUPS;
}

function named(disk: Disk, campaign: string, { number, at, kind, entries }: Omit<Backup, 'file'>): Backup {
  const name = `${String(number).padStart(4, '0')}_${at.replaceAll(':', '-')}_${kind}_${entries}.scarbook`;
  return { number, kind, at, entries, file: disk.join(backupFolder(campaign), name) };
}

/** Newest first. The names say all that is listed, so no file is opened. */
export function backupsOf(disk: Disk, campaign: string): Backup[] {
  const folder = backupFolder(campaign);
  return disk
    .namesIn(folder)
    .flatMap((name) => {
      const [, number, hour, minute, second, kind, entries] = NAME.exec(name) ?? [];
      if (!kind) return [];
      const made = {
        at: `${hour}:${minute}:${second}Z`,
        entries: Number(entries),
        file: disk.join(folder, name),
      };
      return { number: Number(number), kind: kind as BackupKind, ...made };
    })
    .sort((a, b) => b.number - a.number);
}

export function automaticBackups(disk: Disk, campaign: string): Backup[] {
  return backupsOf(disk, campaign).filter(({ kind }) => kind === 'automatic');
}

/** The place for the next backup. */
export function nextBackup(disk: Disk, campaign: string, kind: BackupKind, entries: number): Backup {
  const number = (backupsOf(disk, campaign)[0]?.number ?? 0) + 1;
  return named(disk, campaign, { number, kind, entries, at: new Date().toISOString().replace(/\.\d+/, '') });
}

/** Drops all that is no part of the story, leaving no trace of a key in the file. */
function clearAside(sqlite: Sqlite): void {
  // The last statement always writes, and its commit is what flushes the file to the disk.
  const version = sqlite.number('PRAGMA campaign.user_version');
  sqlite.exec(
    `PRAGMA campaign.secure_delete = ON; DELETE FROM aside; PRAGMA campaign.user_version = ${version}`,
  );
}

/** Lends `use` a copy of a campaign without its keys, once all of the copy has been read back. */
export function withCopy<T>(disk: Disk, campaign: string, draft: string, use: (head: Head) => T): T {
  return onFile(disk.dirname(draft), () =>
    withScratch(disk, draft, () => {
      withSqlite(disk, campaign, (sqlite) => sqlite.run('VACUUM campaign INTO ?', [disk.uriOf(draft, 'rw')]));
      const head = ifReadable(() =>
        withSqlite(disk, draft, (copy) => {
          clearAside(copy);
          return verify(copy);
        }),
      );
      if (!head) throw new FileFault(FILE_FAULTS.damaged, campaign);
      return use(head);
    }),
  );
}

/** The caller holds the campaign's write lock, so there is one backup at a time and no step slips past it. */
function makeBackup(disk: Disk, campaign: string, kind: BackupKind): Backup {
  const draft = disk.join(backupFolder(campaign), 'unfinished');
  return withCopy(disk, campaign, draft, ({ seq }) => {
    const backup = nextBackup(disk, campaign, kind, seq);
    disk.rename(draft, backup.file);
    return backup;
  });
}

/** Lets a transaction back the campaign up first. One that is refused or locked out changes nothing, and leaves none. */
export function withBackup<T>(
  disk: Disk,
  campaign: string,
  kind: BackupKind,
  transact: (backUp: () => Backup) => T,
): T {
  let made: Backup | undefined;
  try {
    return transact(() => {
      made = makeBackup(disk, campaign, kind);
      return made;
    });
  } catch (error) {
    if (made && (isLocked(error) || !(error instanceof FileFault))) disk.remove(made.file);
    throw error;
  }
}

/** By age or by growth, so that the cost of copying a long log is spread over many steps. */
export function isBackupDue(disk: Disk, campaign: string, entries: number): boolean {
  const isFresh = (time: number): boolean => Math.abs(Date.now() - time) < FRESH_MS;
  const failed = backupFailedAt(disk, campaign);
  if (failed !== undefined) return entries <= SHORT_LOG || !isFresh(failed);
  const [last] = automaticBackups(disk, campaign);
  const grown = last && Math.abs(entries - last.entries) >= Math.max(GROWTH.least, entries * GROWTH.share);
  return !last || grown || !isFresh(Date.parse(last.at));
}

/** Adds an automatic backup, and only then drops old ones. The caller holds the campaign's write lock. */
export function rotateBackups(disk: Disk, campaign: string): void {
  makeBackup(disk, campaign, 'automatic');
  const all = automaticBackups(disk, campaign);
  const dayOf = ({ at }: Backup): string => at.slice(0, 10);
  const days = new Set(all.slice(0, KEPT.latest).map(dayOf));
  const mostDays = days.size + KEPT.days;
  for (const backup of all.slice(KEPT.latest)) {
    if (days.size < mostDays && !days.has(dayOf(backup))) days.add(dayOf(backup));
    else disk.remove(backup.file);
  }
}

/** Before a new campaign takes a deleted one's path: its backups must not rotate the old one's away. */
export function keepEarlierBackups(disk: Disk, campaign: string): void {
  for (const backup of automaticBackups(disk, campaign)) {
    try {
      disk.rename(backup.file, named(disk, campaign, { ...backup, kind: 'earlier' }).file);
    } catch (error) {
      // Another process that is starting the same campaign has renamed it.
      if ((error as { code?: string }).code !== 'ENOENT') throw error;
    }
  }
}

/** A working copy's place. It is named for its process, so that one which a killed process left can be told. */
export function scratchFor(disk: Disk, campaign: string): string {
  return disk.join(backupFolder(campaign), `restoring-${disk.shared?.pid ?? 0}`);
}

/** Removes the working copies of restores that were killed. */
export function sweepScratch(disk: Disk, campaign: string): void {
  try {
    for (const name of disk.namesIn(backupFolder(campaign))) {
      const [scratch, pid] = SCRATCH.exec(name) ?? [];
      if (scratch && !(pid && disk.shared?.isRunning(Number(pid))))
        disk.remove(disk.join(backupFolder(campaign), name));
    }
  } catch {
    // A campaign on a read-only disk can still be read.
  }
}
