import { existsSync, renameSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Backup, RestorePlan } from '../../../api/backups/backups.ts';
import { onFile } from '../../../api/ledger/fault.ts';
import { migrate } from '../../../api/ledger/format.ts';
import { readAllAside, readHead, writeAside, writeHead } from '../../../api/ledger/rows.ts';
import { clearBackupFailure } from './backup-failure.ts';
import { backupsOf, nextBackup, scratchFor, sweepScratch, withBackup } from './backups.ts';
import { copyPrivate, JOURNAL, withScratch } from './disk.ts';
import { ifCampaign } from './inspect.ts';
import { lossIn, planRestore, salvage } from './restore-plan.ts';
import { type OpenOptions, type Sqlite, withSqlite } from './sqlite.ts';

export interface Restored extends RestorePlan {
  /** What was at the campaign's path, if anything was. */
  readonly kept: Backup | undefined;
}

/** Puts a backup in the campaign's place. What was there is kept, and its access keys stay in force. */
export function restoreBackup(path: string, number: number, access: OpenOptions = {}): Restored {
  return applyRestore(resolve(path), planRestore(path, number, access), access);
}

/** The caller must not have the campaign open, since Windows refuses to rename a file that is. */
export function applyRestore(campaign: string, plan: RestorePlan, access: OpenOptions): Restored {
  return onFile(campaign, () => {
    sweepScratch(campaign);
    const isSound = plan.present === 'sound';
    const refilled = isSound && ifCampaign(campaign, access, (sqlite) => refill(sqlite, plan));
    const restored =
      refilled || replace(campaign, isSound ? { ...plan, present: 'unreadable' } : plan, access);
    clearBackupFailure(campaign);
    return restored;
  });
}

/** A sound campaign is rewritten in one transaction, so whoever has it open just sees it change. */
function refill(sqlite: Sqlite, plan: RestorePlan): Restored {
  sqlite.attach(plan.from.file, 'backup', { readOnly: true });
  return withBackup(sqlite.file, 'replaced', (backUp) =>
    sqlite.transaction(() => {
      // Counted again under the lock, for a step that has landed since the plan.
      const [lost, { lastId }, kept] = [lossIn(sqlite), readHead(sqlite), backUp()];
      migrate(sqlite);
      const tables = `SELECT name FROM backup.sqlite_schema WHERE type = 'table' AND name != 'aside'`;
      for (const { name } of sqlite.all<{ name: string }>(tables)) {
        const table = `"${name.replaceAll('"', '""')}"`;
        sqlite.exec(
          `DELETE FROM campaign.${table}; INSERT INTO campaign.${table} SELECT * FROM backup.${table}`,
        );
      }
      raiseLastId(sqlite, lastId);
      return { ...plan, lost, kept };
    }),
  );
}

/** Anything else is moved in among the backups as it is, after taking from it what can still be read. */
function replace(campaign: string, plan: RestorePlan, access: OpenOptions): Restored {
  const lastIds = [campaign, ...backupsOf(campaign).map(({ file }) => file)].map(
    (file) =>
      salvage(file, access, (sqlite) => readHead(sqlite).lastId) ??
      salvage(file, access, (sqlite) => sqlite.number('SELECT max(who) + 0 FROM mentions')) ??
      0,
  );
  const aside = salvage(campaign, access, readAllAside) ?? [];
  // It works on a copy, so that the backup itself never changes.
  const staged = scratchFor(campaign);
  return withScratch(staged, () => {
    copyPrivate(plan.from.file, staged);
    withSqlite(staged, (sqlite) => {
      migrate(sqlite);
      sqlite.run('DELETE FROM aside');
      for (const [name, value] of aside) writeAside(sqlite, name, value);
      raiseLastId(sqlite, Math.max(...lastIds));
    });

    const kept = nextBackup(campaign, plan.present === 'newer' ? 'replaced' : 'unreadable', 0);
    const found = existsSync(campaign);
    if (found) renameSync(campaign, kept.file);
    // A journal left beside the restored file would be played back into it.
    if (existsSync(campaign + JOURNAL)) renameSync(campaign + JOURNAL, kept.file + JOURNAL);
    renameSync(staged, campaign);
    return { ...plan, kept: found ? kept : undefined };
  });
}

/** A player's key names a character by id, so an id that was handed out after the backup must not be used again. */
function raiseLastId(sqlite: Sqlite, lastId: number): void {
  const head = readHead(sqlite);
  writeHead(sqlite, { ...head, lastId: Math.max(head.lastId, lastId) });
}
