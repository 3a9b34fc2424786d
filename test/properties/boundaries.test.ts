import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratchCli } from '../support/cli.ts';

/** A file under src/, and what it imports: a package, or with a leading slash another file under src/. */
const FORBIDDEN = [
  ['language/a.ts', '/dice/dice.ts'],
  ['dice/a.ts', '/engine/rules.ts'],
  ['engine/plan/a.ts', '/campaign/ledger.ts'],
  ['campaign/a.ts', '/script/run.ts'],
  ['script/a.ts', '/odds/index.ts'],
  ['odds/solve/a.ts', '/check/index.ts'],
  ['check/a.ts', '/lab/tasks.ts'],
  ['lab/a.ts', '/exchange/index.ts'],
  ['exchange/a.ts', '/api/app.ts'],
  ['api/odds/a.ts', '/hosts/node/package.ts'],
  ['hosts/node/a.ts', '/cli/context.ts'],
  ['cli/a.ts', '/web/main.tsx'],

  ['api/a.ts', 'node:fs'],
  ['api/a.ts', 'crypto'],
  ['api/ledger/a.ts', 'libsql'],
  ['api/a.ts', '@hono/node-server'],
  ['api/a.ts', '@hono/node-server/serve-static'],
  ['api/a.ts', 'ws'],
  ['exchange/a.ts', 'node:zlib'],
  ['hosts/browser/a.ts', 'node:fs'],
  ['browser.ts', 'node:fs'],
  ['browser.ts', '/hosts/node/store/index.ts'],
  ['web/a.ts', 'node:path'],

  ['api/a.ts', '/built-in.ts'],
  ['odds/solve/a.ts', '/index.ts'],
  ['lab/a.ts', '/browser.ts'],
  ['engine/a.ts', '/rulebooks/index.ts'],
  ['odds/a.ts', '/links/index.ts'],

  ['web/a.ts', '/api/app.ts'],
  ['web/odds/a.ts', '/api/odds/queue.ts'],
  ['web/odds/a.ts', '/odds/index.ts'],
  ['web/party/a.ts', '/engine/rules.ts'],
  ['web/party/a.ts', '/built-in.ts'],
  ['web/party/a.ts', '/hosts/browser/tab/site.ts'],
  ['web/site/a.ts', '/hosts/browser/api.ts'],

  ...[
    'lab/a.ts',
    'exchange/a.ts',
    'api/a.ts',
    'hosts/node/a.ts',
    'cli/a.ts',
    'cli/rulebooks/a.ts',
    'web/a.ts',
    'web/rulebooks/a.ts',
    'links/a.ts',
    'browser.ts',
    'index.ts',
  ].map((file) => [file, '/rulebooks/one/sheet.ts']),
  ['rulebooks/one/a.ts', '/rulebooks/two/sheet.ts'],
  ['rulebooks/one/a.ts', '/engine/contract.ts'],
  ['rulebooks/one/a.ts', '/rulebooks/one/web/views.ts'],
  ['rulebooks/one/a.ts', 'zod'],
  ['rulebooks/one/lab/a.ts', '/odds/index.ts'],
  ['rulebooks/one/lab/a.ts', '/rulebooks/two/sheet.ts'],
  ['rulebooks/one/lab/a.ts', '/rulebooks/one/library.ts'],
  ['rulebooks/one/web/a.ts', '/rulebooks/two/web/views.ts'],
  ['rulebooks/one/web/a.ts', '/api/app.ts'],
  ['rulebooks/one/terminal.ts', '/web/main.tsx'],
  ['rulebooks/one/library.ts', '/cli/terminal.ts'],
  ['links/a.ts', '/engine/rules.ts'],
];

const ALLOWED = [
  ['api/odds/a.ts', '/exchange/index.ts'],
  ['api/a.ts', 'hono/body-limit'],
  ['exchange/campaign/a.ts', '/campaign/ledger.ts'],
  ['hosts/node/odds/a.ts', '/built-in.ts'],
  ['hosts/node/a.ts', 'node:fs'],
  ['cli/a.ts', '/hosts/node/package.ts'],
  ['index.ts', '/hosts/node/store/index.ts'],
  ['web/party/a.ts', '/api/odds/api.ts'],
  ['web/party/a.ts', '/web/odds/a.ts'],
  ['web/site/a.ts', '/hosts/browser/tab/site.ts'],
  ['rulebooks/index.ts', '/rulebooks/one/index.ts'],
  ['rulebooks/one/a.ts', 'scarbook/contract'],
  ['rulebooks/one/a.ts', '/rulebooks/one/lab/odds.ts'],
  ['rulebooks/one/lab/a.ts', '/rulebooks/one/sheet.ts'],
  ['rulebooks/one/web/a.ts', '/web/ui/Button.tsx'],
  ['rulebooks/one/terminal.ts', '/cli/terminal.ts'],
  ['rulebooks/one/library.ts', '/odds/index.ts'],
  ['links/a.ts', 'scarbook/contract'],
  ['cli/commands/a.ts', '/cli/rulebooks/check.ts'],
  ['engine/a.test.ts', '/index.ts'],
  ['engine/a.test.ts', 'node:fs'],
];

/** For each file and a line of source in it, whether the linter refuses that line. */
function refusals(lines) {
  const { folder, write } = scratchCli();
  write('biome.jsonc', readFileSync(join(ROOT, 'biome.jsonc'), 'utf8'));
  const sources = {};
  const places = lines.map(([file, line]) => {
    sources[file] = [...(sources[file] ?? []), line];
    write(`src/${file}`, sources[file].join('\n'));
    return `src/${file},line=${sources[file].length},`;
  });
  const biome = [join(ROOT, 'node_modules/@biomejs/biome/bin/biome'), 'lint', '--vcs-enabled=false'];
  const { stdout } = spawnSync(process.execPath, [...biome, '--reporter=github', '--max-diagnostics=none'], {
    cwd: folder,
    encoding: 'utf8',
  });
  const errors = stdout.split('\n').filter((line) => /^::error .*\/no(Restricted|NodejsModules)/.test(line));
  return places.map((place) => errors.some((error) => error.includes(place)));
}

function importing([file, target]) {
  const path = posix.relative(posix.dirname(`/${file}`), target).replace(/^(?!\.)/, './');
  return [file, `export * from '${target.startsWith('/') ? path : target}';`];
}

test('the linter refuses the imports that cross a boundary, and no others', () => {
  const all = [...FORBIDDEN, ...ALLOWED];
  const refused = refusals(all.map(importing));
  expect(all.filter((_, index) => refused[index])).toEqual(FORBIDDEN);
});

test('Node’s globals are for the Node host and the command line', () => {
  const files = ['api/a.ts', 'exchange/a.ts', 'browser.ts', 'hosts/node/a.ts', 'cli/a.ts'];
  for (const line of ['export const a = Buffer.alloc(1);', 'export const a = process.pid;'])
    expect(refusals(files.map((file) => [file, line]))).toEqual([true, true, true, false, false]);
});
