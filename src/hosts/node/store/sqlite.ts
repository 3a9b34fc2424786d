import { statSync } from 'node:fs';
import { Database } from '../../../api/ledger/database.ts';
import { onFile } from '../../../api/ledger/fault.ts';
import { libsqlDriver } from './driver.ts';

const WAIT_SECONDS = 60;

/** How a campaign's file is opened. */
export interface OpenOptions {
  /** Whether to block while another program has it locked. A server must not, and tries again later. */
  readonly waits?: boolean;
}

export interface SqliteOptions extends OpenOptions {
  readonly readOnly?: boolean;
  /** Opens a file that was cut short, so that the pages which remain can be read. */
  readonly partial?: boolean;
}

/** Tells apart two files that have had the same path. */
function identityOf(file: string): string | undefined {
  const stats = onFile(file, () => statSync(file, { bigint: true, throwIfNoEntry: false }));
  return stats && `${stats.dev}:${stats.ino}`;
}

/** A connection to a file that exists. */
export class Sqlite extends Database {
  readonly #identity: string | undefined;
  readonly #attached: string[] = [];

  constructor(file: string, { waits = true, readOnly, partial }: SqliteOptions = {}) {
    super(file, libsqlDriver());
    this.#identity = identityOf(file);
    try {
      this.exec(`PRAGMA busy_timeout = ${waits ? WAIT_SECONDS * 1000 : 0}`);
      // Without this, SQLite refuses every read of a file that is shorter than its header says.
      if (partial) this.exec('PRAGMA writable_schema = ON');
      this.attach(file, 'campaign', { readOnly });
      // The default rollback journal, not WAL: a campaign stays one file that is safe to copy, and this SQLite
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
    return identityOf(this.file) !== this.#identity;
  }

  attach(file: string, schema: string, { readOnly }: SqliteOptions): void {
    this.run(`ATTACH ? AS ${schema}`, [`file:${encodeURIComponent(file)}?mode=${readOnly ? 'ro' : 'rw'}`]);
    this.#attached.push(schema);
  }

  override close(): void {
    for (const schema of this.#attached) this.exec(`DETACH ${schema}`);
    super.close();
  }
}

/** Opens a file for as long as `work` takes. */
export function withSqlite<T>(file: string, work: (sqlite: Sqlite) => T, options?: SqliteOptions): T {
  const sqlite = new Sqlite(file, options);
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}
