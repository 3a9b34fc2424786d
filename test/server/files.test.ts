import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchCli } from '../support/cli.ts';
import { send } from './client.mjs';
import { openTable } from './table.ts';

const names = ({ characters }) => characters.map(({ name }) => name);

test('a preview changes nothing, and its steps are one entry with one undo', async () => {
  const { ok, play } = await openTable();
  const preview = await ok('POST', '/import', 'name;luck\nOdo;9\nMara;12\n');
  expect(preview.lines).toHaveLength(2);
  expect((await ok('GET', '/table')).seq).toBe(1);
  expect(names((await play(...preview.steps)).table)).toEqual(['Mara', 'Ivo', 'Wight', 'Odo', 'Mara 2']);
  expect(names((await play({ do: 'undo' })).table)).toHaveLength(3);
});

test('a file that cannot be read says where and why', async () => {
  const { gm } = await openTable();
  const fault = async (body) => (await gm('POST', '/import', body)).json.error.message;
  expect(await fault('name,luck\nOdo,9\nSefa,lots\n')).toMatch(/^Line 3: .*Sefa/);
});

test('an exported campaign holds no key, and imports once as a new one', async () => {
  const { home, id, key, ok, play, link } = await openTable();
  const ada = await link('ada', [1]);
  // Past the limit on other bodies.
  for (let note = 0; note < 40; note++)
    await play({ do: 'note', who: 'Ivo', notes: `${note}`.padEnd(20_000, '.') });
  const { text } = await ok('GET', '/export/campaign');
  expect(text.length).toBeGreaterThan(2_000_000);
  for (const secret of [key, ada.key.split('.')[1]]) expect(text).not.toContain(secret);
  expect(await ok('POST', '/import', text)).toMatchObject({ steps: null, lines: ['Mara', 'Ivo', 'Wight'] });

  const bring = async () =>
    (await send(`${home}/api/import?request=a`, { key, method: 'POST', body: text })).json.id;
  const copy = await bring();
  expect(copy).not.toBe(id);
  expect(await bring()).toBe(copy);
  expect((await send(`${home}/api/campaigns/${copy}/export/campaign`, { key })).json.text).toBe(text);
});

test('a restore reaches open pages, counts once, and brings no revoked key back', async () => {
  const { home, gm, ok, play, link, follow } = await openTable();
  const [ada, ben] = [await link('ada', [1]), await link('ben', [2])];
  for (let day = 0; day < 12; day++) await play({ do: 'end-day' });
  await ok('DELETE', '/sharing/links/ben');
  const { views } = await follow(`${home}/api/player/live`, ada.key);
  const { backups } = await ok('GET', '/backups');
  const body = { number: backups[0].number, newest: backups[0].number };

  expect((await ok('POST', '/restore', body)).backups[0].entries).toBe(13);
  await expect.poll(() => views.map(({ day }) => day)).toEqual([13, backups[0].entries]);
  expect((await gm('POST', '/restore', body)).json.error.message).toMatch(/backups have changed/);
  expect((await send(`${home}/api/player/view`, { key: ben.key })).status).toBe(401);
});

test('a campaign that is damaged while open can be restored, and does not stop a new one', async () => {
  const { home, key, file, gm, ok } = await openTable();
  writeFileSync(file, Buffer.alloc(8192, 7));
  expect((await gm('GET', '/table')).status).toBe(507);
  const body = { request: 'new', steps: [{ do: 'campaign', title: 'Second' }] };
  expect((await send(`${home}/api/campaigns`, { key, method: 'POST', body })).status).toBe(200);
  await ok('POST', '/restore', { number: 1, newest: 1 });
  expect(names(await ok('GET', '/table'))).toEqual(['Mara', 'Ivo', 'Wight']);
});

test('a restore on the command line reaches the open table, which plays on from it', async () => {
  const { home, api, key, file, play, follow } = await openTable();
  await play({ do: 'remove', who: 'Ivo' });
  const { views } = await follow(`${home}${api}/live`, key);
  await scratchCli().ok(['restore', '1', '--campaign', file]);
  await expect.poll(() => names(views.at(-1))).toEqual(['Mara', 'Ivo', 'Wight']);
  expect((await play({ do: 'end-day' })).table).toMatchObject({ seq: 2, day: 2 });
});

test('a second campaign that is deleted while open can be restored', async () => {
  const { home, key, folder } = await openTable();
  const post = (path, body) => send(`${home}/api/campaigns${path}`, { key, method: 'POST', body });
  const { id } = (await post('', { request: 'new', steps: [{ do: 'campaign', title: 'Second' }] })).json;
  rmSync(join(folder, 'second.scarbook'));
  expect((await post(`/${id}/restore`, { number: 1, newest: 1 })).status).toBe(200);
  expect((await send(`${home}/api/campaigns/${id}/table`, { key })).json.title).toBe('Second');
});
