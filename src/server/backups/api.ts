/** The JSON of a campaign's backups. */

/**
 * `GET /api/campaigns/:id/backups`. So does `POST /api/campaigns/:id/restore`, which takes a backup's `number`
 * and that of the `newest` in the list that the GM was looking at.
 */
export interface BackupsView {
  readonly backupFolder: string;
  /** The newest first. */
  readonly backups: readonly BackupView[];
  /** Why the latest backup could not be made. */
  readonly backupFault: string | null;
}

export interface BackupView {
  readonly number: number;
  readonly at: string;
  /** Null for a damaged file that was put aside, which cannot be restored. */
  readonly entries: number | null;
  readonly why: string;
}
