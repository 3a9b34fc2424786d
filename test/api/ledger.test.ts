import { crc32 } from 'node:zlib';
import initSqlite from '@sqlite.org/sqlite-wasm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { isLocked } from '../../src/api/ledger/fault.ts';
import { FORMAT, versionOf } from '../../src/api/ledger/format.ts';
import { BACKUP_FAILED } from '../../src/api/ledger/messages.ts';
import { verify } from '../../src/api/ledger/rows.ts';
import { StoredCampaign } from '../../src/api/store/file.ts';
import { withIncoming } from '../../src/api/store/incoming.ts';
import { contentsOf } from '../../src/api/store/inspect.ts';
import { listBackups } from '../../src/api/store/renamed.ts';
import { applyRestore } from '../../src/api/store/restore.ts';
import { planRestore } from '../../src/api/store/restore-plan.ts';
import { savedFile } from '../../src/api/store/saved.ts';
import { Sqlite, withSqlite } from '../../src/api/store/sqlite.ts';
import { builtIn, Campaign, newCampaign } from '../../src/browser.ts';
import { poolDisk } from '../../src/hosts/browser/store/disk.ts';
import { memoryPool } from '../../src/hosts/browser/store/pool.ts';
import { DISK } from '../../src/hosts/node/store/disk.ts';
import { scratchFolder } from '../support/scratch.ts';

// It would log each error that a test brings about.
Object.assign(globalThis, { sqlite3ApiConfig: { warn() {} } });
const sqlite3 = await initSqlite();
const add = (name) => ({ do: 'add', name, retirement: { luck: 10 } });

