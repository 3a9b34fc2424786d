import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import fc from 'fast-check';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { backupFolder, FileFault, listBackups, restoreBackup } from '../../src/hosts/node/store/index.ts';
import { newCampaign } from '../../src/index.ts';
import { add, damage, names, open, scratchPath, started } from './scratch.ts';

test('looking, or a refused step, makes no file', () => {
  const path = scratchPath();
  const campaign = open(path);
  expect(campaign.log()).toEqual([]);
  expect(() => campaign.submit({ do: 'kill', who: 'Nobody' })).toThrow('Nobody');
  expect(existsSync(dirname(path))).toBe(false);
});

test.skipIf(process.platform === 'win32')('a campaign, its folder and its backups are private', () => {
  const { path } = started('Mara');
  const modes = [dirname(path), path, backupFolder(path), listBackups(path)[0].file].map(
    (each) => statSync(each).mode & 0o777,
  );
  expect(modes).toEqual([0o700, 0o600, 0o700, 0o600]);
});

test.skipIf(!existsSync('/proc/self/fd'))('closing releases the file', () => {
  const { campaign, file, path } = started('Mara');
  const held = () =>
    readdirSync('/proc/self/fd')
      .map((fd) => `/proc/self/fd/${fd}`)
      .filter((link) => existsSync(link) && readlinkSync(link).startsWith(dirname(path)));
  campaign.log();
  expect(held()).toHaveLength(1);
  file.close();
  expect(held()).toEqual([]);
});

test('the file answers every query as memory does', () => {
  const [saved, memory] = [started().campaign, newCampaign()];
  for (const campaign of [saved, memory]) {
    for (const step of [
      add('Mara'),
      add('Odo'),
      { do: 'kill', who: 'Odo' },
      { do: 'undo' },
      { do: 'kill', who: 'Mara' },
    ])
      campaign.submit(step);
  }
  const read = (campaign, query) => campaign.log(query).map(({ seq, undone }) => [seq, undone]);
  for (const query of [{}, { who: 2 }, { who: 2, limit: 1 }, { after: 1, before: 4 }, { limit: 2 }])
    expect(read(saved, query)).toEqual(read(memory, query));
  expect(read(saved, { open: true })).toEqual([[5, false]]);
});

test.each([
  ['deleted', (path) => rmSync(path)],
  ['moved away', (path) => renameSync(path, `${path}.moved`)],
])('a file that was %s while open is reported, and not started afresh', (_, lose) => {
  const { campaign, file, path } = started('Mara');
  lose(path);
  expect(() => campaign.submit(add('Odo'))).toThrow('moved or deleted');
  expect(() => file.setAside('key', 1)).toThrow('moved or deleted');
  expect(existsSync(path)).toBe(false);
  restoreBackup(path, 1);
  campaign.submit(add('Odo'));
  expect(names(open(path))).toEqual(['Mara', 'Odo']);
});

test('a step is not confirmed, nor written, if the file moves in the middle of it', () => {
  const { campaign, file, path } = started('Mara');
  const midway = () => {
    renameSync(path, `${path}.moved`);
    campaign.submit(add('Odo'));
  };
  expect(() => file.transaction(midway)).toThrow('moved or deleted');
  expect(names(open(`${path}.moved`))).toEqual(['Mara']);
});

test.each([
  ['overwritten', (path) => writeFileSync(path, 'shopping list')],
  ['cut short', (path) => truncateSync(path, 5000)],
  ['cut to nothing', (path) => truncateSync(path, 0)],
  ['left with invalid text', (path) => damage(path, 'Mara')],
])('a file that was %s is called damaged, and is left untouched', (_, harm) => {
  const { file, path } = started('Mara');
  file.close();
  harm(path);
  const bytes = readFileSync(path);
  expect(() => open(path).submit(add('Odo'))).toThrow('is damaged');
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test('any damaged byte gives the same campaign or a clear fault', () => {
  const { campaign, file, path } = started('Mara', 'Odo', 'Wren');
  const read = (each) => [each.state, each.log().map(({ undone: _, ...entry }) => entry)];
  const [expected, sound] = [read(campaign), readFileSync(path)];
  file.close();
  const used = [...sound.keys()].filter((at) => sound[at] !== 0);
  fc.assert(
    fc.property(fc.nat(used.length - 1), fc.integer({ min: 1, max: 255 }), (index, mask) => {
      const bytes = Buffer.from(sound);
      bytes[used[index]] ^= mask;
      writeFileSync(path, bytes);
      try {
        expect(read(campaign)).toEqual(expected);
      } catch (error) {
        if (!(error instanceof FileFault)) throw error;
      } finally {
        file.close();
      }
    }),
    { seed: 5, numRuns: 1500 },
  );
});

test('another program’s database is refused and left untouched', () => {
  const path = scratchPath();
  mkdirSync(dirname(path));
  const other = new Database(`${dirname(path)}/other.db`);
  other.exec('CREATE TABLE recipes (name TEXT)');
  other.close();
  renameSync(`${dirname(path)}/other.db`, path);
  const bytes = readFileSync(path);
  expect(() => open(path)).toThrow('another program’s database');
  expect(readFileSync(path).equals(bytes)).toBe(true);
});
