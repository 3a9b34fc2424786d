import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { ifReadable, isFault, onFile } from '../../../api/ledger/fault.ts';
import { FILE_FAULTS } from '../../../api/ledger/messages.ts';
import { verify } from '../../../api/ledger/rows.ts';
import { markBackupFailure } from './backup-failure.ts';
import { nextBackup, scratchFor } from './backups.ts';
import { copyPrivate, flush, JOURNAL, withScratch } from './disk.ts';
import { type OpenOptions, type Sqlite, withSqlite } from './sqlite.ts';

/** Whether a crash left a journal that SQLite would replay. One who may not write is refused just then. */
function isReplayDue(campaign: string, { waits }: OpenOptions): boolean {
  if (!existsSync(campaign)) return false;
  const read = (sqlite: Sqlite): number => sqlite.number('PRAGMA campaign.user_version');
  try {
    ifReadable(() => withSqlite(campaign, read, { waits, readOnly: true }));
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

/**
 * Deals with a write that a crash cut short. SQLite would replay its journal even into another file that has
 * since been copied to this path, and so ruin or rewind it. A file that is whole therefore stands, and any other
 * is kept until the replay has mended it. Never call it inside a transaction on the same file.
 */
export function replayJournal(campaign: string, access: OpenOptions): void {
  const journal = campaign + JOURNAL;
  const written = (): number | undefined =>
    onFile(campaign, () => statSync(journal, { throwIfNoEntry: false })?.mtimeMs);
  const crashed = written();
  if (crashed === undefined || !isReplayDue(campaign, access)) return;
  const found = scratchFor(campaign);
  onFile(campaign, () =>
    withScratch(found, () => {
      copyPrivate(campaign, found);
      if (ifReadable(() => withSqlite(found, isWhole))) {
        flush(campaign);
        // Another process may have got here first, and be writing a journal of its own.
        if (written() === crashed) rmSync(journal, { force: true });
        return;
      }
      const kept = nextBackup(campaign, 'unreadable', 0).file;
      renameSync(found, kept);
      if (ifReadable(() => withSqlite(campaign, (sqlite) => sqlite.transaction(() => verify(sqlite)))))
        rmSync(kept, { force: true });
      else markBackupFailure(campaign, 'damaged');
    }),
  );
}
