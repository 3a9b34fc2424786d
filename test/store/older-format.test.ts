import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeRestore } from '../../src/api/backups/describe.ts';
import { RESETS } from '../../src/api/ledger/format.ts';
import { withSqlite } from '../../src/api/store/sqlite.ts';
import { DISK } from '../../src/hosts/node/store/disk.ts';
import { backupFolder, FileFault, listBackups, restoreBackup } from '../../src/hosts/node/store/index.ts';
import { builtIn } from '../../src/index.ts';
import { add, fixture, formatOne, names, open, started } from './scratch.ts';

const FORMAT_1 = fixture('format-1.scarbook');
const CAST = ['Mara', 'Niccolò', 'Wight'];
const versionOf = (path) => readFileSync(path).readUInt32BE(60);

test('reading a file of format 1 changes nothing', () => {
  const campaign = formatOne();
  const { path } = campaign.file;
  expect([names(campaign), campaign.log().length]).toEqual([CAST, campaign.file.head().seq]);
  expect(readFileSync(path).equals(readFileSync(FORMAT_1))).toBe(true);
  expect(listBackups(path)).toEqual([]);
});

test('its first step makes it format 2, after a backup in format 1 that can be restored', () => {
  const campaign = formatOne();
  const { path } = campaign.file;
  campaign.submit(add('Odo'));
  const backup = listBackups(path).find(({ kind }) => kind === 'migration');
  expect([versionOf(backup.file), versionOf(path)]).toEqual([1, 2]);
  restoreBackup(path, backup.number);
  expect([names(campaign), versionOf(backup.file), versionOf(path)]).toEqual([CAST, 1, 2]);
});

test('a step that is refused, even after others in its transaction, leaves it as it was', () => {
  const campaign = formatOne();
  const { path } = campaign.file;
  const refused = () => campaign.submit({ do: 'kill', who: 'Nobody' });
  expect(refused).toThrow('Nobody');
  expect(() => campaign.file.transaction(() => [campaign.submit(add('Odo')), refused()])).toThrow('Nobody');
  campaign.file.transaction(() => {});
  expect(readFileSync(path).equals(readFileSync(FORMAT_1))).toBe(true);
  expect(listBackups(path)).toEqual([]);
});

test.each([
  ['its backup', (path) => writeFileSync(backupFolder(path), 'in the way')],
  [
    'the migration',
    (path) => withSqlite(DISK, path, (sqlite) => sqlite.exec('CREATE TABLE campaign.entries_that_reset (x)')),
  ],
])('it is not changed if %s fails', (_, hinder) => {
  const campaign = formatOne();
  const { path } = campaign.file;
  hinder(path);
  const bytes = readFileSync(path);
  expect(() => campaign.submit(add('Odo'))).toThrow(FileFault);
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test('the migration drops a half-entered roll, and makes the index that queries use', () => {
  const campaign = formatOne();
  const { path } = campaign.file;
  campaign.file.setAside('pending', { dice: [3] });
  campaign.submit(add('Odo'));
  expect(campaign.file.aside('pending')).toBeUndefined();
  const plan = withSqlite(DISK, path, (sqlite) =>
    sqlite.all(`EXPLAIN QUERY PLAN SELECT seq FROM entries WHERE ${RESETS}`),
  );
  expect(JSON.stringify(plan)).toContain('entries_that_reset');
});

test('a newer format is refused, and a restore over it says so and keeps it', () => {
  const { campaign, file, path } = started('Mara', 'Odo');
  withSqlite(DISK, path, (sqlite) => sqlite.exec('PRAGMA campaign.user_version = 3'));
  expect(() => campaign.submit(add('Wren'))).toThrow('newer scarbook');
  expect(() => open(path)).toThrow('newer scarbook');
  file.close();

  const bytes = readFileSync(path);
  const restored = restoreBackup(path, 1);
  const { loss, consequences } = describeRestore(restored, 'after', {
    rules: builtIn,
    language: 'en',
    disk: DISK,
  });
  expect(`${loss} ${consequences[0]}`).toMatch(/was from a newer scarbook.*Update scarbook to return/);
  expect([restored.kept.kind, readFileSync(restored.kept.file).equals(bytes)]).toEqual(['replaced', true]);
  expect(names(campaign)).toEqual(['Mara']);
});
