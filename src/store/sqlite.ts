import Database from 'libsql';
import type { Message, Values } from '../language/message.ts';
import { Refusal } from '../language/refusal.ts';
import { FILE_FAULTS } from './messages.ts';

const WAIT_SECONDS = 60;

/** The file is at fault, not the step. */
export class FileFault extends Refusal {
  override readonly name: string = 'FileFault';

  constructor(message: Message, file: string, values: Values = {}) {
    super(message, { file, ...values });
  }
}

const FAULT_BY_CODE: readonly [RegExp, Message][] = [
  [/^SQLITE_(FULL|IOERR)/, FILE_FAULTS.full],
  [/^SQLITE_(READONLY|PERM|CANTOPEN)/, FILE_FAULTS.readOnly],
  [/^SQLITE_(BUSY|LOCKED)/, FILE_FAULTS.busy],
  [/^SQLITE_(CORRUPT|NOTADB|ERROR)/, FILE_FAULTS.damaged],
];

/** libsql aborts the process on a boolean, so the type admits none. */
type Bound = readonly (string | number | null)[];

/** The one place that knows which SQLite driver we use. */
export class Sqlite {
  readonly file: string;
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(file: string) {
    this.file = file;
    this.#database = this.#guard(() => new Database(file));
    // The default rollback journal, not WAL: a campaign stays one file that is safe to copy,
    // and this SQLite predates the fix for a WAL race between two processes.
    this.exec(`PRAGMA busy_timeout = ${WAIT_SECONDS * 1000}; PRAGMA synchronous = FULL`);
  }

  exec(sql: string): void {
    this.#guard(() => this.#database.exec(sql));
  }

  all<Row>(sql: string, values: Bound = []): Row[] {
    return this.#guard(() => this.#prepared(sql).all(values) as Row[]);
  }

  run(sql: string, values: Bound = []): void {
    this.#guard(() => this.#prepared(sql).run(values));
  }

  /** Takes the write lock first, so that commands which run at the same moment queue and all land. */
  transaction<T>(work: () => T): T {
    this.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.exec('COMMIT');
      return result;
    } catch (error) {
      // SQLite has already rolled back after some faults, such as a full disk.
      if (this.#database.inTransaction) this.exec('ROLLBACK');
      throw error;
    }
  }

  close(): void {
    this.#statements.clear();
    this.#database.close();
  }

  #prepared(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #guard<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      const { code = '', message } = error as { code?: string; message: string };
      const [, fault = FILE_FAULTS.unopenable] = FAULT_BY_CODE.find(([pattern]) => pattern.test(code)) ?? [];
      throw new FileFault(fault, this.file, { cause: message, seconds: WAIT_SECONDS });
    }
  }
}
