import { randomUUID } from 'node:crypto';
import {
  existsSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GmKeys } from '../../src/hosts/node/server/keys.ts';
import { listBackups } from '../../src/hosts/node/store/index.ts';
import { cutShort, damage, lock, minutesPass } from '../store/scratch.ts';
import { scratchCli } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { send } from './client.mjs';
import { openTable } from './table.ts';

const CAST = ['Mara', 'Ivo', 'Wight'];
const names = ({ characters }) => characters.map(({ name }) => name);
const restoring = (number, lost) => ({ request: randomUUID(), number, lost });

/** A table, with the calls that reach its other campaigns. */
async function openFolder() {
  const table = await openTable();
  const call = (method, path, body?, headers?) =>
    send(`${table.home}/api/campaigns${path}`, { key: table.key, method, body, headers });
  return {
    ...table,
    call,
    list: async () => (await call('GET', '')).json,
    start: async (title) =>
      (await call('POST', '', { request: randomUUID(), steps: [{ do: 'campaign', title }] })).json.id,
    /** As `npm start` does, with no campaign named. */
    startAgain: () => table.restart({ file: undefined }),
  };
}

describe('a restore', () => {
  test('says what it will lose, reaches open pages, counts once, and brings no revoked key back', async () => {
    const { home, ok, play, link, follow } = await openTable();
    const [ada, ben] = [await link('ada', [1]), await link('ben', [2])];
    for (let day = 0; day < 7; day++) await play({ do: 'end-day' });
    await ok('DELETE', '/sharing/links/ben');
    const { views } = await follow(`${home}/api/player/live`, ada.key);
    const plan = await ok('GET', '/backups/1');
    expect(plan).toMatchObject({ lost: 7, loss: 'The campaign will lose 7 entries, ending with these:' });
    expect(plan.lostSteps).toHaveLength(5);

    const body = restoring(1, 7);
    const report = await ok('POST', '/restore', body);
    expect(report).toMatchObject({
      loss: expect.stringContaining('lost 7 entries'),
      lostSteps: plan.lostSteps,
    });
    await expect.poll(() => views.map(({ day }) => day)).toEqual([8, 1]);
    await play({ do: 'end-day' });
    expect(await ok('POST', '/restore', body)).toEqual(report);
    expect((await ok('GET', '/table')).day).toBe(2);
    expect((await send(`${home}/api/player/view`, { key: ben.key })).status).toBe(401);
  });

  test('is refused if another device has played since the GM was told what it would lose', async () => {
    const { gm, ok, play } = await openTable();
    const { lost } = await ok('GET', '/backups/1');
    await play({ do: 'end-day' });
    expect((await gm('POST', '/restore', restoring(1, lost))).json.error.message).toMatch(
      /changed meanwhile/,
    );
    expect((await ok('GET', '/table')).day).toBe(2);
  });

  test('on the command line reaches the open table, which plays on from it', async () => {
    const { home, api, key, file, play, follow } = await openTable();
    await play({ do: 'remove', who: 'Ivo' });
    const { views } = await follow(`${home}${api}/live`, key);
    await scratchCli().ok(['restore', '1', '--campaign', file]);
    await expect.poll(() => names(views.at(-1))).toEqual(CAST);
    expect((await play({ do: 'end-day' })).table).toMatchObject({ seq: 2, day: 2 });
  });

  test.skipIf(!existsSync('/proc/self/fd'))('closes a damaged file before it is renamed', async () => {
    const { folder, file, gm, ok } = await openTable();
    writeFileSync(file, Buffer.alloc(8192, 7));
    expect((await gm('GET', '/table')).status).toBe(507);
    await ok('POST', '/restore', restoring(1, null));
    // A handle follows its file, so one that was open at the rename would lead among the backups.
    const held = readdirSync('/proc/self/fd')
      .map((fd) => `/proc/self/fd/${fd}`)
      .filter((link) => existsSync(link) && readlinkSync(link).startsWith(folder));
    expect(held).toEqual([]);
    expect(names(await ok('GET', '/table'))).toEqual(CAST);
  });
});

