import type { Database } from './database.ts';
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

export const HEADER = { length: 100, magic: 'SQLite format 3\0', versionAt: 60, applicationAt: 68 };

function requireKnown(found: number, file: string): number {
  if (found > FORMAT) throw new FileFault(FILE_FAULTS.newer, file, { found, known: FORMAT });
  return found;
}

export const hasMagic = (header: Uint8Array): boolean =>
  String.fromCharCode(...header.subarray(0, HEADER.magic.length)) === HEADER.magic;

/** Refuses a file, by its first `HEADER.length` bytes, unless it is a campaign that we can read. */
export function validateHeader(header: Uint8Array, file: string): void {
  const numbers = new DataView(header.buffer, header.byteOffset);
  if (!hasMagic(header)) throw new FileFault(FILE_FAULTS.damaged, file);
  if (numbers.getUint32(HEADER.applicationAt) !== APPLICATION_ID)
    throw new FileFault(FILE_FAULTS.foreign, file);
  if (requireKnown(numbers.getUint32(HEADER.versionAt), file) === 0)
    throw new FileFault(FILE_FAULTS.damaged, file);
}

/** The format version of an open file. A newer one than ours is refused. */
export function versionOf(database: Database): number {
  return requireKnown(database.number('PRAGMA campaign.user_version'), database.file);
}

/** Brings a file to the current format; for an empty one, that creates its tables. */
export function migrate(database: Database): void {
  const due = MIGRATIONS.slice(versionOf(database));
  for (const migration of due) database.exec(migration);
  if (due.length > 0) database.exec(`PRAGMA campaign.user_version = ${FORMAT}`);
}
