import type { Backup, BackupKind, RestorePlan } from '../backups/backups.ts';
import { onFile } from '../ledger/fault.ts';
import { migrate } from '../ledger/format.ts';
import { readAllAside, readHead, writeAside, writeHead } from '../ledger/rows.ts';
import { clearBackupFailure } from './backup-failure.ts';
import { backupsOf, nextBackup, scratchFor, sweepScratch, withBackup } from './backups.ts';
import { type Disk, JOURNAL, withScratch } from './disk.ts';
import { ifCampaign } from './inspect.ts';
import { lossIn, salvage } from './restore-plan.ts';
import { limitSavedEntries } from './saved.ts';
import { type Sqlite, withSqlite } from './sqlite.ts';

export interface Restored extends RestorePlan {
  /** What was at the campaign's path, if anything was. */
  readonly kept: Backup | undefined;
}

/**
 * Puts a backup in the campaign's place. What was there is kept, and its access keys stay in force.
 * The caller must not have the campaign open, since Windows refuses to rename a file that is.
 */
export function applyRestore(
  disk: Disk,
  campaign: string,
  plan: RestorePlan,
  keptAs: BackupKind = 'replaced',
): Restored {
  return onFile(campaign, () => {
    sweepScratch(disk, campaign);
    const isSound = plan.present === 'sound';
    const refilled = isSound && ifCampaign(disk, campaign, (sqlite) => refill(sqlite, plan, keptAs));
    const restored = refilled || replace(disk, campaign, isSound ? { ...plan, present: 'unreadable' } : plan);
    clearBackupFailure(disk, campaign);
    return restored;
  });
}

/** A sound campaign is rewritten in one transaction, so whoever has it open just sees it change. */
function refill(sqlite: Sqlite, plan: RestorePlan, keptAs: BackupKind): Restored {
  sqlite.attach(plan.from.file, 'backup', { readOnly: true });
  return withBackup(sqlite.disk, sqlite.file, keptAs, (backUp) =>
    sqlite.transaction(() => {
      // Counted again under the lock, for a step that has landed since the plan.
      const [lost, { lastId, seq }, kept] = [lossIn(sqlite), readHead(sqlite), backUp()];
      migrate(sqlite);
      const tables = `SELECT name FROM backup.sqlite_schema WHERE type = 'table' AND name != 'aside'`;
      for (const { name } of sqlite.all<{ name: string }>(tables)) {
        const table = `"${name.replaceAll('"', '""')}"`;
        sqlite.exec(
          `DELETE FROM campaign.${table}; INSERT INTO campaign.${table} SELECT * FROM backup.${table}`,
        );
      }
      raiseLastId(sqlite, lastId);
      limitSavedEntries(sqlite, seq - lost.entries);
      return { ...plan, lost, kept };
    }),
  );
}

/** Anything else is moved in among the backups as it is, after taking from it what can still be read. */
function replace(disk: Disk, campaign: string, plan: RestorePlan): Restored {
  const lastIds = [campaign, ...backupsOf(disk, campaign).map(({ file }) => file)].map(
    (file) =>
      salvage(disk, file, (sqlite) => readHead(sqlite).lastId) ??
      salvage(disk, file, (sqlite) => sqlite.number('SELECT max(who) + 0 FROM mentions')) ??
      0,
  );
  const aside = salvage(disk, campaign, readAllAside) ?? [];
  // It works on a copy, so that the backup itself never changes.
  const staged = scratchFor(disk, campaign);
  return withScratch(disk, staged, () => {
    disk.copy(plan.from.file, staged);
    withSqlite(disk, staged, (sqlite) => {
      migrate(sqlite);
      sqlite.run('DELETE FROM aside');
      for (const [name, value] of aside) writeAside(sqlite, name, value);
      raiseLastId(sqlite, Math.max(...lastIds));
      limitSavedEntries(sqlite, 0);
    });

    const kept = nextBackup(disk, campaign, plan.present === 'newer' ? 'replaced' : 'unreadable', 0);
    const found = disk.exists(campaign);
    if (found) disk.rename(campaign, kept.file);
    // A journal left beside the restored file would be played back into it.
    if (disk.exists(campaign + JOURNAL)) disk.rename(campaign + JOURNAL, kept.file + JOURNAL);
    disk.rename(staged, campaign);
    return { ...plan, kept: found ? kept : undefined };
  });
}

/** A player's key names a character by id, so an id that was handed out after the backup must not be used again. */
function raiseLastId(sqlite: Sqlite, lastId: number): void {
  const head = readHead(sqlite);
  writeHead(sqlite, { ...head, lastId: Math.max(head.lastId, lastId) });
}
