import { crc32 } from 'node:zlib';
import Libsql from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { Database } from '../../src/api/ledger/database.ts';
import { isLocked } from '../../src/api/ledger/fault.ts';
import { FORMAT, migrate, versionOf } from '../../src/api/ledger/format.ts';
import { SqlLedger } from '../../src/api/ledger/ledger.ts';
import { verify } from '../../src/api/ledger/rows.ts';
import { builtIn, Campaign, newCampaign } from '../../src/browser.ts';

/** Not the Node host's: it has no file, keeps no statements, and gives blobs as sqlite-wasm does. */
function memoryDriver() {
  const connection = new Libsql(':memory:');
  onTestFinished(() => void connection.close());
  connection.exec(`ATTACH ':memory:' AS campaign`);
  const asBytes = ([name, value]) => [name, value instanceof ArrayBuffer ? new Uint8Array(value) : value];
  return {
    exec: (sql) => connection.exec(sql),
    run: (sql, values) => connection.prepare(sql).run(values),
    all: (sql, values) =>
      connection
        .prepare(sql)
        .all(values)
        .map((row) => Object.fromEntries(Object.entries(row).map(asBytes))),
    inTransaction: () => connection.inTransaction,
    close: () => connection.close(),
  };
}

class DriverLedger extends SqlLedger {
  driver = memoryDriver();
  database;
  damaged = 0;

  open() {
    return this.database;
  }

  create() {
    this.database = new Database('abbey', this.driver);
    migrate(this.database);
    return this.database;
  }

  onDamage() {
    this.damaged++;
  }
}

const add = (name) => ({ do: 'add', name, retirement: { luck: 10 } });

function started(...names) {
  const ledger = new DriverLedger();
  const campaign = new Campaign(builtIn, ledger);
  for (const name of names) campaign.submit(add(name));
  return { ledger, campaign };
}

test('the database is made by the first step that succeeds', () => {
  const { ledger, campaign } = started();
  expect(() => campaign.undo()).toThrow();
  expect([campaign.log(), ledger.aside('links'), ledger.database]).toEqual([[], undefined, undefined]);
  campaign.submit(add('Mara'));
  expect([versionOf(ledger.database), verify(ledger.database).seq]).toEqual([FORMAT, 1]);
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
  const { ledger, campaign } = started('Märá 🎲', 'Ivo');
  const rows = ledger.database.all('SELECT body, checksum FROM entries');
  expect(rows.map(({ checksum }) => checksum)).toEqual(rows.map(({ body }) => crc32(body)));
  ledger.database.exec(`UPDATE entries SET body = replace(body, 'Ivo', 'Eva')`);
  expect(() => campaign.log()).toThrow('abbey is damaged');
  expect(ledger.damaged).toBe(1);
});

test('a driver’s error is put into words by its code', () => {
  const { ledger, campaign } = started('Mara');
  ledger.driver.run = () => {
    throw Object.assign(new Error('database is locked'), { code: 'SQLITE_BUSY' });
  };
  expect(() => campaign.submit(add('Ivo'))).toThrow(expect.toSatisfy(isLocked));
  expect([ledger.driver.inTransaction(), ledger.head().seq]).toEqual([false, 1]);
});
