import { unlessFaulty } from '../ledger/fault.ts';
import type { Disk } from './disk.ts';

/** Why a campaign has no fresh backup: its file is `damaged`, or the copy is `unwritable`. */
export type BackupFailure = 'damaged' | 'unwritable';

/** Beside the campaign, since neither it nor its backups' folder can be relied on to take it. */
function markOf(campaign: string): string {
  return `${campaign}.backup-failed`;
}

export function backupFailureOf(disk: Disk, campaign: string): BackupFailure | undefined {
  const mark = markOf(campaign);
  if (!disk.exists(mark)) return undefined;
  const text = unlessFaulty(() => disk.readText(mark));
  // Another process may have just cleared it.
  if (text === undefined || !disk.exists(mark)) return undefined;
  return text === 'damaged' ? 'damaged' : 'unwritable';
}

/** When a backup last failed, in milliseconds, if that has not been mended. */
export function backupFailedAt(disk: Disk, campaign: string): number | undefined {
  return disk.modifiedAt(markOf(campaign));
}

/** False if it cannot be written, as on a read-only disk. */
export function markBackupFailure(disk: Disk, campaign: string, failure: BackupFailure): boolean {
  try {
    disk.writeText(markOf(campaign), failure);
    return true;
  } catch {
    return false;
  }
}

export function clearBackupFailure(disk: Disk, campaign: string): void {
  disk.remove(markOf(campaign));
}
