import type { Backup, Contents } from '../backups/backups.ts';
import { entryAt } from '../ledger/entries.ts';
import { ifReadable, unlessFaulty } from '../ledger/fault.ts';
import { readHead } from '../ledger/rows.ts';
import type { Disk } from './disk.ts';
import { type Sqlite, type SqliteOptions, withSqlite } from './sqlite.ts';

/** What `use` makes of a file. Undefined if that is no campaign, or is past reading. */
export function ifCampaign<T>(
  disk: Disk,
  file: string,
  use: (sqlite: Sqlite) => T,
  options?: SqliteOptions,
): T | undefined {
  return ifReadable(() =>
    disk.inspect(file) === 'campaign' ? withSqlite(disk, file, use, options) : undefined,
  );
}

/** The same, without waiting or writing, and whatever is wrong with the file. */
export function peek<T>(disk: Disk, file: string, read: (sqlite: Sqlite) => T): T | undefined {
  return unlessFaulty(() => ifCampaign(disk, file, read, { waits: false, readOnly: true }));
}

/** Undefined if it cannot be read. It reads two rows, so damage elsewhere shows only when it is restored. */
export function contentsOf(disk: Disk, { file, kind }: Backup): Contents | undefined {
  if (kind === 'unreadable') return undefined;
  return peek(disk, file, (sqlite) => {
    const head = readHead(sqlite);
    const last = entryAt(sqlite, head.seq);
    return last && { head, last };
  });
}
