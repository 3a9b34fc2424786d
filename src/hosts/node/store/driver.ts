import { createRequire } from 'node:module';
import type Libsql from 'libsql';
import type { Driver } from '../../../api/ledger/database.ts';
import { cached } from '../../../engine/data.ts';
import { Refusal } from '../../../language/refusal.ts';

export const NO_DRIVER = {
  en: '{system, select, win32_arm64 {scarbook’s database has no build for Windows on Arm: install the x64 Node from nodejs.org, which Windows 11 runs too, then delete node_modules and install scarbook again} other {scarbook’s database, libsql, cannot be loaded on this computer ({system}): delete node_modules and install scarbook again, on Linux, macOS or x64 Windows}}.',
  it: '{system, select, win32_arm64 {Il database di scarbook non esiste per Windows su Arm: installa Node per x64 da nodejs.org, che funziona anche lì con Windows 11, poi elimina node_modules e reinstalla scarbook} other {Il database di scarbook, libsql, non si carica su questo computer ({system}): elimina node_modules e reinstalla scarbook, su Linux, macOS o Windows x64}}.',
};

/** libsql is native code, and is not built for every computer. All that needs no file works without it. */
export function loadLibsql(): typeof Libsql {
  try {
    return createRequire(import.meta.url)('libsql');
  } catch {
    throw new Refusal(NO_DRIVER, { system: `${process.platform}_${process.arch}` });
  }
}

/**
 * Files are attached, because libsql keeps a file that it opened itself
 * until every statement has been collected as garbage, and creates one that is missing.
 */
export function libsqlDriver(): Driver {
  const connection = new (loadLibsql())(':memory:');
  const statements = new Map<string, Libsql.Statement>();
  const prepared = (sql: string): Libsql.Statement => cached(statements, sql, () => connection.prepare(sql));
  return {
    exec: (sql) => connection.exec(sql),
    run: (sql, values) => prepared(sql).run(values),
    all: (sql, values) => prepared(sql).all(values),
    inTransaction: () => connection.inTransaction,
    close: () => connection.close(),
  };
}
