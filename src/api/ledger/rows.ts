import { EMPTY_HEAD, type Head } from '../../campaign/ledger.ts';
import { crc32 } from '../../engine/checksum.ts';
import type { Database } from './database.ts';
import { FileFault } from './fault.ts';
import { FILE_FAULTS } from './messages.ts';

/** JSON with its checksum. SQLite checks its pages' structure, but would hand back a flipped bit without a word. */
export interface StoredRow {
  readonly body: ArrayBuffer | Uint8Array | null;
  readonly checksum: number;
}

/** The columns of a `StoredRow`, read so that no damage to them can upset the driver. */
export const ROW_COLUMNS = 'CAST(body AS BLOB) AS body, checksum + 0 AS checksum';
const PAGE = 1000;
const decoder = new TextDecoder();

export function encodeRow(value: unknown): [body: string, checksum: number] {
  const body = JSON.stringify(value);
  return [body, crc32(body)];
}

function intact({ body, checksum }: StoredRow, file: string): Uint8Array {
  const bytes = body && new Uint8Array(body);
  if (!bytes?.length || crc32(bytes) !== checksum) throw new FileFault(FILE_FAULTS.damaged, file);
  return bytes;
}

/** The JSON text of a row. */
export function decodeRow(row: StoredRow, file: string): string {
  return decoder.decode(intact(row, file));
}

export interface SavedHead {
  readonly body: string;
  readonly checksum: number;
  readonly head: Head;
}

const NO_HEAD: SavedHead = { body: '', checksum: Number.NaN, head: EMPTY_HEAD };

/** An unchanged head is `known` itself, so that it keeps its identity and is summed and parsed once. */
export function savedHead(database: Database, known: SavedHead = NO_HEAD): SavedHead {
  // One statement, so that the head and the log's end are read from the same moment.
  const [row] = database.all<StoredRow & { last: number | null }>(
    `SELECT ${ROW_COLUMNS}, last FROM (SELECT max(seq) AS last FROM campaign.entries) LEFT JOIN campaign.head`,
  );
  let saved = row?.body ? known : NO_HEAD;
  if (row?.body && (row.checksum !== known.checksum || decoder.decode(row.body) !== known.body)) {
    const body = decodeRow(row, database.file);
    saved = { body, checksum: row.checksum, head: JSON.parse(body) as Head };
  }
  // So it is with a file that was copied without its journal, after a crash.
  if (saved.head.seq !== (row?.last ?? 0)) throw new FileFault(FILE_FAULTS.damaged, database.file);
  return saved;
}

export function readHead(database: Database): Head {
  return savedHead(database).head;
}

export function writeHead(database: Database, head: Head): void {
  database.run('INSERT OR REPLACE INTO campaign.head VALUES (1, ?, ?)', encodeRow(head));
}

export function readAside(database: Database, name: string): unknown {
  const [row] = database.all<StoredRow>(`SELECT ${ROW_COLUMNS} FROM aside WHERE name = ?`, [name]);
  return row && JSON.parse(decodeRow(row, database.file));
}

export function writeAside(database: Database, name: string, value: unknown): void {
  database.run('INSERT OR REPLACE INTO aside VALUES (?, ?, ?)', [name, ...encodeRow(value)]);
}

export function readAllAside(database: Database): [name: string, value: unknown][] {
  return database
    .all<StoredRow & { name: ArrayBuffer }>(`SELECT CAST(name AS BLOB) AS name, ${ROW_COLUMNS} FROM aside`)
    .map((row) => [decoder.decode(row.name), JSON.parse(decodeRow(row, database.file))]);
}

/** Reads the whole story, and throws if any of it is damaged. Nobody else may be writing. */
export function verify(database: Database): Head {
  const head = readHead(database);
  const sound = database.number(`SELECT integrity_check = 'ok' FROM pragma_integrity_check`);
  let found = 0;
  for (let after = 0; sound && after < head.seq; after += PAGE) {
    const sql = `SELECT ${ROW_COLUMNS} FROM entries WHERE seq > ? AND seq <= ?`;
    for (const row of database.all<StoredRow>(sql, [after, after + PAGE])) {
      intact(row, database.file);
      found++;
    }
  }
  if (!sound || found !== head.seq) throw new FileFault(FILE_FAULTS.damaged, database.file);
  return head;
}
