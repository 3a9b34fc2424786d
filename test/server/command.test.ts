import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchCli } from '../support/cli.ts';
import { send } from './client.mjs';
import { LAN } from './table.ts';

async function started(cli, line, env = {}) {
  const child = cli.start(`serve ${line}`, env);
  onTestFinished(() => void child.kill('SIGKILL'));
  const [said] = await once(child.stdout.setEncoding('utf8'), 'data');
  const [address, home, port, key] = said.match(/(http:\/\/127\.0\.0\.1:(\d+))\/#key=(\S+)/);
  return { child, said, address, home, port, key };
}

test('it prints its address, needs no browser, and stops cleanly on Ctrl-C', async () => {
  const cli = scratchCli();
  const { child, said, home, key } = await started(cli, '--port 0', { PATH: cli.folder });
  expect(said).toContain('Only this computer can reach it.');
  expect((await send(`${home}/api/campaigns`, { key })).json.campaigns[0].file).toBe(cli.campaign);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(existsSync(cli.campaign)).toBe(false);
});

test('it hands the browser a ticket that works once, and never the key', async () => {
  const cli = scratchCli();
  const openers = ['xdg-open', 'open'].map((name) =>
    cli.write(`bin/${name}`, '#!/bin/sh\necho "$1" > opened'),
  );
  for (const opener of openers) chmodSync(opener, 0o755);
  const { home, key } = await started(cli, '--port 0', { PATH: dirname(openers[0]) });
  const opened = () => readFileSync(`${cli.folder}/opened`, 'utf8');
  await expect.poll(opened, { timeout: 10_000 }).toContain(`${home}/#ticket=`);
  expect(opened()).not.toContain(key);

  const ticket = opened().trim().split('=')[1];
  const trade = (offered) => send(`${home}/api/ticket`, { key: offered, method: 'POST' });
  expect((await send(`${home}/api/campaigns`, { key: ticket })).status).toBe(401);
  expect((await trade(ticket)).json).toEqual({ key });
  for (const offered of [ticket, undefined, 'x'.repeat(32)]) expect((await trade(offered)).status).toBe(401);
});

test('it starts on a damaged campaign that has backups', async () => {
  const cli = scratchCli();
  await cli.ok('add Mara --luck 9');
  truncateSync(cli.campaign, statSync(cli.campaign).size - 4096);
  const { said, home, key } = await started(cli, '--port 0 --no-open');
  expect(said).toContain(`Campaign: ${cli.campaign}`);
  expect((await send(`${home}/api/campaigns`, { key })).json.campaigns[0].fault).toContain('is damaged');
});

test('a busy port gets a way forward', async () => {
  const cli = scratchCli();
  const { port } = await started(cli, '--port 0 --no-open');
  const { code, err } = await cli.run(`serve --no-open --port ${port}`);
  expect(code).toBe(2);
  expect(err).toMatch(new RegExp(`^Port ${port} is in use.*scarbook serve --port \\d+\n$`));
});

test('a key that cannot be read is named', async () => {
  const cli = scratchCli();
  cli.write('gm-key/in-the-way', '');
  const { code, err } = await cli.run('serve --no-open --port 0');
  expect([code, err]).toEqual([2, expect.stringContaining('gm-key cannot be opened')]);
});

test('--share opens to the network and says so', async () => {
  const { said, port } = await started(scratchCli(), `--port 0 --no-open --share --address ${LAN}`);
  expect(said).toContain(`Sharing is ON: this network can reach http://${LAN}:${port}.`);
  expect((await send(`http://${LAN}:${port}`)).status).toBe(200);
});

test.each([
  ['--port 70000', /--port.*65.?535/],
  ['--port abc', /--port/],
  ['--address phone', /--address.*“phone”/],
  ['--port 0 --campaign junk', /junk is damaged.*scarbook restore/],
])('serve %s is refused', async (options, message) => {
  const cli = scratchCli();
  cli.write('junk', 'not a campaign');
  expect(await cli.run(`serve --no-open ${options}`)).toMatchObject({
    code: 2,
    err: expect.stringMatching(message),
  });
});
