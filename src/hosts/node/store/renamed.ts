import { existsSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Backup } from '../../../api/backups/backups.ts';
import { entryAt } from '../../../api/ledger/entries.ts';
import { onFile, unlessFaulty } from '../../../api/ledger/fault.ts';
import { automaticBackups, BACKUPS, backupFolder, backupsOf } from './backups.ts';
import { namesIn } from './disk.ts';
import { contentsOf, peek } from './inspect.ts';

/** The campaigns in a folder whose file has gone and whose backups remain. */
export function missingCampaigns(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => name.endsWith(BACKUPS))
    .map((name) => join(folder, name.slice(0, -BACKUPS.length)))
    .filter(isMissing);
}

export function isMissing(campaign: string): boolean {
  return !existsSync(campaign) && backupsOf(campaign).length > 0;
}

/** Whether a campaign holds the last step that was backed up of another. A stale copy of it does not. */
function continues(campaign: string, former: string): boolean {
  const [newest] = automaticBackups(former);
  const last = newest && contentsOf(newest)?.last;
  if (!last) return false;
  return peek(campaign, (sqlite) => entryAt(sqlite, last.seq)?.at) === last.at;
}

/** Gives a campaign that was renamed the backups that it left under its old name. */
export function adoptBackups(campaign: string): void {
  if (existsSync(backupFolder(campaign))) return;
  unlessFaulty(() => {
    const former = missingCampaigns(dirname(campaign)).find((each) => continues(campaign, each));
    if (former) onFile(campaign, () => renameSync(backupFolder(former), backupFolder(campaign)));
  });
}

/** Newest first. */
export function listBackups(campaign: string): Backup[] {
  adoptBackups(campaign);
  return backupsOf(campaign);
}
