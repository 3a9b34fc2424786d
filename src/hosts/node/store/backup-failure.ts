import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';

/** Why a campaign has no fresh backup: its file is `damaged`, or the copy is `unwritable`. */
export type BackupFailure = 'damaged' | 'unwritable';

/** Beside the campaign, since neither it nor its backups' folder can be relied on to take it. */
function markOf(campaign: string): string {
  return `${campaign}.backup-failed`;
}

export function backupFailureOf(campaign: string): BackupFailure | undefined {
  try {
    if (!existsSync(markOf(campaign))) return undefined;
    return readFileSync(markOf(campaign), 'utf8') === 'damaged' ? 'damaged' : 'unwritable';
  } catch {
    // Another process has just cleared it.
    return undefined;
  }
}

/** When a backup last failed, in milliseconds, if that has not been mended. */
export function backupFailedAt(campaign: string): number | undefined {
  return statSync(markOf(campaign), { throwIfNoEntry: false })?.mtimeMs;
}

/** False if it cannot be written, as on a read-only disk. */
export function markBackupFailure(campaign: string, failure: BackupFailure): boolean {
  try {
    writeFileSync(markOf(campaign), failure, { mode: 0o600 });
    return true;
  } catch {
    return false;
  }
}

export function clearBackupFailure(campaign: string): void {
  rmSync(markOf(campaign), { force: true });
}
