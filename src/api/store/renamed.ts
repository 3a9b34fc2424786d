import type { Backup } from '../backups/backups.ts';
import { entryAt } from '../ledger/entries.ts';
import { onFile, unlessFaulty } from '../ledger/fault.ts';
import { automaticBackups, BACKUPS, backupFolder, backupsOf } from './backups.ts';
import type { Disk } from './disk.ts';
import { contentsOf, peek } from './inspect.ts';

/** The campaigns in a folder whose file has gone and whose backups remain. */
export function missingCampaigns(disk: Disk, folder: string): string[] {
  return disk
    .namesIn(folder)
    .filter((name) => name.endsWith(BACKUPS))
    .map((name) => disk.join(folder, name.slice(0, -BACKUPS.length)))
    .filter((campaign) => isMissing(disk, campaign));
}

export function isMissing(disk: Disk, campaign: string): boolean {
  return !disk.exists(campaign) && backupsOf(disk, campaign).length > 0;
}

/** Whether a campaign holds the last step that was backed up of another. A stale copy of it does not. */
function continues(disk: Disk, campaign: string, former: string): boolean {
  const [newest] = automaticBackups(disk, former);
  const last = newest && contentsOf(disk, newest)?.last;
  if (!last) return false;
  return peek(disk, campaign, (sqlite) => entryAt(sqlite, last.seq)?.at) === last.at;
}

/** Gives a campaign that was renamed the backups that it left under its old name. */
export function adoptBackups(disk: Disk, campaign: string): void {
  if (disk.exists(backupFolder(campaign))) return;
  unlessFaulty(() => {
    const former = missingCampaigns(disk, disk.dirname(campaign)).find((each) =>
      continues(disk, campaign, each),
    );
    if (former) onFile(campaign, () => disk.rename(backupFolder(former), backupFolder(campaign)));
  });
}

/** Newest first. */
export function listBackups(disk: Disk, campaign: string): Backup[] {
  adoptBackups(disk, campaign);
  return backupsOf(disk, campaign);
}
