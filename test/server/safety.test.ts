import { statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtIn } from '../../src/built-in.ts';
import { Campaign } from '../../src/campaign/campaign.ts';
import { CampaignFile } from '../../src/hosts/node/store/index.ts';
import { send } from './client.mjs';
import { LAN, openTable } from './table.ts';

const HIT = { do: 'hit', who: 'Mara', trait: 'PHY', hp: 2 };
const marked = (view) => view.characters[0].sheets.wounds.status.PHY.marked;

describe('who gets in', () => {
  test('it listens on 127.0.0.1 alone', async () => {
    const { home, lan } = await openTable();
    expect((await send(home)).status).toBe(200);
    await expect(send(lan)).rejects.toMatchObject({ code: 'ECONNREFUSED' });
  });

  test('every API request needs the key that the address carries', async () => {
    const { home, api, key, address, folder, ok } = await openTable();
    expect(address).toBe(`${home}/#key=${key}`);
    expect(statSync(join(folder, 'gm-key')).mode & 0o777).toBe(0o600);
    const paths = [
      '/api/declarations',
      '/api/campaigns',
      '/%61pi/campaigns',
      `${api}/live`,
      `${api}/sharing`,
    ];
    for (const wrong of [undefined, 'x', 'x'.repeat(32), key.slice(1), `${key}x`]) {
      for (const path of paths) expect((await send(home + path, { key: wrong })).status, path).toBe(401);
      const body = { request: 'a', steps: [HIT] };
      expect((await send(`${home}${api}/steps`, { key: wrong, method: 'POST', body })).status).toBe(401);
    }
    expect((await send(`${home}/api/campaigns?key=${key}`)).status).toBe(401);
    expect(marked(await ok('GET', '/table'))).toBe(0);
  });

  test('a foreign Host or Origin is refused, even with the key', async () => {
    const { home, port, key } = await openTable();
    const status = async (headers, path = '/api/campaigns') =>
      (await send(home + path, { key, headers })).status;
    for (const host of [
      'example.test',
      `example.test:${port}`,
      `127.0.0.1.example.test:${port}`,
      `${LAN}:${port}`,
    ]) {
      expect(await status({ host }), host).toBe(403);
      expect(await status({ host }, '/'), host).toBe(403);
    }
    for (const origin of ['null', 'http://example.test', `http://127.0.0.1:${port + 1}`])
      expect(await status({ origin }), origin).toBe(403);
    expect(await status({ origin: home })).toBe(200);
    expect(await status({ host: `LocalHost:${port}`, origin: `http://localhost:${port}` })).toBe(200);
  });

  test('pages, answers and refusals all carry a strict content security policy', async () => {
    const { home, key } = await openTable();
    for (const { headers } of [
      await send(home),
      await send(`${home}/api/campaigns`, { key }),
      await send(`${home}/api/x`),
    ]) {
      expect(headers['content-security-policy']).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
      expect(headers['content-security-policy']).not.toMatch(/unsafe|\*/);
      expect(headers['cache-control']).toBe('no-store');
      expect(headers['access-control-allow-origin']).toBeUndefined();
    }
  });

  test('no file outside the pages is served', async () => {
    const { home } = await openTable();
    for (const path of [
      '/../../package.json',
      '/..%2f..%2fpackage.json',
      '/%2e%2e/cli/main.js',
      '/%00',
      '/%',
    ])
      expect((await send(home, { path })).status, path).toBeOneOf([400, 404]);
  });
});

describe('nothing lost, nothing twice', () => {
  test('a step from another tab or another program shows up live', async () => {
    const { home, api, key, file, play, follow } = await openTable();
    const { views } = await follow(`${home}${api}/live`, key);
    await play(HIT);
    await expect.poll(() => views.map(marked)).toEqual([0, 2]);
    const other = new CampaignFile(file);
    new Campaign(builtIn, other).submit(HIT);
    other.close();
    await expect.poll(() => views.map(marked), { timeout: 10_000 }).toEqual([0, 2, 4]);
  });

  test('a double click counts once', async () => {
    const { ok } = await openTable();
    const body = { request: 'click', steps: [HIT] };
    const [first, second] = await Promise.all([ok('POST', '/steps', body), ok('POST', '/steps', body)]);
    expect(second.entry).toEqual(first.entry);
    expect(marked(await ok('GET', '/table'))).toBe(2);
  });

  test('a restart keeps the key and a half-entered roll', async () => {
    const { key, ok, restart } = await openTable();
    const body = { request: 'roll', steps: [{ ...HIT, hp: '2d6' }] };
    await ok('POST', '/steps', { ...body, dice: [1] });
    expect((await restart()).key).toBe(key);
    expect((await ok('GET', '/table')).pending).toMatchObject([{ dice: [1], needs: { sides: 6 } }]);
    expect(marked((await ok('POST', '/steps', { ...body, dice: [1, 2] })).table)).toBe(3);
  });

  test('a new campaign that is sent again after a restart is started once', async () => {
    const { home, key, restart } = await openTable();
    const body = { request: 'new', steps: [{ do: 'campaign', title: 'Second' }] };
    const start = async () => (await send(`${home}/api/campaigns`, { key, method: 'POST', body })).json.id;
    const id = await start();
    await restart();
    expect(await start()).toBe(id);
  });
});
