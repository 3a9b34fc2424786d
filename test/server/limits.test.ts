import { once } from 'node:events';
import { Agent } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../src/api/limits.ts';
import { RateLimit } from '../../src/hosts/node/server/rate.ts';
import { send } from './client.mjs';
import { LAN, openTable } from './table.ts';

/** Sends requests until one is refused for its rate, and returns how many passed first. */
async function flood(url, key?) {
  const agent = new Agent({ keepAlive: true });
  onTestFinished(() => agent.destroy());
  for (let passed = 0; passed < 20_000; passed++)
    if ((await send(url, { key, agent })).status === 429) return passed;
  throw new Error('The flood was never refused');
}

test('an allowance refills with time, up to its burst', () => {
  const limit = new RateLimit({ burst: 2, perSecond: 1 });
  const times = [0, 0, 0, 500, 1000, 60_000, 60_000, 60_000];
  expect(times.map((now) => Number(limit.allows('a', now)))).toEqual([1, 1, 0, 0, 1, 1, 1, 0]);
  expect(limit.allows('b', 60_000)).toBe(true);
});

test('a body that is too large or too deep is refused', async () => {
  const { home, api, key, gm } = await openTable();
  const declared = { 'content-length': LIMITS.bodyBytes + 1 };
  const large = await send(`${home}${api}/steps`, { key, method: 'POST', headers: declared, body: '{' });
  expect([large.status, large.json.error.message]).toEqual([413, 'A request is limited to 2 MB.']);
  expect(
    (await send(`${home}/api/lab/import`, { key, method: 'POST', headers: declared, body: '{' })).status,
  ).toBe(413);
  const chunked = { key, method: 'POST', headers: { 'transfer-encoding': 'chunked' } };
  expect(
    (await send(`${home}${api}/steps`, { ...chunked, body: ' '.repeat(LIMITS.bodyBytes + 1) })).status,
  ).toBe(413);
  const deep = await gm('POST', '/steps', '['.repeat(100_000) + ']'.repeat(100_000));
  expect(deep.json.error.message).toMatch(/64 deep at most/);
});

test('a flood from a stranger or a player slows nobody else, even at the same address', async () => {
  const { lan, link, gm } = await openTable({ share: true });
  const [ada, ben] = [await link('ada', [1]), await link('ben', [2])];
  const view = `${lan}/api/player/view`;
  expect(await flood(view, 'guess')).toBeGreaterThanOrEqual(LIMITS.rate.wrongKeys.burst);
  expect(await flood(`${lan}/api/campaigns`)).toBeGreaterThanOrEqual(LIMITS.rate.wrongKeys.burst);
  expect(await flood(view, ada.key)).toBeGreaterThanOrEqual(LIMITS.rate.player.burst);
  expect((await send(view, { key: ben.key })).status).toBe(200);
  expect((await send(lan)).status).toBe(200);
  expect((await gm('GET', '/table')).status).toBe(200);
});

test('a stranger’s idle connections give way to everyone else’s', async () => {
  const { lan, port, link, play, follow } = await openTable({ share: true });
  const { key } = await link('ada', [1]);
  const { views } = await follow(`${lan}/api/player/live`, key);
  const idle = [];
  onTestFinished(() => idle.forEach((socket) => void socket.destroy()));
  for (let count = 0; count < LIMITS.keylessConnections + 50; count++) {
    idle.push(
      connect(port, LAN)
        .on('error', () => {})
        .resume(),
    );
    await once(idle.at(-1), 'connect');
  }
  await expect.poll(() => idle.filter(({ destroyed }) => !destroyed).length).toBe(LIMITS.keylessConnections);

  expect((await send(`${lan}/api/player/view`, { key })).status).toBe(200);
  await play({ do: 'end-day' });
  await expect.poll(() => views.at(-1).day).toBe(2);
});

test('a link’s oldest stream gives way to its newest, and other links keep theirs', async () => {
  const { lan, link, ok, follow } = await openTable({ share: true });
  const [ada, ben] = [await link('ada', [1]), await link('ben', [2])];
  await follow(`${lan}/api/player/live`, ben.key);
  const oldest = await follow(`${lan}/api/player/live`, ada.key);
  for (let count = 0; count < LIMITS.connectionsPerKey; count++)
    await follow(`${lan}/api/player/live`, ada.key);
  await oldest.ended;
  const watching = async () => (await ok('GET', '/sharing')).links.map((each) => each.watching);
  await expect.poll(watching).toEqual([LIMITS.connectionsPerKey, 1]);
});
