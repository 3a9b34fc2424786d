import { copyFileSync, existsSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { describeBackup } from '../../src/api/backups/describe.ts';
import { missingCampaigns } from '../../src/api/store/renamed.ts';
import { planRestore } from '../../src/api/store/restore-plan.ts';
import { DISK } from '../../src/hosts/node/store/disk.ts';
import { backupFolder, listBackups, restoreBackup } from '../../src/hosts/node/store/index.ts';
import { builtIn } from '../../src/index.ts';
import { scratchCli } from '../support/cli.ts';
import { add, cutShort, damage, minutesPass, names, open, started, zeroPage } from './scratch.ts';

const note = (notes) => ({ do: 'note', who: 'Mara', notes });

test('backups of the same minute are told apart by their last step, and a damaged one by that', () => {
  const { campaign, file, path } = started('Mara');
  for (const step of [add('Odo'), { do: 'end-day' }, { do: 'kill', who: 'Odo' }]) {
    campaign.submit(step);
    file.backUp();
  }
  file.backUp();
  writeFileSync(listBackups(path)[3].file, 'torn');
  expect(
    listBackups(path).map((backup) => describeBackup(backup, { rules: builtIn, language: 'en', disk: DISK })),
  ).toMatchObject([
    { last: { title: 'Kill (Odo)' }, about: 'session 1, day 2 · 4 entries · automatic' },
    { last: { title: 'End the day' } },
    { last: { title: expect.stringMatching(/^Add.*\(Odo\)/) } },
    { last: null, about: expect.stringContaining('damaged') },
  ]);
});

describe('a restore does what its plan said', () => {
  test.each([
    ['sound', () => {}, { present: 'sound', lost: { entries: 3 }, keepsLinks: true }],
    [
      'damaged in an old entry',
      (path) => damage(path, 'an old note'),
      { present: 'unreadable', lost: { entries: 3 }, keepsLinks: true },
    ],
    ['cut short', cutShort, { present: 'unreadable', lost: { entries: 3 }, keepsLinks: true }],
    [
      'cut to its header',
      (path) => truncateSync(path, 100),
      { present: 'unreadable', lost: null, keepsLinks: false },
    ],
    ['deleted', rmSync, { present: 'missing', lost: null, keepsLinks: false }],
  ])('to a file that is %s', (_, harm, expected) => {
    const { campaign, file, path } = started('Mara');
    for (const text of ['an old note', 'a newer one', 'the newest']) campaign.submit(note(text));
    file.setAside('links', ['Ada']);
    file.close();
    harm(path);

    const plan = planRestore(DISK, path, 1);
    expect(plan).toMatchObject(expected);
    const { kept, ...done } = restoreBackup(path, 1);
    expect(done).toEqual(plan);
    expect(file.aside('links') !== undefined).toBe(plan.keepsLinks);
    expect(kept?.kind).toBe({ sound: 'replaced', unreadable: 'unreadable' }[plan.present]);
  });

  test('and counts the loss from where two logs part, not by their lengths', () => {
    const { campaign, path } = started('Mara', 'Odo', 'Wren');
    const { kept } = restoreBackup(path, 1);
    expect(planRestore(DISK, path, kept.number).lost).toEqual({ entries: 0, latest: [] });
    campaign.submit(add('Sefa'));
    expect(restoreBackup(path, kept.number).lost).toMatchObject({
      entries: 1,
      latest: [{ steps: [{ name: 'Sefa' }] }],
    });
  });
});

describe('a failed backup', () => {
  test('is reported through later steps and a restart, until a restore', () => {
    const { campaign, file, path } = started('Mara');
    for (const text of ['an old note', ...'abcdefg']) campaign.submit(note(text.padEnd(1000, '.')));
    file.close();
    zeroPage(path, 'an old note');
    minutesPass(11);
    for (const text of ['one', 'two', 'three']) {
      campaign.submit(note(text));
      expect([file, open(path).file].map(({ backupFault }) => backupFault?.message.en)).toEqual(
        Array(2).fill(expect.stringContaining('is damaged')),
      );
    }
    restoreBackup(path, 1);
    expect(file.backupFault).toBeUndefined();
  });

  test('is reported after a restart when the folder is at fault, until one succeeds', () => {
    const { campaign, file, path } = started('Mara');
    rmSync(backupFolder(path), { recursive: true });
    writeFileSync(backupFolder(path), 'in the way');
    campaign.submit(add('Odo'));
    const later = open(path).file;
    expect(later.backupFault.message.en).toContain('no backup could be made');
    rmSync(backupFolder(path));
    later.backUp();
    expect([later.backupFault, file.backupFault]).toEqual([undefined, undefined]);
  });
});

describe('a renamed campaign', () => {
  test('takes its own backups along, and no other’s', () => {
    const { file, path } = started('Mara', 'Odo');
    file.close();
    const [renamed, stranger] = ['renamed', 'stranger'].map((name) =>
      join(dirname(path), `${name}.scarbook`),
    );
    copyFileSync(started('Wren').path, stranger);
    renameSync(path, renamed);
    expect([listBackups(stranger), missingCampaigns(DISK, dirname(path))]).toEqual([[], [path]]);
    expect([listBackups(renamed).length, missingCampaigns(DISK, dirname(path))]).toEqual([1, []]);
    restoreBackup(renamed, 1);
    expect(names(open(renamed))).toEqual(['Mara']);
  });

  test('is not a stale copy of one that was deleted, whose backups would rotate away', () => {
    const { campaign, file, path } = started('Mara', 'Odo');
    const stale = join(dirname(path), 'stale.scarbook');
    copyFileSync(path, stale);
    for (const text of 'abcdefghijkl') campaign.submit(note(text));
    file.close();
    rmSync(path);
    expect([listBackups(stale), missingCampaigns(DISK, dirname(path))]).toEqual([[], [path]]);
  });

  test('is not a copy, which leaves them where they are', () => {
    const { path } = started('Mara');
    copyFileSync(path, `${path}.copy`);
    expect([listBackups(`${path}.copy`).length, listBackups(path).length]).toEqual([0, 1]);
  });
});

test('the command line points to a missing campaign’s backups, and says what a restore lost', async () => {
  const cli = scratchCli();
  const campaign = open(cli.campaign);
  for (const step of [add('Mara'), { do: 'kill', who: 'Mara' }]) campaign.submit(step);
  campaign.file.close();
  expect(await cli.ok('restore 1')).toMatch(
    /lost one entry:\n {2}Kill \(Mara\) · .*\n.*you can return to it/,
  );

  rmSync(cli.campaign);
  expect((await cli.run('status')).err).toMatch(/moved or deleted.*scarbook restore/);
  cli.write('torn.scarbook', 'renamed and damaged');
  expect(await cli.ok('restore --campaign torn.scarbook')).toContain(
    `${cli.campaign} is missing, and has backups`,
  );
  expect(await cli.ok('restore 2')).toMatch(
    /Kill \(Mara\).*\n.*cannot tell.*missing.*\n.*must be made again/,
  );
  expect(existsSync(cli.campaign)).toBe(true);
});