describe.each([
  ['cut short', cutShort, 'is damaged'],
  ['emptied', (file) => writeFileSync(file, ''), 'is damaged'],
  ['deleted', rmSync, 'moved or deleted'],
  ['renamed to another kind', (file) => renameSync(file, `${file}.old`), 'moved or deleted'],
])('a campaign that is %s', (_, harm, fault) => {
  test.each(['open', 'closed'])('while %s offers its backups, and holds up no other', async (when) => {
    const { id, file, gm, ok, stop, startAgain, list, start, call } = await openFolder();
    if (when === 'closed') await stop();
    harm(file);
    if (when === 'closed') await startAgain();

    expect(await list()).toMatchObject({
      opened: id,
      campaigns: [{ title: 'The Sunken Abbey', fault: expect.stringContaining(fault) }],
    });
    const { status, json } = await gm('GET', '/table');
    expect([status, json.error.message]).toEqual([507, expect.not.stringContaining('scarbook restore')]);
    const second = await start('Second');
    expect([second === id, (await call('GET', `/${second}/table`)).json.title]).toEqual([false, 'Second']);

    const [lost, loss] = harm === cutShort ? [0, 'No step was lost'] : [null, 'cannot tell'];
    expect((await ok('POST', '/restore', restoring(1, lost))).loss).toContain(loss);
    expect(names(await ok('GET', '/table'))).toEqual(CAST);
  });
});

test('a deleted campaign’s name is not given to a new one', async () => {
  const { folder, start, call, startAgain } = await openFolder();
  const old = await start('Second');
  rmSync(join(folder, 'second.scarbook'));
  await startAgain();
  expect(await start('Second')).not.toBe(old);
  expect((await call('POST', `/${old}/restore`, restoring(1, null))).status).toBe(200);
});

test.each(['open', 'closed'])(
  'a campaign that is renamed while %s is listed once, with its backups',
  async (when) => {
    const { folder, file, list, call, startAgain } = await openFolder();
    const renamed = join(folder, 'abbey.scarbook');
    renameSync(file, renamed);
    if (when === 'closed') await startAgain();
    const started = (await list()).campaigns.filter(({ started }) => started);
    expect(started).toMatchObject([{ file: renamed, characters: 3 }]);
    expect((await call('GET', `/${started[0].id}/backups`)).json.backups).toHaveLength(1);
  },
);

test('damage that only the players’ pages meet is shown to the GM, through steps and a restart', async () => {
  const { home, api, key, file, ok, play, link, follow, restart } = await openTable();
  const ada = await link('ada', [1]);
  const noted = (notes) => ({ do: 'note', who: 'Ivo', notes });
  await play({ do: 'gain-trauma', who: 'Mara', points: 1 }, noted('an old page '.repeat(700)));
  for (const notes of ['short', 'shorter', 'shortest']) await play(noted(notes));
  await restart();
  damage(file, 'an old page');
  await restart();
  const { views } = await follow(`${home}${api}/live`, key);
  expect(views[0].backupFault).toBeNull();

  expect((await send(`${home}/api/player/view`, { key: ada.key })).status).toBe(503);
  await expect.poll(() => views.at(-1).backupFault).toMatch(/damaged.*players’ pages/);
  for (const notes of ['one', 'two'])
    expect((await play({ do: 'note', who: 'Mara', notes })).table.backupFault).toMatch(/damaged/);
  await restart();
  expect((await ok('GET', '/table')).backupFault).toMatch(/damaged/);

  await ok('POST', '/restore', restoring(1, (await ok('GET', '/backups/1')).lost));
  expect((await ok('GET', '/table')).backupFault).toBeNull();
  expect((await send(`${home}/api/player/view`, { key: ada.key })).status).toBe(200);
});

