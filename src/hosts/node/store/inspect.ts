import { closeSync, openSync, readSync } from 'node:fs';
import type { Backup, Contents } from '../../../api/backups/backups.ts';
import { entryAt } from '../../../api/ledger/entries.ts';
import { FileFault, unlessFaulty } from '../../../api/ledger/fault.ts';
import { HEADER, validateHeader } from '../../../api/ledger/format.ts';
import { FILE_FAULTS } from '../../../api/ledger/messages.ts';
import { readHead } from '../../../api/ledger/rows.ts';
import { type Sqlite, withSqlite } from './sqlite.ts';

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

/** What `read` finds in a file, without waiting or writing. Undefined if it cannot be read. */
export function peek<T>(file: string, read: (sqlite: Sqlite) => T): T | undefined {
  return unlessFaulty(() =>
    inspect(file) === 'campaign' ? withSqlite(file, read, { waits: false, readOnly: true }) : undefined,
  );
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
