import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT, scratchCli } from '../support/cli.ts';

const asNode = (version) => `Object.defineProperty(process.versions, 'node', { value: '${version}' });`;
const preloading = (cli, source) => ({
  NODE_OPTIONS: `--import ${pathToFileURL(cli.write('pretend.mjs', source))}`,
});

test.each(['18.20.0', '20.18.1', '21.7.3', '22.1.0', '22.11.0'])(
  'npm start on Node %s says what to install',
  (version) => {
    const env = { ...process.env, ...preloading(scratchCli(), asNode(version)) };
    expect(
      spawnSync(process.execPath, [join(ROOT, 'scripts/ready.mjs')], { env, encoding: 'utf8' }),
    ).toMatchObject({
      status: 1,
      stderr: `scarbook cannot be built on Node ${version}: install Node 22.12 or later from nodejs.org.\n`,
    });
  },
);

test('on Windows on Arm, a command says what to do in one sentence', async () => {
  const cli = scratchCli();
  const source = `Object.defineProperties(process, { platform: { value: 'win32' }, arch: { value: 'arm64' } });`;
  for (const line of ['add Mara --luck 9', 'serve --no-open --port 0'])
    expect(await cli.run(line, { env: preloading(cli, source) })).toMatchObject({
      code: 2,
      err: expect.stringMatching(
        /^scarbook’s database has no build for Windows on Arm: install the x64 Node[^\n]*\n$/,
      ),
    });
});

test('a campaign is saved on Node 22.1, whose zlib has no CRC-32', async () => {
  const cli = scratchCli();
  const env = preloading(cli, `${asNode('22.1.0')} delete (await import('node:zlib')).default.crc32;`);
  expect(await cli.run('add Mara --luck 9', { env })).toMatchObject({ code: 0, err: '' });
  expect((await cli.run('log', { env })).out).toContain('Mara');
});
