import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { listBackups, restoreBackup } from '../../src/hosts/node/store/index.ts';
import { MAIN, ROOT, scratchCli } from '../support/cli.ts';
import { names, open, started } from './scratch.ts';

/** Its clock races, so that every step is followed by a backup. It prints each step's id once that is confirmed. */
const WRITER = `
  import { writeSync } from 'node:fs';
  import { openCampaign } from '${pathToFileURL(join(ROOT, 'dist/index.js'))}';
  const campaign = openCampaign(process.argv[1]);
  Date.now = () => 4e12;
  for (let step = 0; ; step++) {
    const request = process.pid + '.' + step;
    campaign.submit({ do: 'note', who: 'Mara', notes: request }, { request });
    writeSync(1, request + ' ');
    await new Promise((resume) => setTimeout(resume, 2));
  }`;

test('writers that race and are killed lose no step, and leave only whole backups', async () => {
  const { file, path } = started('Mara');
  let confirmed = '';
  const writeUntilKilled = async (delay) => {
    const child = spawn(process.execPath, ['--input-type=module', '-e', WRITER, path], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    child.stdout.on('data', (text) => (confirmed += text));
    child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), delay));
    expect(await once(child, 'close')).toEqual([null, 'SIGKILL']);
  };
  for (let round = 0; round < 3; round++)
    await Promise.all([13, 47, 90].map((delay) => writeUntilKilled(delay + 11 * round)));

  expect(
    confirmed
      .trim()
      .split(' ')
      .filter((request) => !file.entryFor(request)),
  ).toEqual([]);
  const backups = listBackups(path);
  expect(new Set(backups.map(({ number }) => number)).size).toBe(backups.length);
  expect(backups.length).toBeGreaterThanOrEqual(5);
  for (const { number, entries } of backups) {
    restoreBackup(path, number);
    expect(open(path).log()).toHaveLength(entries);
  }
});

/** Runs a shell script that has mounts of its own, which end with it. `scarbook` prints its errors and exit code. */
function withOwnMounts(cli, script) {
  const prelude = 'set -e; scarbook() { "$NODE" "$MAIN" "$@" 2>&1 && echo "exit 0" || echo "exit $?"; }';
  return spawnSync('unshare', ['--map-root-user', '--mount', 'sh', '-c', `${prelude}\n${script}`], {
    cwd: cli.folder,
    env: { ...cli.environment, NODE: process.execPath, MAIN, SCARBOOK_HOME: join(cli.folder, 'disk') },
    encoding: 'utf8',
  });
}

function smallDisk(skip) {
  const cli = scratchCli();
  mkdirSync(join(cli.folder, 'disk'));
  for (const name of ['Mara', 'Odo', 'Wren']) cli.write(`${name}.csv`, `name,luck\n${name},9`);
  const mount = 'mount -t tmpfs -o size=512k tmpfs disk';
  skip(
    withOwnMounts(cli, mount).status !== 0,
    'this system does not let a test mount a small disk of its own',
  );
  return (script) => {
    const { stdout, stderr, status } = withOwnMounts(cli, `${mount}\n${script}\ncp disk/campaign.scarbook .`);
    expect([status, stderr]).toEqual([0, '']);
    return { runs: stdout.split(/(?<=^exit \d+)\n/m), saved: names(open(cli.campaign)) };
  };
}

test('a full disk is reported, the step is not shown as saved, and play resumes once there is room', ({
  skip,
}) => {
  const { runs, saved } = smallDisk(skip)(`
    scarbook import Mara.csv
    cat /dev/zero > disk/filler 2> /dev/null || true
    scarbook import Odo.csv
    scarbook restore 1
    scarbook export -o disk/export.json
    rm disk/filler
    test ! -e disk/export.json
    scarbook import Wren.csv`);
  for (const run of runs.slice(1, 4)) expect(run).toMatch(/disk is full.*\nexit 2$/);
  expect(runs[1]).not.toContain('Imported');
  expect(saved).toEqual(['Mara', 'Wren']);
});

test('a read-only campaign can be read, and a step on it is refused', ({ skip }) => {
  const { runs, saved } = smallDisk(skip)(`
    scarbook import Mara.csv
    mount -o remount,bind,ro disk
    scarbook export party
    scarbook import Odo.csv
    scarbook restore 1
    scarbook import Odo.csv --campaign disk/new.scarbook`);
  expect(runs[1]).toMatch(/Mara,9.*exit 0$/s);
  for (const run of runs.slice(2, 5)) expect(run).toMatch(/read-only, so nothing was saved.\nexit 2$/);
  expect(saved).toEqual(['Mara']);
});

test('a read-only campaign of format 1 can be read', ({ skip }) => {
  const { runs } = smallDisk(skip)(`
    cp '${join(ROOT, 'test/fixtures/format-1.scarbook')}' disk/campaign.scarbook
    mount -o remount,bind,ro disk
    scarbook log
    scarbook undo`);
  expect(runs[0]).toMatch(/Niccolò.*exit 0$/s);
  expect(runs[1]).toMatch(/read-only, so nothing was saved.\nexit 2$/);
});
