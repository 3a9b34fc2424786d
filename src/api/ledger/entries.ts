import type { Entry, LoggedEntry, LogQuery } from '../../campaign/ledger.ts';
import type { Bound, Sqlite } from '../../hosts/node/store/sqlite.ts';
import { FileFault } from './fault.ts';
import { RESETS } from './format.ts';
import { FILE_FAULTS } from './messages.ts';
import { readHead, SEALED, type Sealed, seal, unseal } from './rows.ts';

export function insertEntry(sqlite: Sqlite, entry: Entry): void {
  const { seq, request = null, clauses, who, kind, target } = entry;
  sqlite.run('INSERT INTO entries (seq, request, open, body, checksum) VALUES (?, ?, ?, ?, ?)', [
    seq,
    request,
    Number(clauses.some(({ open }) => open)),
    ...seal(entry),
  ]);
  for (const id of who) sqlite.run('INSERT INTO mentions VALUES (?, ?)', [id, seq]);
  if (target !== undefined)
    sqlite.run('UPDATE entries SET undone = ? WHERE seq = ?', [Number(kind === 'undo'), target]);
}

export function selectEntries(sqlite: Sqlite, rest: string, values: Bound): LoggedEntry[] {
  return sqlite
    .all<Sealed & { undone: number }>(`SELECT ${SEALED}, undone = 1 AS undone FROM entries ${rest}`, values)
    .map((row) => ({ ...(JSON.parse(unseal(row, sqlite.file)) as Entry), undone: row.undone === 1 }));
}

/** Oldest first. `last` is where the log ended just before this was asked. */
export function queryEntries(sqlite: Sqlite, query: LogQuery, last: number): LoggedEntry[] {
  const { who, open, resets, before = last + 1, after = 0, limit = last } = query;
  const [from, seq, values] =
    who === undefined
      ? ['WHERE', 'seq', []]
      : ['JOIN mentions m USING (seq) WHERE m.who = ? AND', 'm.seq', [who]];
  const only = (open ? 'open AND NOT undone AND ' : '') + (resets ? `${RESETS} AND ` : '');
  const where = `${from} ${only}${seq} < ? AND ${seq} > ?`;
  const found = selectEntries(sqlite, `${where} ORDER BY ${seq} DESC LIMIT ?`, [
    ...values,
    before,
    after,
    limit,
  ]);

  // A damaged page can drop rows without a word. The log is shorter for an honest reason only after a restore.
  const due =
    who === undefined && !only ? Math.min(limit, Math.min(before - 1, last) - Math.max(after, 0)) : 0;
  if (found.length < due && readHead(sqlite).seq >= last)
    throw new FileFault(FILE_FAULTS.damaged, sqlite.file);
  return found.reverse();
}
