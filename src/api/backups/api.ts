/** The JSON of a campaign's backups. */

import type * as z from 'zod';
import type { Backup, restoreRequest } from './backups.ts';

/** A step, as a list of backups names it. Its time is left for the reader's own clock. */
export interface StepLine {
  readonly title: string;
  readonly at: string;
}

export interface BackupLine {
  /** Null for a file that cannot be read, and so cannot be restored. */
  readonly last: StepLine | null;
  /** How far the campaign had come, and why the copy was made. */
  readonly about: string;
}

/** What a restore will do, from `GET /api/campaigns/:id/backups/:number`, or what it did. */
export interface RestoreReport {
  /** The step that the campaign goes back to. */
  readonly last: StepLine | null;
  /** How many later entries go; null if that cannot be told. */
  readonly lost: number | null;
  readonly loss: string;
  /** The latest of them, oldest first. */
  readonly lostSteps: readonly StepLine[];
  /** What becomes of the present file, and of the players' links. */
  readonly consequences: readonly string[];
}

/** `GET /api/campaigns/:id/backups`. So does a `POST`, which makes a backup first. */
export interface BackupsView {
  readonly backupFolder: string;
  /** The newest first. */
  readonly backups: readonly (BackupLine & Pick<Backup, 'number' | 'at'>)[];
  /** Why backups cannot be made. */
  readonly backupFault: string | null;
}

/** `POST /api/campaigns/:id/restore` */
export type RestoreRequest = z.output<typeof restoreRequest>;
