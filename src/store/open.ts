import { accessSync, constants } from 'node:fs';
import type { Access } from './access.ts';
import { clearBackupFailure } from './backup-failure.ts';
import { automaticBackups, keepEarlierBackups, sweepScratch, withBackup } from './backups.ts';
import { createPrivate } from './disk.ts';
import { FileFault, onFile } from './fault.ts';
import { hasCurrentTables, inspect, type Migrations, migrate, versionOf } from './format.ts';
import { FILE_FAULTS } from './messages.ts';
import { adoptBackups } from './renamed.ts';
import { Sqlite } from './sqlite.ts';

/** The campaign at a path, with the current tables, if there is one. */
export function openExisting(file: string, access: Access): Sqlite | undefined {
  const found = inspect(file, access.migrations);
  if (found === 'campaign') {
    adoptBackups(file);
    sweepScratch(file);
    return migrated(file, access);
  }
  // An empty file is a fresh start, unless its backups show that it once held a campaign.
  // The second look tells that from a campaign which another process has started meanwhile.
  if (found === 'empty' && automaticBackups(file).length > 0 && inspect(file, access.migrations) === 'empty')
    throw new FileFault(FILE_FAULTS.damaged, file);
  return undefined;
}

export function create(file: string, access: Access): Sqlite {
  onFile(file, () => {
    keepEarlierBackups(file);
    createPrivate(file);
    clearBackupFailure(file);
  });
  return migrated(file, access);
}

/** Brings a file to the current format, after a backup. It comes before any step is written. */
export function upgrade(sqlite: Sqlite, migrations: Migrations): void {
  if (versionOf(sqlite, migrations) === migrations.length) return;
  onFile(sqlite.file, () => accessSync(sqlite.file, constants.W_OK));
  withBackup(sqlite, 'migration', (backUp) => {
    // Read again under the lock: another process may have got here first.
    const found = versionOf(sqlite, migrations);
    if (found > 0 && found < migrations.length) backUp();
    migrate(sqlite, migrations);
  });
}

function migrated(file: string, access: Access): Sqlite {
  const sqlite = new Sqlite(file, access);
  try {
    if (!hasCurrentTables(sqlite, access.migrations)) upgrade(sqlite, access.migrations);
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}
