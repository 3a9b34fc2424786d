import { createRequire } from 'node:module';
import type Database from 'libsql';
import { Refusal } from '../language/refusal.ts';
import { NO_DRIVER } from './messages.ts';

const require = createRequire(import.meta.url);

/** libsql is native code, and is not built for every computer. All that needs no file works without it. */
export function loadDriver(): typeof Database {
  try {
    return require('libsql');
  } catch {
    throw new Refusal(NO_DRIVER, { system: `${process.platform}_${process.arch}` });
  }
}
