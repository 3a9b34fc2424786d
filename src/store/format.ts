import { closeSync, openSync, readSync } from 'node:fs';
import { FileFault } from './fault.ts';
import { FILE_FAULTS } from './messages.ts';
import type { Sqlite } from './sqlite.ts';

/** "SCAR", in the place that SQLite keeps for a program's mark. */
const APPLICATION_ID = 0x53434152;

/** Each brings a file one version on, so a format's version is the length of its list. */
export type Migrations = readonly string[];

/** `resetsCalendar` in SQL, as an index is made on it. Quotes in a user's text are escaped, so they cannot match. */
export const RESETS = `(instr(body, '["scene","day"]') OR instr(body, '["scene","session"]'))
  AND (instr(body, '"do":"undo"') OR instr(body, '"do":"redo"') OR instr(body, '"do":"correct"'))`;

/** Once released, a migration never changes. Whatever it creates must be in the schema `campaign`. */
export const MIGRATIONS: Migrations = [
  `CREATE TABLE campaign.head (
     only INTEGER PRIMARY KEY CHECK (only = 1), body TEXT NOT NULL, checksum INTEGER NOT NULL
   );
   CREATE TABLE campaign.entries (
     seq INTEGER PRIMARY KEY, request TEXT, undone INTEGER NOT NULL DEFAULT 0, open INTEGER NOT NULL,
     body TEXT NOT NULL, checksum INTEGER NOT NULL
   );
   CREATE UNIQUE INDEX campaign.entries_by_request ON entries (request) WHERE request IS NOT NULL;
   CREATE INDEX campaign.entries_in_the_open ON entries (seq) WHERE open AND NOT undone;
   CREATE TABLE campaign.mentions (
     who INTEGER NOT NULL, seq INTEGER NOT NULL, PRIMARY KEY (who, seq)
   ) WITHOUT ROWID;
   CREATE TABLE campaign.aside (name TEXT PRIMARY KEY, body TEXT NOT NULL, checksum INTEGER NOT NULL);
   PRAGMA campaign.application_id = ${APPLICATION_ID};`,
  // The tables stay. Bodies carry a version of their own, which a reader of format 1 would misread.
  `CREATE INDEX campaign.entries_that_reset ON entries (seq) WHERE ${RESETS};`,
];

const HEADER = { length: 100, magic: 'SQLite format 3\0', versionAt: 60, applicationAt: 68 };

function requireKnown(found: number, file: string, { length: known }: Migrations): number {
  if (found > known) throw new FileFault(FILE_FAULTS.newer, file, { found, known });
  return found;
}

/**
 * What is at a path. Anything but a campaign that we can read is refused.
 * It reads the header itself, because merely opening another program's database can change it.
 * Never call it inside a transaction on the same file: closing any descriptor drops a process's locks.
 */
export function inspect(file: string, migrations: Migrations = MIGRATIONS): 'nothing' | 'empty' | 'campaign' {
  const header = Buffer.alloc(HEADER.length);
  try {
    const descriptor = openSync(file, 'r');
    try {
      if (readSync(descriptor, header) === 0) return 'empty';
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return 'nothing';
    throw new FileFault(FILE_FAULTS.unopenable, file, { cause: message });
  }

  if (header.toString('latin1', 0, HEADER.magic.length) !== HEADER.magic)
    throw new FileFault(FILE_FAULTS.damaged, file);
  if (header.readUInt32BE(HEADER.applicationAt) !== APPLICATION_ID)
    throw new FileFault(FILE_FAULTS.foreign, file);
  if (requireKnown(header.readUInt32BE(HEADER.versionAt), file, migrations) === 0)
    throw new FileFault(FILE_FAULTS.damaged, file);
  return 'campaign';
}

/** The format version of an open file. A newer one than ours is refused. */
export function versionOf(sqlite: Sqlite, migrations: Migrations): number {
  return requireKnown(sqlite.number('PRAGMA campaign.user_version'), sqlite.file, migrations);
}

/** Whether its tables are those of the current format, so that it can be read without being changed. */
export function hasCurrentTables(sqlite: Sqlite, migrations: Migrations): boolean {
  return migrations
    .slice(versionOf(sqlite, migrations))
    .every((migration) => /^(CREATE INDEX [^;]+;\s*)*$/.test(migration));
}

/** Brings a file to the current format; for an empty one, that creates its tables. */
export function migrate(sqlite: Sqlite, migrations: Migrations): void {
  const due = migrations.slice(versionOf(sqlite, migrations));
  for (const migration of due) sqlite.exec(migration);
  if (due.length > 0) sqlite.exec(`PRAGMA campaign.user_version = ${migrations.length}`);
}
