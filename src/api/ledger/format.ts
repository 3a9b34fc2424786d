import { closeSync, openSync, readSync } from 'node:fs';
import type { Sqlite } from '../../hosts/node/store/sqlite.ts';
import { FileFault } from './fault.ts';
import { FILE_FAULTS } from './messages.ts';

/** "SCAR", in the place that SQLite keeps for a program's mark. */
const APPLICATION_ID = 0x53434152;

/** `resetsCalendar` in SQL, spelt as its index is. Quotes in a user's text are escaped, so they cannot match. */
export const RESETS = `(instr(body, '["scene","day"]') OR instr(body, '["scene","session"]'))
  AND (instr(body, '"do":"undo"') OR instr(body, '"do":"redo"') OR instr(body, '"do":"correct"'))`;

/**
 * Each brings a file one version on. Once released, it never changes. Whatever it creates must be in the schema
 * `campaign`. An older file is read and restored as it is, which holds because all formats have the same tables.
 */
const MIGRATIONS: readonly string[] = [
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
  `CREATE INDEX campaign.entries_that_reset ON entries (seq)
     WHERE (instr(body, '["scene","day"]') OR instr(body, '["scene","session"]'))
     AND (instr(body, '"do":"undo"') OR instr(body, '"do":"redo"') OR instr(body, '"do":"correct"'));
   DELETE FROM campaign.aside WHERE name = 'pending';`,
];

export const FORMAT: number = MIGRATIONS.length;

const HEADER = { length: 100, magic: 'SQLite format 3\0', versionAt: 60, applicationAt: 68 };

function requireKnown(found: number, file: string): number {
  if (found > FORMAT) throw new FileFault(FILE_FAULTS.newer, file, { found, known: FORMAT });
  return found;
}

/**
 * What is at a path. Anything but a campaign that we can read is refused.
 * It reads the header itself, because merely opening another program's database can change it.
 * Never call it inside a transaction on the same file: closing any descriptor drops a process's locks.
 */
export function inspect(file: string): 'nothing' | 'empty' | 'campaign' {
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
  if (requireKnown(header.readUInt32BE(HEADER.versionAt), file) === 0)
    throw new FileFault(FILE_FAULTS.damaged, file);
  return 'campaign';
}

/** The format version of an open file. A newer one than ours is refused. */
export function versionOf(sqlite: Sqlite): number {
  return requireKnown(sqlite.number('PRAGMA campaign.user_version'), sqlite.file);
}

/** Brings a file to the current format; for an empty one, that creates its tables. */
export function migrate(sqlite: Sqlite): void {
  const due = MIGRATIONS.slice(versionOf(sqlite));
  for (const migration of due) sqlite.exec(migration);
  if (due.length > 0) sqlite.exec(`PRAGMA campaign.user_version = ${FORMAT}`);
}
