import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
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

test('it hands its address to the browser', async () => {
  const cli = scratchCli();
  const openers = ['xdg-open', 'open'].map((name) =>
    cli.write(`bin/${name}`, '#!/bin/sh\necho "$1" > opened'),
  );
  for (const opener of openers) chmodSync(opener, 0o755);
  const { address } = await started(cli, '--port 0', { PATH: dirname(openers[0]) });
  await expect
    .poll(() => readFileSync(`${cli.folder}/opened`, 'utf8'), { timeout: 10_000 })
    .toBe(`${address}\n`);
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
