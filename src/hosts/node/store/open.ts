import { accessSync, constants } from 'node:fs';
import { FileFault, onFile } from '../../../api/ledger/fault.ts';
import { FORMAT, inspect, migrate, versionOf } from '../../../api/ledger/format.ts';
import { FILE_FAULTS } from '../../../api/ledger/messages.ts';
import { clearBackupFailure } from './backup-failure.ts';
import { automaticBackups, keepEarlierBackups, sweepScratch } from './backups.ts';
import { createPrivate } from './disk.ts';
import { adoptBackups } from './renamed.ts';
import { type Access, Sqlite } from './sqlite.ts';

/** The campaign at a path, in whichever format it has, if there is one. */
export function openExisting(file: string, access: Access): Sqlite | undefined {
  const found = inspect(file);
  if (found === 'campaign') {
    adoptBackups(file);
    sweepScratch(file);
    return new Sqlite(file, access);
  }
  // An empty file is a fresh start, unless its backups show that it once held a campaign.
  // The second look tells that from a campaign which another process has started meanwhile.
  if (found === 'empty' && automaticBackups(file).length > 0 && inspect(file) === 'empty')
    throw new FileFault(FILE_FAULTS.damaged, file);
  return undefined;
}

export function create(file: string, access: Access): Sqlite {
  onFile(file, () => {
    keepEarlierBackups(file);
    createPrivate(file);
    clearBackupFailure(file);
  });
  const sqlite = new Sqlite(file, access);
  try {
    // Asked under the lock: another process may have got here first.
    sqlite.transaction(() => versionOf(sqlite) === 0 && migrate(sqlite));
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** Brings a file to the current format, after a backup, in the transaction that is about to write a step. */
export function upgrade(sqlite: Sqlite, backUp: () => unknown): void {
  if (versionOf(sqlite) === FORMAT) return;
  onFile(sqlite.file, () => accessSync(sqlite.file, constants.W_OK));
  backUp();
  migrate(sqlite);
}
