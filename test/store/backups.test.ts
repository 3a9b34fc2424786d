import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { backupFolder, listBackups, restoreBackup } from '../../src/hosts/node/store/index.ts';
import { format } from '../../src/language/message.ts';
import { add, damage, minutesPass, names, open, started } from './scratch.ts';

const note = (notes) => ({ do: 'note', who: 'Mara', notes: String(notes) });
const sizes = (path) => listBackups(path).map(({ entries }) => entries);
const DAY = 24 * 60;

describe('automatic backups', () => {
  test('come with the first step, and then by growth or by age', () => {
    const { campaign, path } = started('Mara');
    expect(names(open(listBackups(path)[0].file))).toEqual(['Mara']);
    for (let step = 0; step < 12; step++) campaign.submit(note(step));
    expect(sizes(path)).toEqual([11, 1]);
    minutesPass(11);
    campaign.submit(note('later'));
    expect(sizes(path)).toEqual([14, 11, 1]);
  });

  test('come with the close of a session', () => {
    const { campaign, path } = started('Mara', 'Odo');
    campaign.submit({ do: 'between-sessions' });
    campaign.submit(note('later'));
    expect(sizes(path)).toEqual([3, 1]);
  });

  test('grow rarer as the log grows', () => {
    const { campaign, file, path } = started('Mara');
    file.transaction(() => {
      for (let step = 1; step < 1000; step++) campaign.submit(note(step));
    });
    for (let step = 0; step < 40; step++) campaign.submit(note(step));
    expect(sizes(path)).toEqual([1000, 1]);
  });

  test('rotate: the last five, and the last of each of five earlier days', () => {
    const { campaign, path } = started('Mara');
    minutesPass(DAY - ((Date.now() / 60_000) % DAY));
    for (let day = 0; day < 8; day++) {
      minutesPass(DAY);
      for (let step = 0; step < 6; step++) {
        minutesPass(11);
        campaign.submit(note(step));
      }
    }
    expect(sizes(path)).toEqual([49, 48, 47, 46, 45, 43, 37, 31, 25, 19]);
    expect(readdirSync(backupFolder(path))).toHaveLength(10);
  });

  test('hold no trace of a key', () => {
    const { campaign, file, path } = started('Mara');
    for (let key = 0; key < 30; key++) file.setAside(`key ${key}`, 'SESAME '.repeat(key * 40 + 1));
    minutesPass(11);
    campaign.submit(note('later'));
    expect(sizes(path)).toEqual([2, 1]);
    expect(readFileSync(path).includes('SESAME')).toBe(true);
    expect(readFileSync(listBackups(path)[0].file).includes('SESAME')).toBe(false);
  });

  test('are never copies of a damaged file, and the step is still saved', () => {
    const { campaign, file, path } = started('Mara');
    for (const text of ['an old note', 'a newer one', 'the newest']) campaign.submit(note(text));
    file.close();
    damage(path, 'an old note');
    minutesPass(11);
    expect(campaign.submit(note('later')).entry.seq).toBe(5);
    expect(format(file.backupFault.message, 'en', file.backupFault.values)).toMatch(/file is damaged/);
    expect(sizes(path)).toEqual([1]);
  });

  test('that cannot be written do not fail the step, and resume when they can', () => {
    const { campaign, file, path } = started('Mara');
    rmSync(backupFolder(path), { recursive: true });
    writeFileSync(backupFolder(path), 'in the way');
    campaign.submit(add('Odo'));
    expect([names(open(path)), file.backupFault?.message.en]).toEqual([
      ['Mara', 'Odo'],
      expect.stringContaining('steps are saved'),
    ]);
    rmSync(backupFolder(path));
    campaign.submit(add('Wren'));
    expect([sizes(path), file.backupFault]).toEqual([[3], undefined]);
  });

  test('clear up after one that was killed half-way', () => {
    const { campaign, path } = started('Mara');
    for (const name of ['unfinished', 'unfinished-journal'])
      writeFileSync(join(backupFolder(path), name), 'half');
    minutesPass(11);
    campaign.submit(add('Odo'));
    expect([sizes(path), readdirSync(backupFolder(path)).length]).toEqual([[2, 1], 2]);
  });

  test('of a deleted campaign outlast those of a new one in its place', () => {
    const { campaign, file, path } = started('Old');
    file.close();
    rmSync(path);
    for (let step = 0; step < 8; step++) {
      minutesPass(11);
      campaign.submit(add(`New ${step}`));
    }
    expect(restoreBackup(path, 1).from.kind).toBe('earlier');
    expect(names(campaign)).toEqual(['Old']);
  });
});

describe('a restore', () => {
  test('is seen by whoever has the campaign open, and can itself be taken back', () => {
    const { campaign, path } = started('Mara', 'Odo');
    const log = campaign.log();
    const { kept } = restoreBackup(path, 1);
    expect([names(campaign), campaign.log({ who: 2 })]).toEqual([['Mara'], []]);
    restoreBackup(path, kept.number);
    expect(campaign.log()).toEqual(log);
  });

  test.each([
    ['sound', () => {}],
    ['damaged', (path) => damage(path, 'Odo')],
  ])('of a %s file keeps its keys, and never hands an id out twice', (_, harm) => {
    const { campaign, file, path } = started('Mara');
    file.setAside('keys', ['kept', 'revoked']);
    minutesPass(11);
    campaign.submit(note('backed up'));
    campaign.submit(add('Odo'));
    file.setAside('keys', ['kept']);
    harm(path);

    restoreBackup(path, 2);
    campaign.submit(add('Wren'));
    const reopened = open(path);
    expect(reopened.state.characters.map(({ id, name }) => [id, name])).toEqual([
      [1, 'Mara'],
      [3, 'Wren'],
    ]);
    expect(reopened.file.aside('keys')).toEqual(['kept']);
  });

  test('keeps an unreadable file byte for byte', () => {
    const { file, path } = started('Mara');
    file.close();
    writeFileSync(path, 'what is left of it');
    const { kept } = restoreBackup(path, 1);
    expect([kept.kind, readFileSync(kept.file, 'utf8')]).toEqual(['unreadable', 'what is left of it']);
    expect(names(open(path))).toEqual(['Mara']);
    expect(() => restoreBackup(path, kept.number)).toThrow('Backup 2');
  });

  test('mends a file whose keys are damaged, by dropping them', () => {
    const { file, path } = started('Mara');
    file.setAside('key', 'SESAME');
    file.close();
    damage(path, 'SESAME');
    expect(() => file.aside('key')).toThrow('damaged');
    restoreBackup(path, 1);
    expect(file.aside('key')).toBeUndefined();
  });

  test('from a damaged or unknown backup changes nothing', () => {
    const { path } = started('Mara', 'Odo');
    const bytes = readFileSync(path);
    damage(listBackups(path)[0].file, 'joins the campaign');
    expect(() => restoreBackup(path, 1)).toThrow(/Backup 1 .* is damaged/);
    expect(() => restoreBackup(path, 7)).toThrow('no backup number 7');
    expect(readFileSync(path).equals(bytes)).toBe(true);
    expect(readdirSync(backupFolder(path))).toHaveLength(1);
  });
});
