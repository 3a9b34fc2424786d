import { createRequire } from 'node:module';
import zlib from 'node:zlib';
import type Database from 'libsql';
import { NO_DRIVER, OLD_NODE } from '../../../api/ledger/messages.ts';
import { Refusal } from '../../../language/refusal.ts';

const require = createRequire(import.meta.url);

/** libsql is native code, and is not built for every computer. All that needs no file works without it. */
export function loadDriver(): typeof Database {
  // Node 21, 22.0 and 22.1 lack what every row is checked with.
  if (!zlib.crc32) throw new Refusal(OLD_NODE, { version: process.versions.node });
  try {
    return require('libsql');
  } catch {
    throw new Refusal(NO_DRIVER, { system: `${process.platform}_${process.arch}` });
  }
}
