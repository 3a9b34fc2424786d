/** Saving a campaign to a file of the GM's, and how far the last such file goes. */

import { readAside, writeAside } from '../ledger/rows.ts';
import { withCopy } from './backups.ts';
import type { Disk } from './disk.ts';
import type { Sqlite } from './sqlite.ts';

/** Set aside: how many of the log's entries a file of the GM's is known to hold. */
export const SAVED_ENTRIES = 'saved-entries';

/** The campaign's file without its keys. It needs no room on the campaign's own disk, which may be full. */
export function savedFile(disk: Disk, campaign: string): Uint8Array<ArrayBuffer> {
  const draft = disk.temporaryPath();
  return withCopy(disk, campaign, draft, () => disk.read(draft));
}

/** A restore keeps only the first `kept` entries, and no saved file holds those that then follow. */
export function limitSavedEntries(sqlite: Sqlite, kept: number): void {
  if (Number(readAside(sqlite, SAVED_ENTRIES)) > kept) writeAside(sqlite, SAVED_ENTRIES, kept);
}
