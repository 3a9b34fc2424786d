import { Database } from '../ledger/database.ts';
import type { Disk } from './disk.ts';

const WAIT_SECONDS = 60;

export interface SqliteOptions {
  /** In place of the disk's own. */
  readonly waits?: boolean;
  readonly readOnly?: boolean;
  /** Opens a file that was cut short, so that the pages which remain can be read. */
  readonly partial?: boolean;
}

/** A connection to a file that exists. */
export class Sqlite extends Database {
  readonly disk: Disk;
  readonly #identity: string | undefined;
  readonly #attached: string[] = [];

  constructor(disk: Disk, file: string, { waits = disk.waits, readOnly, partial }: SqliteOptions = {}) {
    super(file, disk.connect());
    this.disk = disk;
    this.#identity = disk.identityOf(file);
    try {
      this.exec(`PRAGMA busy_timeout = ${waits ? WAIT_SECONDS * 1000 : 0}`);
      // Without this, SQLite refuses every read of a file that is shorter than its header says.
      if (partial) this.exec('PRAGMA writable_schema = ON');
      this.attach(file, 'campaign', { readOnly });
      // The default rollback journal, not WAL: a campaign stays one file that is safe to copy, and libsql
      // predates the fix for a WAL race between two processes. EXTRA makes a commit outlast a power cut, and
      // macOS flushes the drive's own cache only with `fullfsync`.
      this.exec('PRAGMA campaign.synchronous = EXTRA; PRAGMA fullfsync = ON');
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Whether the path has stopped leading to the file that is open. */
  get moved(): boolean {
    return this.disk.identityOf(this.file) !== this.#identity;
  }

  attach(file: string, schema: string, { readOnly }: SqliteOptions): void {
    this.run(`ATTACH ? AS ${schema}`, [this.disk.uriOf(file, readOnly ? 'ro' : 'rw')]);
    this.#attached.push(schema);
  }

  override close(): void {
    for (const schema of this.#attached) this.exec(`DETACH ${schema}`);
    super.close();
  }
}

/** Opens a file for as long as `work` takes. */
export function withSqlite<T>(
  disk: Disk,
  file: string,
  work: (sqlite: Sqlite) => T,
  options?: SqliteOptions,
): T {
  const sqlite = new Sqlite(disk, file, options);
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}
