import { automaticBackups, keepEarlierBackups, makeBackup } from './backups.ts';
import { createPrivate } from './disk.ts';
import { FileFault, onFile } from './fault.ts';
import { hasCurrentTables, inspect, type Migrations, migrate } from './format.ts';
import { FILE_FAULTS } from './messages.ts';
import { Sqlite } from './sqlite.ts';

/** The campaign at a path, with the current tables, if there is one. */
export function openExisting(file: string, migrations: Migrations): Sqlite | undefined {
  const found = inspect(file, migrations);
  if (found === 'campaign') return migrated(file, migrations);
  // An empty file is a fresh start, unless its backups show that it once held a campaign.
  // The second look tells that from a campaign which another process has started meanwhile.
  if (found === 'empty' && automaticBackups(file).length > 0 && inspect(file, migrations) === 'empty')
    throw new FileFault(FILE_FAULTS.damaged, file);
  return undefined;
}

export function create(file: string, migrations: Migrations): Sqlite {
  onFile(file, () => {
    keepEarlierBackups(file);
    createPrivate(file);
  });
  return migrated(file, migrations);
}

/** Before anything is written. */
export function upgrade(sqlite: Sqlite, migrations: Migrations): void {
  migrate(sqlite, migrations, () => makeBackup(sqlite.file, 'migration'));
}

function migrated(file: string, migrations: Migrations): Sqlite {
  const sqlite = new Sqlite(file);
  try {
    if (!hasCurrentTables(sqlite, migrations)) upgrade(sqlite, migrations);
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}