// Node has no OPFS, so the browser's files are in memory here. test/site plays on the real ones.
describe.each([
  ['libsql', { ...DISK, waits: false }, scratchFolder],
  ['sqlite-wasm', poolDisk(sqlite3, memoryPool(sqlite3)), () => crypto.randomUUID()],
])('a ledger on %s', (_, disk, newFolder) => {
  function started(...names) {
    const ledger = new StoredCampaign(disk, disk.join(newFolder(), 'abbey.scarbook'));
    onTestFinished(() => ledger.close());
    const campaign = new Campaign(builtIn, ledger);
    for (const name of names) campaign.submit(add(name));
    /** A second connection to its file. */
    const database = () => {
      const sqlite = new Sqlite(disk, ledger.path);
      onTestFinished(() => sqlite.close());
      return sqlite;
    };
    return { ledger, campaign, database };
  }

  test('the database is made by the first step that succeeds', () => {
    const { ledger, campaign, database } = started();
    expect(() => campaign.undo()).toThrow();
    expect([campaign.log(), ledger.aside('links'), disk.exists(ledger.path)]).toEqual([[], undefined, false]);
    campaign.submit(add('Mara'));
    expect([versionOf(database()), verify(database()).seq]).toEqual([FORMAT, 1]);
  });

  test('it answers as the ledger in memory does', () => {
    const steps = [
      add('Mara'),
      add('Ivo'),
      { do: 'end-day' },
      { do: 'undo' },
      { do: 'note', who: 'Ivo', notes: 'è 🎲' },
      { do: 'undo' },
      { do: 'redo' },
      { do: 'saved', who: 'Ivo' },
    ];
    const queries = [{}, { who: 2 }, { open: true }, { resets: true }, { before: 5, after: 1 }, { limit: 2 }];
    const [sql, memory] = [started().campaign, newCampaign()].map((campaign) => {
      for (const [index, step] of steps.entries()) campaign.submit(step, { request: `r${index}` });
      const { ledger } = campaign;
      const found = [
        ...queries.map((query) => ledger.entries(query)),
        [ledger.entry(3), ledger.entryFor('r4')],
      ];
      return {
        head: ledger.head(),
        found: found.map((entries) => entries.map(({ at: _, ...entry }) => entry)),
      };
    });
    expect(sql).toEqual(memory);
    expect(sql.found.filter((entries) => entries.length === 0)).toEqual([]);
  });

  test('a transaction that throws keeps neither its entries nor what it set aside', () => {
    const { ledger, campaign } = started('Mara');
    ledger.setAside('links', ['old']);
    const work = () => {
      campaign.submit(add('Ivo'));
      ledger.setAside('links', ['new']);
      campaign.submit(add('Ivo'));
    };
    expect(() => ledger.transaction(work)).toThrow('Ivo');
    expect([ledger.head().seq, ledger.entry(2), ledger.aside('links')]).toEqual([1, undefined, ['old']]);
  });

  test('a row’s checksum is zlib’s CRC-32, and a row that fails it is reported as damage', () => {
    const { ledger, campaign, database } = started('Märá 🎲', 'Ivo');
    const rows = database().all('SELECT body, checksum FROM entries');
    expect(rows.map(({ checksum }) => checksum)).toEqual(rows.map(({ body }) => crc32(body)));
    database().exec(`UPDATE entries SET body = replace(body, 'Ivo', 'Eva')`);
    expect(() => campaign.log()).toThrow('abbey.scarbook is damaged');
    expect(ledger.backupFault.message).toBe(BACKUP_FAILED.damaged);
  });

  test('a lock is told from other faults, and leaves no transaction open', () => {
    const { ledger, campaign, database } = started('Mara');
    const other = database();
    other.exec('BEGIN IMMEDIATE');
    expect(() => campaign.submit(add('Ivo'))).toThrow(expect.toSatisfy(isLocked));
    other.exec('ROLLBACK');
    campaign.submit(add('Ivo'));
    expect(ledger.head().seq).toBe(2);
  });

  test('a file that a newer scarbook migrates while it is open is not written to', () => {
    const { campaign, database } = started('Mara');
    database().exec(`PRAGMA campaign.user_version = ${FORMAT + 1}`);
    expect(() => campaign.submit(add('Ivo'))).toThrow('saved by a newer scarbook');
    expect(verify(database()).seq).toBe(1);
  });

  test('backups are made as the log grows, and the last five are kept', () => {
    const { ledger } = started(...Array.from({ length: 75 }, (_, at) => `Hero ${at}`));
    expect(listBackups(disk, ledger.path).map((backup) => contentsOf(disk, backup).head.seq)).toEqual([
      71, 61, 51, 41, 31,
    ]);
  });

  test('a restore keeps the keys and what it replaces, and never gives an id again', () => {
    const { ledger, campaign } = started('Mara', 'Ivo');
    ledger.setAside('links', ['key']);
    const restore = (number) => applyRestore(disk, ledger.path, planRestore(disk, ledger.path, number));
    const { lost, kept } = restore(1);
    campaign.submit(add('Odo'));
    expect([lost.entries, kept.kind, campaign.character('Odo').id, ledger.aside('links')]).toEqual([
      1,
      'replaced',
      3,
      ['key'],
    ]);
    restore(kept.number);
    expect(Object.keys(campaign.status())).toEqual(['Mara', 'Ivo']);
  });

  test('a damaged campaign is put among the backups by a restore', () => {
    const { ledger, campaign } = started('Mara', 'Ivo');
    withSqlite(disk, ledger.path, (sqlite) => sqlite.exec('UPDATE head SET checksum = 0'));
    ledger.close();
    const { present, kept } = applyRestore(disk, ledger.path, planRestore(disk, ledger.path, 1));
    expect([present, disk.exists(kept.file), Object.keys(campaign.status())]).toEqual([
      'unreadable',
      true,
      ['Mara'],
    ]);
  });

  test('a saved file holds the whole log and no trace of a key', () => {
    const { ledger, campaign } = started('Mara', 'Ivo');
    ledger.setAside('links', ['sesame']);
    const bytes = savedFile(disk, ledger.path);
    expect(Buffer.from(bytes).includes('sesame')).toBe(false);
    const entries = withIncoming(disk, 'abbey.scarbook', bytes, (incoming) => incoming.entries);
    expect(entries).toEqual(campaign.log().map(({ undone: _, ...entry }) => entry));
  });
});
