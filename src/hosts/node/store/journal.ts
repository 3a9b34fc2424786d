import { closeSync, fsyncSync, openSync } from 'node:fs';
import { ifReadable, isFault, onFile } from '../../../api/ledger/fault.ts';
import { FILE_FAULTS } from '../../../api/ledger/messages.ts';
import { verify } from '../../../api/ledger/rows.ts';
import { markBackupFailure } from '../../../api/store/backup-failure.ts';
import { nextBackup, scratchFor } from '../../../api/store/backups.ts';
import { type Disk, JOURNAL, withScratch } from '../../../api/store/disk.ts';
import { type Sqlite, withSqlite } from '../../../api/store/sqlite.ts';

/** Whether a crash left a journal that SQLite would replay. One who may not write is refused just then. */
function isReplayDue(disk: Disk, campaign: string): boolean {
  if (!disk.exists(campaign)) return false;
  const read = (sqlite: Sqlite): number => sqlite.number('PRAGMA campaign.user_version');
  try {
    ifReadable(() => withSqlite(disk, campaign, read, { readOnly: true }));
    return false;
  } catch (error) {
    if (isFault(error, FILE_FAULTS.readOnly)) return true;
    throw error;
  }
}

/**
 * A write that was cut short can leave every row sound, and yet lack the page of `mentions` or of an `undone` mark.
 * Both follow from the entries, so they are worked out again.
 */
function isWhole(sqlite: Sqlite): boolean {
  verify(sqlite);
  const differ = (one: string, other: string): number =>
    sqlite.number(`SELECT EXISTS (${one} EXCEPT ${other}) OR EXISTS (${other} EXCEPT ${one})`);
  const mentioned = `SELECT value, seq FROM entries, json_each(body, '$.who')`;
  const undone = `SELECT target FROM (
    SELECT body ->> 'target' AS target, body ->> 'kind' AS kind, max(seq) FROM entries GROUP BY target
  ) WHERE kind = 'undo'`;
  return (
    !differ('SELECT who, seq FROM mentions', mentioned) &&
    !differ('SELECT seq FROM entries WHERE undone', undone)
  );
}

function flush(file: string): void {
  const descriptor = openSync(file, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Deals with a write that a crash cut short. SQLite would replay its journal even into another file that has
 * since been copied to this path, and so ruin or rewind it. A file that is whole therefore stands, and any other
 * is kept until the replay has mended it.
 */
export function replayJournal(disk: Disk, campaign: string): void {
  const journal = campaign + JOURNAL;
  const written = (): number | undefined => onFile(campaign, () => disk.modifiedAt(journal));
  const crashed = written();
  if (crashed === undefined || !isReplayDue(disk, campaign)) return;
  const found = scratchFor(disk, campaign);
  onFile(campaign, () =>
    withScratch(disk, found, () => {
      disk.copy(campaign, found);
      if (ifReadable(() => withSqlite(disk, found, isWhole))) {
        flush(campaign);
        // Another process may have got here first, and be writing a journal of its own.
        if (written() === crashed) disk.remove(journal);
        return;
      }
      const kept = nextBackup(disk, campaign, 'unreadable', 0).file;
      disk.rename(found, kept);
      if (ifReadable(() => withSqlite(disk, campaign, (sqlite) => sqlite.transaction(() => verify(sqlite)))))
        disk.remove(kept);
      else markBackupFailure(disk, campaign, 'damaged');
    }),
  );
}
