import { randomUUID } from 'node:crypto';
import { chmodSync, copyFileSync, existsSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Refusal } from '../language/refusal.ts';
import { type Backup, backupFolder, listBackups, makeBackup, nextBackup } from './backups.ts';
import { JOURNAL, withScratch } from './disk.ts';
import { FileFault, ifReadable, onFile } from './fault.ts';
import { inspect, MIGRATIONS, type Migrations, migrate } from './format.ts';
import { RESTORE_REFUSALS } from './messages.ts';
import { openExisting, upgrade } from './open.ts';
import { readHead, SEALED, type Sealed, seal, unseal, verify, writeHead } from './rows.ts';
import { type Sqlite, withSqlite } from './sqlite.ts';

export interface Restored {
  readonly from: Backup;
  /** What was at the campaign's path, if anything was. */
  readonly kept: Backup | undefined;
}

/** Puts a backup in the campaign's place. What was there is kept, and its access keys stay in force. */
export function restoreBackup(path: string, number: number, migrations: Migrations = MIGRATIONS): Restored {
  const campaign = resolve(path);
  const from = listBackups(campaign).find((backup) => backup.number === number);
  if (!from) throw new Refusal(RESTORE_REFUSALS.unknown, { number, file: campaign });

  const staged = join(backupFolder(campaign), `restoring-${randomUUID()}`);
  return onFile(campaign, () =>
    withScratch(staged, () => {
      if (!ifReadable(() => stage(from, staged, migrations)))
        throw new FileFault(RESTORE_REFUSALS.unusable, from.file, { number });
      const kept = ifReadable(() => refill(campaign, staged, migrations));
      return { from, kept: kept ?? replace(campaign, staged, migrations) };
    }),
  );
}

/** Makes a sound copy of the backup in the current format, so that the backup itself never changes. */
function stage(backup: Backup, staged: string, migrations: Migrations): boolean {
  copyFileSync(backup.file, staged);
  chmodSync(staged, 0o600);
  if (inspect(staged, migrations) !== 'campaign') return false;
  withSqlite(staged, (sqlite) => {
    migrate(sqlite, migrations);
    verify(sqlite);
    sqlite.run('DELETE FROM aside');
  });
  return true;
}

/** A sound campaign is rewritten in one transaction, so whoever has it open just sees it change. */
function refill(campaign: string, staged: string, migrations: Migrations): Backup | undefined {
  const sqlite = openExisting(campaign, migrations);
  if (!sqlite) return undefined;
  try {
    upgrade(sqlite, migrations);
    sqlite.attach(staged, 'staged');
    return sqlite.transaction(() => {
      const { lastId } = verify(sqlite);
      // Damaged keys would outlive this restore, so they too call for a whole new file.
      readAllAside(sqlite);
      const kept = makeBackup(campaign, 'replaced');
      const tables = `SELECT name FROM staged.sqlite_schema WHERE type = 'table' AND name != 'aside'`;
      for (const { name } of sqlite.all<{ name: string }>(tables)) {
        const table = `"${name.replaceAll('"', '""')}"`;
        sqlite.exec(
          `DELETE FROM campaign.${table}; INSERT INTO campaign.${table} SELECT * FROM staged.${table}`,
        );
      }
      raiseLastId(sqlite, lastId);
      return kept;
    });
  } finally {
    sqlite.close();
  }
}

/** Anything else is moved in among the backups as it is, after taking from it what can still be read. */
function replace(campaign: string, staged: string, migrations: Migrations): Backup | undefined {
  const salvage = <T>(file: string, read: (sqlite: Sqlite) => T): T | undefined =>
    ifReadable(() => (inspect(file, migrations) === 'campaign' ? withSqlite(file, read) : undefined));
  const lastIds = [campaign, ...listBackups(campaign).map(({ file }) => file)].map(
    (file) =>
      salvage(file, (sqlite) => readHead(sqlite).lastId) ??
      salvage(file, (sqlite) => sqlite.number('SELECT max(who) + 0 FROM mentions')) ??
      0,
  );
  const aside = salvage(campaign, readAllAside) ?? [];
  withSqlite(staged, (sqlite) => {
    for (const [name, value] of aside)
      sqlite.run('INSERT INTO aside VALUES (?, ?, ?)', [name, ...seal(value)]);
    raiseLastId(sqlite, Math.max(...lastIds));
  });

  const kept = nextBackup(campaign, 'unreadable', 0);
  const found = existsSync(campaign);
  // A journal left beside the restored file would be played back into it.
  if (existsSync(campaign + JOURNAL)) renameSync(campaign + JOURNAL, kept.file + JOURNAL);
  if (found) renameSync(campaign, kept.file);
  renameSync(staged, campaign);
  return found ? kept : undefined;
}

function readAllAside(sqlite: Sqlite): [name: string, value: unknown][] {
  return sqlite
    .all<Sealed & { name: ArrayBuffer }>(`SELECT CAST(name AS BLOB) AS name, ${SEALED} FROM aside`)
    .map((row) => [Buffer.from(row.name).toString(), JSON.parse(unseal(row, sqlite.file))]);
}

/** A player's key names a character by id, so an id that was handed out after the backup must not be used again. */
function raiseLastId(sqlite: Sqlite, lastId: number): void {
  const head = readHead(sqlite);
  writeHead(sqlite, { ...head, lastId: Math.max(head.lastId, lastId) });
}
