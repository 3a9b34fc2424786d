import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { LiveViews } from '../../src/api/live.ts';
import { send, watch } from '../server/client.mjs';
import { openTable } from '../server/table.ts';

/** The status of a handshake that shows its key as a page does. */
function handshake(url, key, headers = {}) {
  const socket = new WebSocket(url, key ? ['bearer', key] : [], { headers }).on('error', () => {});
  return new Promise((resolve) => {
    socket
      .on('open', () => resolve(101))
      .on('unexpected-response', (_, { statusCode }) => resolve(statusCode));
  }).finally(() => socket.terminate());
}

test('a WebSocket needs the right key, Host and Origin, as any request does', async () => {
  const { home, api, key, port, link } = await openTable();
  const [gm, player] = [`${home}${api}/live`, `${home}/api/player/live`];
  const ada = await link('ada', [1]);
  expect(await handshake(gm, key, { origin: home })).toBe(101);
  expect(await handshake(player, ada.key)).toBe(101);
  expect(await handshake(gm, ada.key)).toBe(401);
  expect(await handshake(`${gm}?key=${key}`)).toBe(401);
  expect(await handshake(player, 'guess')).toBe(401);
  expect(await handshake(gm, key, { origin: 'http://example.test' })).toBe(403);
  expect(await handshake(gm, key, { host: `example.test:${port}` })).toBe(403);
  expect(await handshake(`${home}/api/nothing`, key)).toBe(404);
});

test('a page that sends anything is hung up on', async () => {
  const { home, api, key, follow, gm } = await openTable();
  for (const speak of [
    (it) => it.send(''),
    (it) => it.send('a long text'),
    (it) => it.ping(),
    (it) => it.pong(),
  ]) {
    const { socket, ended } = await follow(`${home}${api}/live`, key);
    speak(socket);
    await ended;
  }
  expect((await gm('GET', '/table')).status).toBe(200);
});

test('a handshake that is malformed, or pipelined behind another request, holds no view and harms nobody', async () => {
  const { home, port, link, ok } = await openTable();
  const { key } = await link('ada', [1]);
  const ask = `GET /api/player/live HTTP/1.1\r\nhost: 127.0.0.1:${port}\r\nauthorization: Bearer ${key}\r\n`;
  const upgrade = `${ask}connection: upgrade\r\nupgrade: websocket\r\n\r\n`;
  for (const sent of [upgrade, `${ask}\r\n${upgrade}`]) {
    const socket = connect(port, '127.0.0.1').resume();
    socket.write(sent);
    await new Promise((resolve) => socket.on('error', () => {}).on('close', resolve));
  }
  expect((await ok('GET', '/sharing')).links[0].watching).toBe(0);
  expect((await send(`${home}/api/player/live`, { key })).json.characters[0].name).toBe('Mara');
});

test('a quiet table beats every four seconds, and a phone that stops answering is no longer counted', async () => {
  const { home, link, ok } = await openTable();
  const { key } = await link('ada', [1]);
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const [awake, gone] = [true, false].map((autoPong) =>
    watch(`${home}/api/player/live`, key, undefined, { autoPong }),
  );
  await Promise.all([awake, gone].map(({ socket }) => once(socket, 'message')));
  for (let beat = 0; beat < 6; beat++) {
    vi.advanceTimersByTime(4000);
    expect(String((await once(awake.socket, 'message'))[0])).toBe('');
  }
  await gone.ended;
  expect((await ok('GET', '/sharing')).links[0].watching).toBe(1);
  awake.close();
  await awake.ended;
});

test('a view that cannot be made ends its own pages and no others', () => {
  let version = 1;
  const live = new LiveViews(() => [version]);
  onTestFinished(() => live.close());
  const heard = [];
  for (const audience of ['player', 'gm']) {
    live.watch({
      audience,
      render: () => (audience === 'player' && version > 1 ? expect.unreachable() : `${version}`),
      send: (view) => heard.push(`${audience} ${view}`),
      end: () => heard.push(`${audience} ended`),
    });
  }
  version = 2;
  live.refresh();
  expect(heard).toEqual(['player 1', 'gm 1', 'player ended', 'gm 2']);
});

test('pages on one link are counted together, and each is kept up to date in its own language', async () => {
  const { home, link, follow, play, ok } = await openTable();
  const { key } = await link('Mara', [1]);
  const pages = [
    await follow(`${home}/api/player/live`, key),
    await follow(`${home}/api/player/live?lang=it`, key),
  ];
  expect((await ok('GET', '/sharing')).links[0].watching).toBe(2);
  await play({ do: 'kill', who: 'Mara' });
  await expect.poll(() => pages.map(({ views }) => views.length), { timeout: 10_000 }).toEqual([2, 2]);
  const [english, italian] = pages.map(({ views }) => views[1].history[0]);
  expect(italian).not.toEqual(english);
});
