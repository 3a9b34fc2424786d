import type { Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import { entryAt } from '../../../api/ledger/entries.ts';
import { HEADER, versionOf } from '../../../api/ledger/format.ts';
import { readHead } from '../../../api/ledger/rows.ts';
import type { Disk } from '../../../api/store/disk.ts';
import { peek } from '../../../api/store/inspect.ts';
import { withSqlite } from '../../../api/store/sqlite.ts';
import { wasmDriver, withCodes } from './driver.ts';
import { memoryPool, type Pool } from './pool.ts';
import { Texts } from './texts.ts';

const TEMPORARY = 'temporary-';
const SMALLEST_PAGE = 512;

/** A pool takes only what looks like a database, and a damaged file must be kept too. */
function likeADatabase(bytes: Uint8Array): Uint8Array {
  const length = Math.ceil(Math.max(bytes.length, 1) / SMALLEST_PAGE) * SMALLEST_PAGE;
  const padded = length === bytes.length ? bytes : new Uint8Array(length);
  if (padded !== bytes) padded.set(bytes);
  padded.set(new TextEncoder().encode(HEADER.magic));
  return padded;
}

/** The files of a pool, under paths such as `campaign.scarbook`. The folder at the top is the empty path. */
export function poolDisk(sqlite3: Sqlite3Static, pool: Pool): Disk {
  const memory = memoryPool(sqlite3);
  const texts = new Texts(sqlite3, pool);
  /** How often each path has lost its file. */
  const removals = new Map<string, number>();
  const poolOf = (path: string): Pool => (path.startsWith(TEMPORARY) ? memory : pool);
  const isFile = (path: string): boolean => poolOf(path).names().includes(`/${path}`);

  const disk: Disk = {
    waits: false,
    connect: () => wasmDriver(sqlite3),
    uriOf: (file, mode) => `${poolOf(file).uriOf(`/${file}`)}&mode=${mode}`,
    temporaryPath: () => TEMPORARY + crypto.getRandomValues(new Uint32Array(1)),
    join: (folder, name) => (folder === '' ? name : `${folder}/${name}`),
    dirname: (path) => path.split('/').slice(0, -1).join('/'),
    basename: (path) => path.slice(path.lastIndexOf('/') + 1),

    exists: (path) => texts.get(path) !== undefined || isFile(path) || disk.namesIn(path).length > 0,
    namesIn(folder) {
      const start = `/${disk.join(folder, '')}`;
      const inside = pool.names().filter((name) => name.startsWith(start));
      return [...new Set(inside.map((name) => name.slice(start.length).replace(/\/.*/, '')))];
    },
    identityOf: (file) => (isFile(file) ? String(removals.get(file) ?? 0) : undefined),
    modifiedAt(file) {
      if (!isFile(file)) return texts.get(file)?.modified;
      // A pool keeps no times, but a campaign's last entry has one.
      const last = peek(disk, file, (sqlite) => entryAt(sqlite, readHead(sqlite).seq));
      return last ? Date.parse(last.at) : 0;
    },
    inspect(file) {
      if (!isFile(file)) return 'nothing';
      // Opened for writing, so that SQLite takes back a write that a crash cut short.
      return withSqlite(disk, file, versionOf, { partial: true }) === 0 ? 'empty' : 'campaign';
    },

    create: (file) => withCodes(sqlite3, () => poolOf(file).create(`/${file}`)),
    read: (file) => withCodes(sqlite3, () => poolOf(file).read(`/${file}`)),
    write(file, bytes) {
      disk.remove(file);
      withCodes(sqlite3, () => poolOf(file).write(`/${file}`, bytes));
    },
    copy: (from, to) => disk.write(to, likeADatabase(disk.read(from))),
    rename(from, to) {
      disk.copy(from, to);
      disk.remove(from);
    },
    remove(file) {
      texts.set(file, '');
      if (!isFile(file)) return;
      withCodes(sqlite3, () => poolOf(file).remove(`/${file}`));
      removals.set(file, (removals.get(file) ?? 0) + 1);
    },
    readText: (file) => texts.get(file)?.text ?? '',
    writeText: (file, text) => texts.set(file, text),
  };
  return disk;
}
