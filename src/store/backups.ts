import { readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withScratch } from './disk.ts';
import { FileFault, ifReadable, onFile } from './fault.ts';
import { FILE_FAULTS } from './messages.ts';
import { verify } from './rows.ts';
import { withSqlite } from './sqlite.ts';

/**
 * Why a copy was kept. Only `automatic` ones rotate. A restore keeps what it replaces as `replaced`, or as
 * `unreadable`; `earlier` ones are of a campaign that had this path before the present one.
 */
export type BackupKind = 'automatic' | 'migration' | 'replaced' | 'unreadable' | 'earlier';

export interface Backup {
  /** It counts up, and never changes while the backup exists. */
  readonly number: number;
  readonly kind: BackupKind;
  /** When it was made, in ISO 8601. */
  readonly at: string;
  /** The length of its log. */
  readonly entries: number;
  readonly file: string;
}

const FRESH_MS = 10 * 60_000;
const GROWTH = { least: 10, share: 0.05 };
const KEPT = { latest: 5, days: 5 };
const NAME =
  /^(\d+)_(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)Z_(automatic|migration|replaced|unreadable|earlier)_(\d+)\.scarbook$/;

export function backupFolder(campaign: string): string {
  return `${campaign}.backups`;
}

function named(campaign: string, { number, at, kind, entries }: Omit<Backup, 'file'>): Backup {
  const name = `${String(number).padStart(4, '0')}_${at.replaceAll(':', '-')}_${kind}_${entries}.scarbook`;
  return { number, kind, at, entries, file: join(backupFolder(campaign), name) };
}

/** Newest first. The names say all that is listed, so no file is opened. */
export function listBackups(campaign: string): Backup[] {
  const folder = backupFolder(campaign);
  const names = onFile(folder, () =>
    statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [],
  );
  return names
    .flatMap((name) => {
      const [, number, hour, minute, second, kind, entries] = NAME.exec(name) ?? [];
      if (!kind) return [];
      const made = { at: `${hour}:${minute}:${second}Z`, entries: Number(entries), file: join(folder, name) };
      return { number: Number(number), kind: kind as BackupKind, ...made };
    })
    .sort((a, b) => b.number - a.number);
}

export function automaticBackups(campaign: string): Backup[] {
  return listBackups(campaign).filter(({ kind }) => kind === 'automatic');
}

/** The place for the next backup. */
export function nextBackup(campaign: string, kind: BackupKind, entries: number): Backup {
  const number = (listBackups(campaign)[0]?.number ?? 0) + 1;
  return named(campaign, { number, kind, entries, at: new Date().toISOString().replace(/\.\d+/, '') });
}

/**
 * Copies a campaign without its keys, and gives the copy its name only once all of it has been read back.
 * The caller holds the campaign's write lock, so there is one backup at a time and no step slips past it.
 */
export function makeBackup(campaign: string, kind: BackupKind): Backup {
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

/** Its age says when an automatic backup last failed, so that the next steps do not all pay for another try. */
function failureMark(campaign: string): string {
  return join(backupFolder(campaign), 'failed');
}

/** By age or by growth, so that the cost of copying a long log is spread over many steps. */
export function isBackupDue(campaign: string, entries: number): boolean {
  const isFresh = (time: number): boolean => Math.abs(Date.now() - time) < FRESH_MS;
  const [last] = automaticBackups(campaign);
  const grown = last && Math.abs(entries - last.entries) >= Math.max(GROWTH.least, entries * GROWTH.share);
  if (last && !grown && isFresh(Date.parse(last.at))) return false;
  return !isFresh(statSync(failureMark(campaign), { throwIfNoEntry: false })?.mtimeMs ?? 0);
}

/** Adds an automatic backup, and only then drops old ones. The caller holds the campaign's write lock. */
export function rotateBackups(campaign: string): void {
  try {
    makeBackup(campaign, 'automatic');
  } catch (error) {
    writeFileSync(failureMark(campaign), '');
    throw error;
  }
  rmSync(failureMark(campaign), { force: true });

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
