import type { Entry, Head } from '../campaign/ledger.ts';
import type { Backup } from './backups.ts';
import { selectEntries } from './entries.ts';
import { FileFault } from './fault.ts';
import { inspect } from './format.ts';
import { readHead } from './rows.ts';
import { withSqlite } from './sqlite.ts';

/** Where a backup leaves off. */
export interface Contents {
  readonly head: Head;
  readonly last: Entry;
}

/** Undefined if it cannot be read. It reads two rows, so damage elsewhere shows only when it is restored. */
export function contentsOf({ file }: Backup): Contents | undefined {
  try {
    if (inspect(file) !== 'campaign') return undefined;
    return withSqlite(
      file,
      (sqlite) => {
        const head = readHead(sqlite);
        const [last] = selectEntries(sqlite, 'WHERE seq = ?', [head.seq]);
        return last && { head, last };
      },
      { waits: false, readOnly: true },
    );
  } catch (error) {
    if (error instanceof FileFault) return undefined;
    throw error;
  }
}
