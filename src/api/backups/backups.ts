import * as z from 'zod';
import type { Entry, Head } from '../../campaign/ledger.ts';
import { whole } from '../../engine/schema/fields.ts';
import { ownId } from '../request.ts';

export const backupNumber = whole(1, Number.MAX_SAFE_INTEGER);
export const restoreRequest = z.object({
  request: ownId,
  number: backupNumber,
  /** The loss that the GM was told of. Any other is refused. */
  lost: z.int().nullable(),
});

/**
 * Why a copy was kept. Only `automatic` ones rotate. A restore keeps what it replaces as `replaced`, or as
 * `unreadable`; `earlier` ones are of a campaign that had this path before the present one.
 */
export type BackupKind = 'automatic' | 'migration' | 'replaced' | 'unreadable' | 'earlier';

export interface Backup {
  /** It counts up, and never changes while the backup exists. */
  readonly number: number;
  readonly kind: BackupKind;
  /** When it was made, in ISO 8601. */
  readonly at: string;
  /** The length of its log. */
  readonly entries: number;
  readonly file: string;
}

/** Where a backup leaves off. */
export interface Contents {
  readonly head: Head;
  readonly last: Entry;
}

/** The entries that a campaign has and a backup lacks. */
export interface Loss {
  readonly entries: number;
  /** The latest few that can be read, oldest first. */
  readonly latest: readonly Entry[];
}

/** What restoring a backup does. */
export interface RestorePlan {
  readonly from: Backup;
  /** What is at the campaign's path. A `sound` one can be returned to, and a `newer` one by a newer scarbook. */
  readonly present: 'sound' | 'newer' | 'unreadable' | 'missing';
  /** Null if the campaign is past telling. */
  readonly lost: Loss | null;
  /** Whether the players' links can be read, and so stay in force. */
  readonly keepsLinks: boolean;
}
