import { statSync } from 'node:fs';
import type Database from 'libsql';
import { onFile } from '../../../api/ledger/fault.ts';
import { loadDriver } from './driver.ts';

const WAIT_SECONDS = 60;

/** libsql aborts the process on a boolean, so the type admits none. */
export type Bound = readonly (string | number | null)[];

/** How a campaign's file is opened. */
export interface Access {
  /** Whether to block while another program has it locked. A server must not, and tries again later. */
  readonly waits?: boolean;
}

export interface SqliteOptions extends Access {
  readonly readOnly?: boolean;
  /** Opens a file that was cut short, so that the pages which remain can be read. */
  readonly partial?: boolean;
}

/** Tells apart two files that have had the same path. */
function identityOf(file: string): string | undefined {
  const stats = onFile(file, () => statSync(file, { bigint: true, throwIfNoEntry: false }));
  return stats && `${stats.dev}:${stats.ino}`;
}

/**
 * The one place that knows which SQLite driver we use. It opens a file that exists, as the schema `campaign`.
 *
 * The file is attached to a database in memory, because libsql keeps a file that it opened itself until every
 * statement has been collected as garbage, and creates one that is missing.
 * Read text as `CAST(… AS BLOB)`: libsql aborts the process on text that damage has made invalid UTF-8.
 */
export class Sqlite {
  readonly file: string;
  readonly #identity: string | undefined;
  readonly #database = new (loadDriver())(':memory:');
  readonly #statements = new Map<string, Database.Statement>();
  readonly #attached: string[] = [];

  constructor(file: string, { waits = true, readOnly, partial }: SqliteOptions = {}) {
    this.file = file;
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

  exec(sql: string): void {
    onFile(this.file, () => this.#database.exec(sql));
  }

  all<Row>(sql: string, values: Bound = []): Row[] {
    return onFile(this.file, () => this.#prepared(sql).all(values) as Row[]);
  }

  /** The first column of the first row, or 0 if that is not a number. */
  number(sql: string): number {
    const [value] = Object.values(this.all<object>(sql)[0] ?? {});
    return typeof value === 'number' ? value : 0;
  }

  run(sql: string, values: Bound = []): void {
    onFile(this.file, () => this.#prepared(sql).run(values));
  }

  /** Takes the write lock first, so that commands which run at the same moment queue and all land. */
  transaction<T>(work: () => T): T {
    return this.#within('BEGIN IMMEDIATE', work);
  }

  /** All that `work` reads is from one moment. */
  snapshot<T>(work: () => T): T {
    return this.#within('BEGIN', work);
  }

  close(): void {
    for (const schema of this.#attached) this.exec(`DETACH ${schema}`);
    this.#database.close();
  }

  #within<T>(begin: string, work: () => T): T {
    try {
      this.exec(begin);
      const result = work();
      this.exec('COMMIT');
      return result;
    } catch (error) {
      // SQLite has already rolled back after some faults, such as a full disk.
      if (this.#database.inTransaction) this.exec('ROLLBACK');
      throw error;
    }
  }

  #prepared(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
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
