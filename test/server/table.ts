import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { builtIn } from '../../src/built-in.ts';
import { serve } from '../../src/hosts/node/server/serve.ts';
import { scratchFolder } from '../support/scratch.ts';
import { keyOf, send, watch } from './client.mjs';

/** A second loopback address stands for the network, so no test ever leaves this computer. */
export const LAN = '127.0.0.2';

export const PARTY = [
  { do: 'campaign', title: 'The Sunken Abbey' },
  { do: 'add', name: 'Mara', wounds: { PHY: 10, MEN: 10, SPI: 10, AST: 10 }, trauma: { will: 1 } },
  { do: 'add', name: 'Ivo', trauma: { will: 0 }, retirement: { luck: 9 } },
  { do: 'add', name: 'Wight', npc: true, wounds: { PHY: 12, MEN: 8, SPI: 8, AST: 8 } },
];

/** A real server on a scratch campaign, closed when the test ends. */
export async function openTable({ steps = PARTY, ...options } = {}) {
  const folder = scratchFolder();
  const file = join(folder, 'campaign.scarbook');
  const start = (more) => serve({ rules: builtIn, file, folder, port: 0, addresses: () => [LAN], ...more });
  let server = await start(options);
  onTestFinished(() => server.close());

  const { port, key } = server;
  const [home, lan] = [`http://127.0.0.1:${port}`, `http://${LAN}:${port}`];
  const id = (await send(`${home}/api/campaigns`, { key })).json.opened;
  const api = `/api/campaigns/${id}`;
  const gm = (method, path, body?) => send(`${home}${api}${path}`, { key, method, body });
  const ok = async (method, path, body?) => {
    const { status, json, text } = await gm(method, path, body);
    expect(status, text).toBe(200);
    return json;
  };
  const play = (...steps) => ok('POST', '/steps', { request: randomUUID(), steps });
  if (steps.length > 0) await play(...steps);

  return {
    ...{ folder, file, port, key, id, api, home, lan, gm, ok, play },
    address: server.address,
    share: (on) => ok('PUT', '/sharing', { on }),
    /** Makes a link for these character ids, or with null for the table's screen. */
    async link(label, characters) {
      const { links } = await ok('PUT', `/sharing/links/${label}`, { label, characters });
      const { path } = links.find((link) => link.id === label);
      return { path, key: keyOf(path) };
    },
    /** Resolves once the first view has come. */
    async follow(url, key) {
      const stream = watch(url, key);
      onTestFinished(() => void stream.close());
      await expect.poll(() => stream.views.length, { interval: 5, timeout: 10_000 }).toBe(1);
      return stream;
    },
    stop: () => server.close(),
    async restart(more = {}) {
      await server.close();
      server = await start({ port, ...more });
      return server;
    },
  };
}