describe.each(['reading', 'IMMEDIATE', 'EXCLUSIVE'])('another program’s lock (%s)', (kind) => {
  test('holds up only that campaign’s steps, which say why and land once when it ends', async () => {
    const { home, id, api, key, file, play, call, start, follow } = await openFolder();
    const second = await start('Second');
    const { views } = await follow(`${home}${api}/live`, key);
    const body = () => ({ request: randomUUID(), steps: [{ do: 'end-day' }] });

    const letGo = lock(file, kind);
    const refused = await call('POST', `/${id}/steps`, body());
    expect([refused.status, refused.json.error.message]).toEqual([
      423,
      expect.stringContaining('Another program has'),
    ]);
    const waiting = play({ do: 'end-day' });
    const others = [
      send(home),
      call('GET', ''),
      call('GET', `/${id}/backups`),
      call('POST', `/${second}/steps`, body()),
    ];
    expect((await Promise.all(others)).map(({ status }) => status)).toEqual([200, 200, 200, 200]);

    letGo();
    expect((await waiting).table).toMatchObject({ seq: 2, backupFault: null });
    await expect.poll(() => views.map(({ seq }) => seq)).toEqual([1, 2]);
  });

  test('refuses a restore without leaving a backup behind', async () => {
    const { id, file, ok, call } = await openFolder();
    const letGo = lock(file, kind);
    expect((await call('POST', `/${id}/restore`, restoring(1, 0))).status).toBe(423);
    letGo();
    expect((await ok('GET', '/backups')).backups).toHaveLength(1);
  });
});

test('a campaign that is started again while its file is locked is started once', async () => {
  const { folder, call, list } = await openFolder();
  const body = { request: randomUUID(), steps: [{ do: 'campaign', title: 'Second' }] };
  const { id } = (await call('POST', '', body)).json;
  const letGo = lock(join(folder, 'second.scarbook'), 'EXCLUSIVE');
  expect((await call('POST', '', body)).status).toBe(423);
  letGo();
  expect((await call('POST', '', body)).json).toEqual({ id });
  expect((await list()).campaigns).toHaveLength(2);
});

test('a new campaign is refused in the same words as a step', async () => {
  const { call, gm } = await openFolder();
  const body = { request: randomUUID(), steps: [{ do: 'add', name: 'Odo', trauma: { will: 'much' } }] };
  const [asStep, asStart] = [await gm('POST', '/steps', body), await call('POST', '', body)];
  expect([asStart.status, asStart.json]).toEqual([400, asStep.json]);
});

describe('the campaign that opens', () => {
  const anHourOld = (file) => utimesSync(file, new Date(), new Date(Date.now() - 3_600_000));

  test('is the last one played, unless the server is given one', async () => {
    const { id, folder, file, play, list, start, startAgain, restart } = await openFolder();
    anHourOld(file);
    const own = await start('My own');
    writeFileSync(join(folder, 'stray.scarbook'), 'never a campaign');
    expect((await startAgain()).file).toBe(join(folder, 'my-own.scarbook'));
    expect((await list()).opened).toBe(own);
    await restart();
    expect((await list()).opened).toBe(id);

    await startAgain();
    anHourOld(join(folder, 'my-own.scarbook'));
    await play({ do: 'end-day' });
    expect((await list()).opened).toBe(id);
  });

  test.each([
    ['sound', () => {}],
    ['deleted', rmSync],
  ])('is never an archived one (%s), until that is brought back', async (_, harm) => {
    const { id, file, list, call, startAgain } = await openFolder();
    harm(file);
    await call('PUT', `/${id}/archived`, { archived: true });
    await startAgain();
    const { opened, campaigns } = await list();
    expect(campaigns).toMatchObject([{ id, archived: true }]);
    expect((await call('GET', `/${opened}/table`)).json.seq).toBe(0);
    expect((await call('PUT', `/${id}/archived`, { archived: false })).json.opened).toBe(id);
  });
});

test('a ticket that no browser used runs out', () => {
  const keys = new GmKeys(scratchFolder());
  const [soon, late] = [keys.issueTicket(), keys.issueTicket()];
  minutesPass(1);
  expect(keys.redeem(soon)).toBe(true);
  minutesPass(2);
  expect(keys.redeem(late)).toBe(false);
});

test('a server that stops backs up the steps since the last backup, and makes no second copy of them', async () => {
  const { file, play, restart } = await openTable();
  await play({ do: 'end-day' });
  await restart();
  await restart();
  expect(listBackups(file).map(({ entries }) => entries)).toEqual([2, 1]);
});
