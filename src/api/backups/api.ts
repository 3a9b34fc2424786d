/** The JSON of a campaign's backups. */
import type { BackupLine, RestoreReport, StepLine } from './describe.ts';

/** `GET /api/campaigns/:id/backups/:number` says what restoring it will do, and a `Restoration` what it did. */
export type { RestoreReport, StepLine };

/** `GET /api/campaigns/:id/backups`. So does a `POST`, which makes a backup first. */
export interface BackupsView {
  readonly backupFolder: string;
  /** The newest first. */
  readonly backups: readonly BackupView[];
  /** Why backups cannot be made. */
  readonly backupFault: string | null;
}

export interface BackupView extends BackupLine {
  readonly number: number;
  /** When the copy was made. */
  readonly at: string;
}

/** `POST /api/campaigns/:id/restore` */
export interface Restoration {
  /** The page's own id for it. Sent twice, it counts once. */
  readonly request: string;
  readonly number: number;
  /** The loss that the GM was told of. Any other is refused. */
  readonly lost: RestoreReport['lost'];
}
