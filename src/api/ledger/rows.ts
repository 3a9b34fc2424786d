import zlib from 'node:zlib';
import { EMPTY_HEAD, type Head } from '../../campaign/ledger.ts';
import type { Sqlite } from '../../hosts/node/store/sqlite.ts';
import { FileFault } from './fault.ts';
import { FILE_FAULTS } from './messages.ts';

/** JSON with its checksum. SQLite checks its pages' structure, but would hand back a flipped bit without a word. */
export interface Sealed {
  readonly body: ArrayBuffer | null;
  readonly checksum: number;
}

/** The columns of a `Sealed`, read so that no damage to them can upset the driver. */
export const SEALED = 'CAST(body AS BLOB) AS body, checksum + 0 AS checksum';
const PAGE = 1000;

export function seal(value: unknown): [body: string, checksum: number] {
  const body = JSON.stringify(value);
  return [body, zlib.crc32(body)];
}

function intact({ body, checksum }: Sealed, file: string): Buffer {
  const bytes = body && Buffer.from(body);
  if (!bytes?.length || zlib.crc32(bytes) !== checksum) throw new FileFault(FILE_FAULTS.damaged, file);
  return bytes;
}

/** The JSON text of a row. */
export function unseal(row: Sealed, file: string): string {
  return intact(row, file).toString();
}

export interface SavedHead {
  readonly body: string;
  readonly head: Head;
}

/** An unchanged head is `known` itself, so that it keeps its identity and is parsed once. */
export function savedHead(sqlite: Sqlite, known?: SavedHead): SavedHead {
  // One statement, so that the head and the log's end are read from the same moment.
  const [row] = sqlite.all<Sealed & { last: number | null }>(
    `SELECT ${SEALED}, last FROM (SELECT max(seq) AS last FROM campaign.entries) LEFT JOIN campaign.head`,
  );
  const body = row?.body ? unseal(row, sqlite.file) : JSON.stringify(EMPTY_HEAD);
  const saved = body === known?.body ? known : { body, head: JSON.parse(body) as Head };
  // So it is with a file that was copied without its journal, after a crash.
  if (saved.head.seq !== (row?.last ?? 0)) throw new FileFault(FILE_FAULTS.damaged, sqlite.file);
  return saved;
}

export function readHead(sqlite: Sqlite): Head {
  return savedHead(sqlite).head;
}

export function writeHead(sqlite: Sqlite, head: Head): void {
  sqlite.run('INSERT OR REPLACE INTO campaign.head VALUES (1, ?, ?)', seal(head));
}

export function readAside(sqlite: Sqlite, name: string): unknown {
  const [row] = sqlite.all<Sealed>(`SELECT ${SEALED} FROM aside WHERE name = ?`, [name]);
  return row && JSON.parse(unseal(row, sqlite.file));
}

export function readAllAside(sqlite: Sqlite): [name: string, value: unknown][] {
  return sqlite
    .all<Sealed & { name: ArrayBuffer }>(`SELECT CAST(name AS BLOB) AS name, ${SEALED} FROM aside`)
    .map((row) => [Buffer.from(row.name).toString(), JSON.parse(unseal(row, sqlite.file))]);
}

/** Reads the whole story, and throws if any of it is damaged. Nobody else may be writing. */
export function verify(sqlite: Sqlite): Head {
  const head = readHead(sqlite);
  const sound = sqlite.number(`SELECT integrity_check = 'ok' FROM pragma_integrity_check`);
  let found = 0;
  for (let after = 0; sound && after < head.seq; after += PAGE) {
    const sql = `SELECT ${SEALED} FROM entries WHERE seq > ? AND seq <= ?`;
    for (const row of sqlite.all<Sealed>(sql, [after, after + PAGE])) {
      intact(row, sqlite.file);
      found++;
    }
  }
  if (!sound || found !== head.seq) throw new FileFault(FILE_FAULTS.damaged, sqlite.file);
  return head;
}
