import type { Entry, LoggedEntry, LogQuery } from '../../campaign/ledger.ts';
import type { Bound, Database } from './database.ts';
import { FileFault } from './fault.ts';
import { RESETS } from './format.ts';
import { FILE_FAULTS } from './messages.ts';
import { decodeRow, encodeRow, ROW_COLUMNS, readHead, type StoredRow } from './rows.ts';

export function insertEntry(database: Database, entry: Entry): void {
  const { seq, request = null, clauses, who, kind, target } = entry;
  database.run('INSERT INTO entries (seq, request, open, body, checksum) VALUES (?, ?, ?, ?, ?)', [
    seq,
    request,
    Number(clauses.some(({ open }) => open)),
    ...encodeRow(entry),
  ]);
  for (const id of who) database.run('INSERT INTO mentions VALUES (?, ?)', [id, seq]);
  if (target !== undefined)
    database.run('UPDATE entries SET undone = ? WHERE seq = ?', [Number(kind === 'undo'), target]);
}

export function selectEntries(database: Database, rest: string, values: Bound): LoggedEntry[] {
  return database
    .all<StoredRow & { undone: number }>(
      `SELECT ${ROW_COLUMNS}, undone = 1 AS undone FROM entries ${rest}`,
      values,
    )
    .map((row) => ({ ...(JSON.parse(decodeRow(row, database.file)) as Entry), undone: row.undone === 1 }));
}

export function entryAt(database: Database, seq: number): LoggedEntry | undefined {
  return selectEntries(database, 'WHERE seq = ?', [seq])[0];
}

/** Oldest first. `last` is where the log ended just before this was asked. */
export function queryEntries(database: Database, query: LogQuery, last: number): LoggedEntry[] {
  const { who, open, resets, before = last + 1, after = 0, limit = last } = query;
  const [from, seq, values] =
    who === undefined
      ? ['WHERE', 'seq', []]
      : ['JOIN mentions m USING (seq) WHERE m.who = ? AND', 'm.seq', [who]];
  const only = (open ? 'open AND NOT undone AND ' : '') + (resets ? `${RESETS} AND ` : '');
  const where = `${from} ${only}${seq} < ? AND ${seq} > ?`;
  const found = selectEntries(database, `${where} ORDER BY ${seq} DESC LIMIT ?`, [
    ...values,
    before,
    after,
    limit,
  ]);

  // A damaged page can drop rows without a word. The log is shorter for an honest reason only after a restore.
  const due =
    who === undefined && !only ? Math.min(limit, Math.min(before - 1, last) - Math.max(after, 0)) : 0;
  if (found.length < due && readHead(database).seq >= last)
    throw new FileFault(FILE_FAULTS.damaged, database.file);
  return found.reverse();
}
