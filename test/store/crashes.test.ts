import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { Sqlite, withSqlite } from '../../src/api/store/sqlite.ts';
import { DISK } from '../../src/hosts/node/store/disk.ts';
import { backupFolder, listBackups, restoreBackup } from '../../src/hosts/node/store/index.ts';
import { ROOT } from '../support/cli.ts';
import { add, cutShort, names, open, started } from './scratch.ts';

/** Restores a backup, and is killed after the first statement that matches. A small cache makes it write early. */
const KILLED = `
  import { CampaignFile, restoreBackup } from '${pathToFileURL(join(ROOT, 'dist/hosts/node/store/index.js'))}';
  import { DISK } from '${pathToFileURL(join(ROOT, 'dist/hosts/node/store/disk.js'))}';
  import { Sqlite } from '${pathToFileURL(join(ROOT, 'dist/api/store/sqlite.js'))}';
  const [, path, number, fatal] = process.argv;
  for (const method of ['exec', 'run']) {
    const original = Sqlite.prototype[method];
    Sqlite.prototype[method] = function (sql, ...rest) {
      original.call(this, sql.startsWith('BEGIN') ? sql + '; PRAGMA campaign.cache_size = 1' : sql, ...rest);
      if (sql.includes(fatal)) process.kill(process.pid, 'SIGKILL');
    };
  }
  if (number) restoreBackup(path, Number(number));
  else new CampaignFile(path);`;

function killRestore(path, number, fatal) {
  const { signal } = spawnSync(process.execPath, ['--input-type=module', '-e', KILLED, path, number, fatal]);
  expect(signal).toBe('SIGKILL');
}

/** A campaign of 401 entries, in which a restore of its first 201 was killed half-way. */
function crashed(before = (_path) => {}) {
  const { campaign, file, path } = started('Mara');
  for (const _ of [1, 2])
    file.transaction(() => {
      for (let step = 0; step < 200; step++) campaign.submit({ do: 'note', who: 'Mara', notes: `${step}` });
    });
  file.close();
  before(path);
  killRestore(path, 2, 'INTO campaign."entries"');
  expect(existsSync(`${path}-journal`)).toBe(true);
  return path;
}

const kinds = (path) => listBackups(path).map(({ kind }) => kind);
const strays = (path) => readdirSync(backupFolder(path)).filter((name) => !name.endsWith('.scarbook'));

test('a restore that is killed is taken back whole, and leaves no working copy', () => {
  const path = crashed();
  expect(strays(path)).toEqual([]);
  expect(open(path).log()).toHaveLength(401);
  expect(kinds(path)).toEqual(['replaced', 'automatic', 'automatic', 'automatic']);
  expect(strays(path)).toEqual([]);
});

test('after that crash, a copy without its journal is called damaged', () => {
  const path = crashed();
  copyFileSync(path, `${path}.copy`);
  expect(() => open(`${path}.copy`).state).toThrow('is damaged');
});

test.each([
  ['ends early', 'DELETE FROM entries WHERE seq = 3'],
  ['is empty', 'DELETE FROM entries'],
  ['goes past it', 'INSERT INTO entries SELECT 4, NULL, 0, 0, body, checksum FROM entries WHERE seq = 3'],
])('a head whose log %s is damage', (_, sql) => {
  const { campaign, path } = started('Mara', 'Odo', 'Wren');
  withSqlite(DISK, path, (sqlite) => sqlite.exec(sql));
  expect(() => campaign.state).toThrow('is damaged');
  expect(() => open(path).submit(add('Sefa'))).toThrow('is damaged');
});

test('a sound campaign that is copied over a crashed one outlives the old journal, byte for byte', () => {
  const path = crashed();
  const sound = readFileSync(started('Odo', 'Wren').path);
  writeFileSync(path, sound);
  expect(names(open(path))).toEqual(['Odo', 'Wren']);
  expect(readFileSync(path).equals(sound)).toBe(true);
  expect(existsSync(`${path}-journal`)).toBe(false);
});

/** A crashed campaign, over which a copy of it has been put that went on to these steps. */
function overtaken(...steps) {
  const path = crashed((path) => copyFileSync(path, `${path}.later`));
  const later = open(`${path}.later`);
  for (const step of steps) later.submit(step);
  copyFileSync(later.file.path, path);
  return path;
}
const [UNDO, REDO] = [{ do: 'undo' }, { do: 'redo' }];

test('so does a later copy of the same campaign', () => {
  const path = overtaken(add('Odo'), UNDO, REDO, add('Wren'), UNDO);
  expect(open(path).file.head().seq).toBe(406);
  expect(readFileSync(path).equals(readFileSync(`${path}.later`))).toBe(true);
});

test.each([
  ['its mentions', 'DELETE FROM mentions WHERE seq = 402'],
  ['the mark of an undo', 'UPDATE entries SET undone = 0'],
])('a write whose rows are sound, but which lacks %s, does not stand', (_, sql) => {
  const path = overtaken(add('Odo'), UNDO);
  withSqlite(DISK, `${path}.later`, (sqlite) => sqlite.exec(sql));
  copyFileSync(`${path}.later`, path);
  open(path);
  expect(readFileSync(path).equals(readFileSync(`${path}.later`))).toBe(false);
});

test('a replay that is killed leaves the bytes that it found among the backups', () => {
  const path = crashed();
  const found = readFileSync(path);
  killRestore(path, '', 'BEGIN IMMEDIATE');
  expect(readFileSync(listBackups(path)[0].file).equals(found)).toBe(true);
});

test('bytes that the journal cannot mend are kept as they were found', () => {
  const path = crashed();
  const other = started('Odo');
  other.file.close();
  cutShort(other.path);
  copyFileSync(other.path, path);
  expect(() => open(path).log()).toThrow('is damaged');
  expect(readFileSync(listBackups(path)[0].file).equals(readFileSync(other.path))).toBe(true);
});

test('the working copy of a killed restore goes at the next, and a running one’s stays', () => {
  const { file, path } = started('Mara');
  file.close();
  cutShort(path);
  killRestore(path, 1, 'DELETE FROM aside');
  expect(strays(path)).toEqual([expect.stringMatching(/^restoring-/)]);
  for (const name of ['restoring-12ab-34cd', `restoring-${process.ppid}`])
    writeFileSync(join(backupFolder(path), name), '');
  restoreBackup(path, 1);
  expect(strays(path)).toEqual([`restoring-${process.ppid}`]);
});

test('a commit asks macOS to flush the drive itself', () => {
  const sqlite = new Sqlite(DISK, started('Mara').path);
  expect(['fullfsync', 'campaign.synchronous'].map((name) => sqlite.number(`PRAGMA ${name}`))).toEqual([
    1, 3,
  ]);
  sqlite.close();
});
