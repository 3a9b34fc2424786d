import { existsSync, readdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BACKUPS, type Backup, backupFolder, backupsOf } from './backups.ts';
import { FileFault, onFile } from './fault.ts';
import { inspect } from './format.ts';
import { SEALED, type Sealed, unseal } from './rows.ts';
import { withSqlite } from './sqlite.ts';

/** The campaigns in a folder whose file has gone and whose backups remain. */
export function missingCampaigns(folder: string): string[] {
  return onFile(folder, () => (existsSync(folder) ? readdirSync(folder) : []))
    .filter((name) => name.endsWith(BACKUPS))
    .map((name) => join(folder, name.slice(0, -BACKUPS.length)))
    .filter(isMissing);
}

export function isMissing(campaign: string): boolean {
  return !existsSync(campaign) && backupsOf(campaign).length > 0;
}

/** A log's first entry holds the very millisecond that it began, so no other campaign shares it. */
function firstEntry(file: string): string | undefined {
  if (inspect(file) !== 'campaign') return undefined;
  const sql = `SELECT ${SEALED} FROM entries WHERE seq = 1`;
  const [row] = withSqlite(file, (sqlite) => sqlite.all<Sealed>(sql), { waits: false, readOnly: true });
  return row && unseal(row, file);
}

function unlessFaulty<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileFault) return undefined;
    throw error;
  }
}

/** Gives a campaign that was renamed the backups that it left under its old name. */
export function adoptBackups(campaign: string): void {
  if (existsSync(backupFolder(campaign))) return;
  unlessFaulty(() => {
    const missing = missingCampaigns(dirname(campaign));
    const first = missing.length > 0 && firstEntry(campaign);
    if (!first) return;
    const former = missing.find((each) =>
      backupsOf(each).some(
        ({ kind, file }) => kind !== 'earlier' && unlessFaulty(() => firstEntry(file)) === first,
      ),
    );
    if (former) onFile(campaign, () => renameSync(backupFolder(former), backupFolder(campaign)));
  });
}

/** Newest first. */
export function listBackups(campaign: string): Backup[] {
  adoptBackups(campaign);
  return backupsOf(campaign);
}
