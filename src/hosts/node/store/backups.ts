import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Backup, BackupKind } from '../../../api/backups/backups.ts';
import { FileFault, ifReadable, isLocked, onFile } from '../../../api/ledger/fault.ts';
import { FILE_FAULTS } from '../../../api/ledger/messages.ts';
import { verify } from '../../../api/ledger/rows.ts';
import { backupFailedAt } from './backup-failure.ts';
import { namesIn, withScratch } from './disk.ts';
import { withSqlite } from './sqlite.ts';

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

function named(campaign: string, { number, at, kind, entries }: Omit<Backup, 'file'>): Backup {
  const name = `${String(number).padStart(4, '0')}_${at.replaceAll(':', '-')}_${kind}_${entries}.scarbook`;
  return { number, kind, at, entries, file: join(backupFolder(campaign), name) };
}

/** Newest first. The names say all that is listed, so no file is opened. */
export function backupsOf(campaign: string): Backup[] {
  const folder = backupFolder(campaign);
  return namesIn(folder)
    .flatMap((name) => {
      const [, number, hour, minute, second, kind, entries] = NAME.exec(name) ?? [];
      if (!kind) return [];
      const made = { at: `${hour}:${minute}:${second}Z`, entries: Number(entries), file: join(folder, name) };
      return { number: Number(number), kind: kind as BackupKind, ...made };
    })
    .sort((a, b) => b.number - a.number);
}

export function automaticBackups(campaign: string): Backup[] {
  return backupsOf(campaign).filter(({ kind }) => kind === 'automatic');
}

/** The place for the next backup. */
export function nextBackup(campaign: string, kind: BackupKind, entries: number): Backup {
  const number = (backupsOf(campaign)[0]?.number ?? 0) + 1;
  return named(campaign, { number, kind, entries, at: new Date().toISOString().replace(/\.\d+/, '') });
}

/**
 * Copies a campaign without its keys, and gives the copy its name only once all of it has been read back.
 * The caller holds the campaign's write lock, so there is one backup at a time and no step slips past it.
 */
function makeBackup(campaign: string, kind: BackupKind): Backup {
  const draft = join(backupFolder(campaign), 'unfinished');
  return onFile(backupFolder(campaign), () =>
    withScratch(draft, () => {
      withSqlite(campaign, (sqlite) => sqlite.run('VACUUM campaign INTO ?', [draft]));
      const head = ifReadable(() =>
        withSqlite(draft, (copy) => {
          // The last statement always writes, and its commit is what flushes the copy to the disk.
          const version = copy.number('PRAGMA campaign.user_version');
          copy.exec(
            `PRAGMA campaign.secure_delete = ON; DELETE FROM aside; PRAGMA campaign.user_version = ${version}`,
          );
          return verify(copy);
        }),
      );
      if (!head) throw new FileFault(FILE_FAULTS.damaged, campaign);
      const backup = nextBackup(campaign, kind, head.seq);
      renameSync(draft, backup.file);
      return backup;
    }),
  );
}

/** Lets a transaction back the campaign up first. One that is refused or locked out changes nothing, and leaves none. */
export function withBackup<T>(campaign: string, kind: BackupKind, transact: (backUp: () => Backup) => T): T {
  let made: Backup | undefined;
  try {
    return transact(() => {
      made = makeBackup(campaign, kind);
      return made;
    });
  } catch (error) {
    if (made && (isLocked(error) || !(error instanceof FileFault))) rmSync(made.file, { force: true });
    throw error;
  }
}

/** By age or by growth, so that the cost of copying a long log is spread over many steps. */
export function isBackupDue(campaign: string, entries: number): boolean {
  const isFresh = (time: number): boolean => Math.abs(Date.now() - time) < FRESH_MS;
  const failed = backupFailedAt(campaign);
  if (failed !== undefined) return entries <= SHORT_LOG || !isFresh(failed);
  const [last] = automaticBackups(campaign);
  const grown = last && Math.abs(entries - last.entries) >= Math.max(GROWTH.least, entries * GROWTH.share);
  return !last || grown || !isFresh(Date.parse(last.at));
}

/** Adds an automatic backup, and only then drops old ones. The caller holds the campaign's write lock. */
export function rotateBackups(campaign: string): void {
  makeBackup(campaign, 'automatic');
  const all = automaticBackups(campaign);
  const dayOf = ({ at }: Backup): string => at.slice(0, 10);
  const days = new Set(all.slice(0, KEPT.latest).map(dayOf));
  const mostDays = days.size + KEPT.days;
  for (const backup of all.slice(KEPT.latest)) {
    if (days.size < mostDays && !days.has(dayOf(backup))) days.add(dayOf(backup));
    else rmSync(backup.file, { force: true });
  }
}

/** Before a new campaign takes a deleted one's path: its backups must not rotate the old one's away. */
export function keepEarlierBackups(campaign: string): void {
  for (const backup of automaticBackups(campaign)) {
    try {
      renameSync(backup.file, named(campaign, { ...backup, kind: 'earlier' }).file);
    } catch (error) {
      // Another process that is starting the same campaign has renamed it.
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    }
  }
}

/** A working copy's place. It is named for its process, so that one which a killed process left can be told. */
export function scratchFor(campaign: string): string {
  return join(backupFolder(campaign), `restoring-${process.pid}`);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes the working copies of restores that were killed. */
export function sweepScratch(campaign: string): void {
  try {
    for (const name of namesIn(backupFolder(campaign))) {
      const [scratch, pid] = SCRATCH.exec(name) ?? [];
      if (scratch && !(pid && isRunning(Number(pid)))) rmSync(join(backupFolder(campaign), name));
    }
  } catch {
    // A campaign on a read-only disk can still be read.
  }
}
