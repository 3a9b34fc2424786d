import { closeSync, openSync, readSync } from 'node:fs';
import type { Backup, Contents } from '../../../api/backups/backups.ts';
import { entryAt } from '../../../api/ledger/entries.ts';
import { FileFault, ifReadable, unlessFaulty } from '../../../api/ledger/fault.ts';
import { HEADER, validateHeader } from '../../../api/ledger/format.ts';
import { FILE_FAULTS } from '../../../api/ledger/messages.ts';
import { readHead } from '../../../api/ledger/rows.ts';
import { type Sqlite, type SqliteOptions, withSqlite } from './sqlite.ts';

/**
 * What is at a path. Anything but a campaign that we can read is refused.
 * It reads the header itself, because merely opening another program's database can change it.
 * Never call it inside a transaction on the same file: closing any descriptor drops a process's locks.
 */
export function inspect(file: string): 'nothing' | 'empty' | 'campaign' {
  const header = new Uint8Array(HEADER.length);
  try {
    const descriptor = openSync(file, 'r');
    try {
      if (readSync(descriptor, header) === 0) return 'empty';
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return 'nothing';
    throw new FileFault(FILE_FAULTS.unopenable, file, { cause: message });
  }
  validateHeader(header, file);
  return 'campaign';
}

/** What `use` makes of a file. Undefined if that is no campaign, or is past reading. */
export function ifCampaign<T>(
  file: string,
  options: SqliteOptions,
  use: (sqlite: Sqlite) => T,
): T | undefined {
  return ifReadable(() => (inspect(file) === 'campaign' ? withSqlite(file, use, options) : undefined));
}

/** The same, without waiting or writing, and whatever is wrong with the file. */
export function peek<T>(file: string, read: (sqlite: Sqlite) => T): T | undefined {
  return unlessFaulty(() => ifCampaign(file, { waits: false, readOnly: true }, read));
}

/** Undefined if it cannot be read. It reads two rows, so damage elsewhere shows only when it is restored. */
export function contentsOf({ file, kind }: Backup): Contents | undefined {
  if (kind === 'unreadable') return undefined;
  return peek(file, (sqlite) => {
    const head = readHead(sqlite);
    const last = entryAt(sqlite, head.seq);
    return last && { head, last };
  });
}
