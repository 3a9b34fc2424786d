import type { PreparedStatement, Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import type { Bound, Driver } from '../../../api/ledger/database.ts';
import { cached } from '../../../engine/data.ts';

/** Gives an error of sqlite-wasm's, or of the browser's storage, the `code` that the API knows it by. */
export function withCodes<T>({ capi, SQLite3Error }: Sqlite3Static, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof TypeError || error instanceof RangeError) throw error;
    const code = error instanceof SQLite3Error ? capi.sqlite3_js_rc_str(error.resultCode) : 'SQLITE_IOERR';
    // Nothing here is read-only, so a file fails to open only when there was no room to add one to the pool.
    throw Object.assign(new Error((error as Error).message), {
      code: code === 'SQLITE_CANTOPEN' ? 'SQLITE_FULL' : code,
    });
  }
}

export function wasmDriver(sqlite3: Sqlite3Static): Driver {
  const connection = new sqlite3.oo1.DB(':memory:');
  const statements = new Map<string, PreparedStatement>();
  const all = (sql: string, values: Bound): unknown[] =>
    withCodes(sqlite3, () => {
      const statement = cached(statements, sql, () => connection.prepare(sql));
      const rows = [];
      try {
        if (values.length > 0) statement.bind(values);
        while (statement.step()) rows.push(statement.get({}));
      } finally {
        // The statement's own `reset` would throw a failed step's error again.
        sqlite3.capi.sqlite3_reset(statement);
      }
      return rows;
    });
  return {
    all,
    run: all,
    exec: (sql) => withCodes(sqlite3, () => connection.exec(sql)),
    inTransaction: () => !sqlite3.capi.sqlite3_get_autocommit(connection),
    close: () => connection.close(),
  };
}
