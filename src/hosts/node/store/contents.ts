import { selectEntries } from '../../../api/ledger/entries.ts';
import { unlessFaulty } from '../../../api/ledger/fault.ts';
import { inspect } from '../../../api/ledger/format.ts';
import { readHead } from '../../../api/ledger/rows.ts';
import type { Entry, Head } from '../../../campaign/ledger.ts';
import type { Backup } from './backups.ts';
import { type Sqlite, withSqlite } from './sqlite.ts';

/** Where a backup leaves off. */
export interface Contents {
  readonly head: Head;
  readonly last: Entry;
}

/** What `read` finds in a file, without waiting or writing. Undefined if it cannot be read. */
export function peek<T>(file: string, read: (sqlite: Sqlite) => T): T | undefined {
  return unlessFaulty(() =>
    inspect(file) === 'campaign' ? withSqlite(file, read, { waits: false, readOnly: true }) : undefined,
  );
}

/** Undefined if it cannot be read. It reads two rows, so damage elsewhere shows only when it is restored. */
export function contentsOf({ file }: Backup): Contents | undefined {
  return peek(file, (sqlite) => {
    const head = readHead(sqlite);
    const [last] = selectEntries(sqlite, 'WHERE seq = ?', [head.seq]);
    return last && { head, last };
  });
}
