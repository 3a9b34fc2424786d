import { FileFault, onFile } from '../../../api/ledger/fault.ts';
import { migrate, versionOf } from '../../../api/ledger/format.ts';
import { FILE_FAULTS } from '../../../api/ledger/messages.ts';
import { clearBackupFailure } from './backup-failure.ts';
import { automaticBackups, keepEarlierBackups, sweepScratch } from './backups.ts';
import { createPrivate } from './disk.ts';
import { inspect } from './inspect.ts';
import { adoptBackups } from './renamed.ts';
import { type OpenOptions, Sqlite } from './sqlite.ts';

/** The campaign at a path, in whichever format it has, if there is one. */
export function openExisting(file: string, access: OpenOptions): Sqlite | undefined {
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

export function createFile(file: string, access: OpenOptions): Sqlite {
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
