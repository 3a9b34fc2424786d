import type { Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import { Database } from '../../../api/ledger/database.ts';
import { unlessFaulty } from '../../../api/ledger/fault.ts';
import { wasmDriver } from './driver.ts';
import type { Pool } from './pool.ts';

const FILE = '/texts';

interface Text {
  readonly path: string;
  readonly text: string;
  readonly modified: number;
}

/** A pool holds only databases, so the disk's few small texts are rows in one. No campaign depends on them. */
export class Texts {
  readonly #database: Database;
  readonly #known: Map<string, Text>;

  constructor(sqlite3: Sqlite3Static, pool: Pool) {
    const database = new Database(FILE, wasmDriver(sqlite3));
    const rows = unlessFaulty(() => {
      database.run('ATTACH ? AS disk', [pool.uriOf(FILE)]);
      database.exec(
        'CREATE TABLE IF NOT EXISTS disk.texts (path TEXT PRIMARY KEY, text TEXT, modified INTEGER)',
      );
      return database.all<Text>('SELECT * FROM texts');
    });
    this.#database = database;
    this.#known = new Map(rows?.map((row) => [row.path, row]));
  }

  get(path: string): Text | undefined {
    return this.#known.get(path);
  }

  /** An empty text removes it. */
  set(path: string, text: string): void {
    const modified = Date.now();
    if (text !== '') {
      this.#database.run('INSERT OR REPLACE INTO texts VALUES (?, ?, ?)', [path, text, modified]);
      this.#known.set(path, { path, text, modified });
    } else if (this.#known.has(path)) {
      this.#database.run('DELETE FROM texts WHERE path = ?', [path]);
      this.#known.delete(path);
    }
  }
}
