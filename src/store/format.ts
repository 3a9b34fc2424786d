import { closeSync, openSync, readSync } from 'node:fs';
import { FILE_FAULTS } from './messages.ts';
import { FileFault, type Sqlite } from './sqlite.ts';

/** "SCAR", in the place that SQLite keeps for a program's mark. */
const APPLICATION_ID = 0x53434152;

/** Each brings a file one version on. Once released, a migration never changes. */
const MIGRATIONS = [
  `CREATE TABLE head (only INTEGER PRIMARY KEY CHECK (only = 1), body TEXT NOT NULL, checksum INTEGER NOT NULL);
   CREATE TABLE entries (
     seq INTEGER PRIMARY KEY, request TEXT, undone INTEGER NOT NULL DEFAULT 0, body TEXT NOT NULL, checksum INTEGER NOT NULL
   );
   CREATE UNIQUE INDEX entries_by_request ON entries (request) WHERE request IS NOT NULL;
   CREATE TABLE mentions (who INTEGER NOT NULL, seq INTEGER NOT NULL, PRIMARY KEY (who, seq)) WITHOUT ROWID;
   CREATE TABLE aside (name TEXT PRIMARY KEY, body TEXT NOT NULL);
   PRAGMA application_id = ${APPLICATION_ID};`,
];
export const FORMAT_VERSION = MIGRATIONS.length;

const HEADER = { length: 100, magic: 'SQLite format 3\0', versionAt: 60, applicationAt: 68 };

/**
 * The format version of a campaign file, or 0 if there is no file or it is empty.
 * It reads the header itself, because merely opening another program's database can change it.
 */
export function formatOf(file: string): number {
  const header = Buffer.alloc(HEADER.length);
  try {
    const descriptor = openSync(file, 'r');
    try {
      if (readSync(descriptor, header) === 0) return 0;
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return 0;
    throw new FileFault(FILE_FAULTS.unopenable, file, { cause: message });
  }

  if (header.toString('latin1', 0, HEADER.magic.length) !== HEADER.magic)
    throw new FileFault(FILE_FAULTS.damaged, file);
  if (header.readUInt32BE(HEADER.applicationAt) !== APPLICATION_ID)
    throw new FileFault(FILE_FAULTS.foreign, file);
  const found = header.readUInt32BE(HEADER.versionAt);
  if (found > FORMAT_VERSION) throw new FileFault(FILE_FAULTS.newer, file, { found, known: FORMAT_VERSION });
  return found;
}

function versionOf(sqlite: Sqlite): number {
  return sqlite.all<{ user_version: number }>('PRAGMA user_version')[0]?.user_version ?? 0;
}

/** Brings a file to the current format. For a new one, that creates its tables. */
export function migrate(sqlite: Sqlite): void {
  if (versionOf(sqlite) === FORMAT_VERSION) return;
  sqlite.transaction(() => {
    // Read again under the lock: another process may have got here first.
    for (const migration of MIGRATIONS.slice(versionOf(sqlite))) sqlite.exec(migration);
    sqlite.exec(`PRAGMA user_version = ${FORMAT_VERSION}`);
  });
}
