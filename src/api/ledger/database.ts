import { onFile } from './fault.ts';

/** libsql aborts the process on a boolean, so the type admits none. */
export type Bound = readonly (string | number | null)[];

/**
 * A synchronous connection to SQLite, with a campaign attached as the schema `campaign`.
 * An error's `code` is SQLite's name for it, such as `SQLITE_BUSY`.
 */
export interface Driver {
  /** Any number of statements. */
  exec(sql: string): void;
  run(sql: string, values: Bound): void;
  /** Each row is an object, by column. A blob is an `ArrayBuffer` or a `Uint8Array`. */
  all(sql: string, values: Bound): unknown[];
  inTransaction(): boolean;
  close(): void;
}

/**
 * A campaign's database, on any driver. Whatever goes wrong in it is thrown as a `FileFault`.
 * Read text as `CAST(… AS BLOB)`: libsql aborts the process on text that damage has made invalid UTF-8.
 */
export class Database {
  readonly file: string;
  readonly #driver: Driver;

  constructor(file: string, driver: Driver) {
    this.file = file;
    this.#driver = driver;
  }

  exec(sql: string): void {
    onFile(this.file, () => this.#driver.exec(sql));
  }

  all<Row>(sql: string, values: Bound = []): Row[] {
    return onFile(this.file, () => this.#driver.all(sql, values) as Row[]);
  }

  /** The first column of the first row, or 0 if that is not a number. */
  number(sql: string): number {
    const [value] = Object.values(this.all<object>(sql)[0] ?? {});
    return typeof value === 'number' ? value : 0;
  }

  run(sql: string, values: Bound = []): void {
    onFile(this.file, () => this.#driver.run(sql, values));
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
    this.#driver.close();
  }

  #within<T>(begin: string, work: () => T): T {
    try {
      this.exec(begin);
      const result = work();
      this.exec('COMMIT');
      return result;
    } catch (error) {
      // SQLite has already rolled back after some faults, such as a full disk.
      if (this.#driver.inTransaction()) this.exec('ROLLBACK');
      throw error;
    }
  }
}
