import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { listBackups, restoreBackup } from '../../src/store/index.ts';
import { add, names, open, scratchPath } from './scratch.ts';

const FORMAT_1 = new URL('../fixtures/format-1.scarbook', import.meta.url);
const CAST = ['Mara', 'Niccolò', 'Wight'];
const versionOf = (path) => readFileSync(path).readUInt32BE(60);

function formatOne() {
  const path = scratchPath();
  mkdirSync(dirname(path));
  copyFileSync(FORMAT_1, path);
  return { path, campaign: open(path) };
}

test('reading a file of format 1 changes nothing', () => {
  const { path, campaign } = formatOne();
  expect([names(campaign), campaign.log().length]).toEqual([CAST, campaign.file.head().seq]);
  expect(readFileSync(path).equals(readFileSync(FORMAT_1))).toBe(true);
  expect(listBackups(path)).toEqual([]);
});

test('its first step makes it format 2, after a backup in format 1 that can be restored', () => {
  const { path, campaign } = formatOne();
  campaign.submit(add('Odo'));
  const backup = listBackups(path).find(({ kind }) => kind === 'migration');
  expect([versionOf(backup.file), versionOf(path)]).toEqual([1, 2]);
  restoreBackup(path, backup.number);
  expect([names(campaign), versionOf(backup.file), versionOf(path)]).toEqual([CAST, 1, 2]);
});
