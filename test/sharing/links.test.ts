import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { networkAddresses } from '../../src/hosts/node/server/addresses.ts';
import { keyOf, send } from '../server/client.mjs';
import { openTable } from '../server/table.ts';

const CLOSED = { code: 'ECONNREFUSED' };

describe('the switch', () => {
  test('the network is listened on only while sharing is on', async () => {
    const { lan, share, link, follow } = await openTable();
    const { key } = await link('ada', [1]);
    await expect(send(lan)).rejects.toMatchObject(CLOSED);
    expect(await share(true)).toMatchObject({ on: true, origins: [lan] });
    const stream = await follow(`${lan}/api/player/live`, key);
    expect(await share(false)).toMatchObject({ on: false, origins: [] });
    await stream.ended;
    await expect(send(lan)).rejects.toMatchObject(CLOSED);
  });

  test('a computer with no network says so, and stays off', async () => {
    const { gm, ok } = await openTable({ addresses: () => [] });
    expect((await gm('PUT', '/sharing', { on: true })).json.error.message).toMatch(/on no network/);
    expect((await ok('GET', '/sharing')).on).toBe(false);
  });

  test('sharing that was switched on at the table survives a restart, and so do links', async () => {
    const { lan, share, link, restart } = await openTable();
    const { key } = await link('ada', [1]);
    await share(true);
    expect((await restart()).shared).toEqual([lan]);
    expect((await send(`${lan}/api/player/view`, { key })).json.characters[0].name).toBe('Mara');
    await share(false);
    expect((await restart()).shared).toEqual([]);
  });

  test('it is off on another evening, on another network, and after a start with --share', async () => {
    const { folder, share, restart } = await openTable({ share: true });
    expect((await restart()).shared).toEqual([]);

    await share(true);
    expect((await restart({ addresses: () => ['127.0.0.3'] })).shared).toEqual([]);

    await restart();
    await share(true);
    const hourAgo = new Date(Date.now() - 3_600_000);
    for (const name of readdirSync(folder)) utimesSync(join(folder, name), hourAgo, hourAgo);
    expect((await restart()).shared).toEqual([]);
  });

  test('a home network’s address is offered first', () => {
    const card = (address, more = {}) => [{ address, family: 'IPv4', internal: false, ...more }];
    const interfaces = {
      lo: card('127.0.0.1', { internal: true }),
      cable: card('169.254.3.3'),
      bridge: card('172.17.0.1'),
      wifi: [...card('fe80::1', { family: 'IPv6' }), ...card('192.168.1.20')],
    };
    expect(networkAddresses(interfaces)).toEqual(['192.168.1.20', '172.17.0.1', '169.254.3.3']);
  });
});

describe('a player’s link', () => {
  test('shows their own characters in full, and the others in short', async () => {
    const { home, link, play } = await openTable();
    await play({ do: 'gain-trauma', who: ['Mara', 'Ivo'], points: 6 });
    const view = async ({ key }) => (await send(`${home}/api/player/view`, { key })).json;
    const ada = await view(await link('ada', [1]));
    expect(ada.characters).toMatchObject([{ name: 'Mara', sheets: { trauma: { status: { points: 6 } } } }]);
    expect(ada.characters[0].effects[0].text).toMatch(/TN to social/);
    expect(ada.others).toEqual([
      {
        name: 'Ivo',
        npc: false,
        condition: 'able',
        side: null,
        effects: expect.any(Array),
        conditions: [],
        counters: [],
      },
    ]);
    expect(ada.history.flatMap(({ sentences }) => sentences.map(({ name }) => name))).toEqual(['Mara']);
    expect((await view(await link('screen', null))).characters.map(({ name }) => name)).toEqual([
      'Mara',
      'Ivo',
    ]);
  });

  test('can do nothing else', async () => {
    const { lan, api, link, ok } = await openTable({ share: true });
    const { key: pass } = await link('ada', [1]);
    const body = { request: 'a', steps: [{ do: 'kill', who: 'Ivo' }], on: false };
    const routes = [
      ...['/api/campaigns', '/api/declarations'].map((path) => ['GET', path]),
      ...['table', 'live', 'log', 'sharing', 'export/campaign', 'files'].map((path) => [
        'GET',
        `${api}/${path}`,
      ]),
      ['POST', `${api}/steps`],
      ['PUT', `${api}/sharing`],
    ];
    for (const key of [pass, pass.split('.')[1]]) {
      for (const [method, path] of routes)
        expect(
          (await send(lan + path, { key, method, body: method === 'GET' ? undefined : body })).status,
          path,
        ).toBe(401);
    }
    expect((await send(`${lan}/api/player/view`, { key: pass, method: 'POST', body })).status).toBe(404);
    expect((await ok('GET', '/table')).seq).toBe(1);
  });

  test('is cut off at once when revoked, and no undo brings it back', async () => {
    const { lan, link, ok, play, follow } = await openTable({ share: true });
    const [ada, ben] = [await link('ada', [1]), await link('ben', [2])];
    const [gone, kept] = await Promise.all(
      [ada, ben].map(({ key }) => follow(`${lan}/api/player/live`, key)),
    );
    await ok('DELETE', '/sharing/links/ada');
    await gone.ended;
    await play({ do: 'undo' });
    await expect.poll(() => kept.views.length).toBe(2);
    expect((await send(`${lan}/api/player/view`, { key: ada.key })).status).toBe(401);
  });

  test('keeps its key when it is sent again or given other characters', async () => {
    const { home, link, gm } = await openTable();
    const { key } = await link('ada', [1]);
    expect((await link('ada', [1, 2])).key).toBe(key);
    expect((await send(`${home}/api/player/view`, { key })).json.characters).toHaveLength(2);
    for (const unseen of [3, 99])
      expect((await gm('PUT', '/sharing/links/ada', { label: 'Ada', characters: [unseen] })).status).toBe(
        400,
      );
  });

  test('is told nothing of a fault', async () => {
    const { home, file, link } = await openTable();
    const { key } = await link('ada', [1]);
    writeFileSync(file, Buffer.alloc(8192, 7));
    const { status, json } = await send(`${home}/api/player/view`, { key });
    expect([status, json]).toEqual([
      503,
      { error: { message: 'The table cannot be shown just now.', path: [] } },
    ]);
  });
});

test('the GM’s phone has a key of its own, which survives a restart and can be revoked', async () => {
  const { lan, api, key: own, ok, follow, restart } = await openTable();
  const key = keyOf((await ok('PUT', '/sharing/gm-phone')).gmPhone);
  expect(key).not.toBe(own);
  await restart({ share: true });
  const stream = await follow(`${lan}${api}/live`, key);
  expect((await ok('DELETE', '/sharing/gm-phone')).gmPhone).toBeNull();
  await stream.ended;
  expect((await send(`${lan}${api}/table`, { key })).status).toBe(401);
});
