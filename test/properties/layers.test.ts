import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratchCli } from '../support/cli.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const folders = read('docs/architecture.md').split('## Folders')[1].split('\n## ')[0];
const LAYERS = [...folders.matchAll(/^\| `(\w+)`/gm)].map(([, name]) => name);

/** What a file in `src/LAYER/part/` must not import. */
function forbidden(layer, index) {
  const when = (holds, ...imports) => (holds ? imports : []);
  const inSource = [
    ...LAYERS.slice(index + 1).map((later) => `${later}/part/file.ts`),
    'index.ts',
    ...when(layer !== 'cli', 'built-in.ts'),
    ...when(
      /^(campaign|script|odds|check|store|server|web)$/.test(layer),
      'rulebooks/index.ts',
      'links/index.ts',
    ),
    ...when(/^(rulebooks|links)$/.test(layer), 'engine/step.ts', 'dice/dice.ts', 'rulebooks/trauma/sheet.ts'),
    ...when(layer === 'web', 'server/table.ts', 'server/odds/lane.ts', 'engine/step.ts', 'odds/index.ts'),
  ];
  const pure = index <= LAYERS.indexOf('lab') || layer === 'web';
  return [
    ...inSource.map((path) => `../../${path}`),
    ...when(pure, 'node:fs', 'node:fs/promises', 'fs', 'libsql'),
  ];
}

test('the linter refuses every import that the architecture forbids', () => {
  expect(LAYERS).toHaveLength(15);
  const { folder, write } = scratchCli();
  write('biome.json', JSON.stringify({ ...JSON.parse(read('biome.json')), vcs: { enabled: false } }));
  const probe = (layer, name, path) => ({
    what: `${layer} imports ${path}`,
    file: write(`src/${layer}/part/${name}.ts`, `export * from '${path}';\n`).slice(folder.length + 1),
  });
  const bad = LAYERS.flatMap((layer, index) =>
    forbidden(layer, index).map((path, at) => probe(layer, at, path)),
  );
  const good = [
    probe('web', 'good', '../../server/odds/api.ts'),
    probe('links', 'good', '../../engine/contract.ts'),
  ];

  const biome = [join(ROOT, 'node_modules/@biomejs/biome/bin/biome'), 'lint', '--diagnostic-level=error'];
  const { stdout } = spawnSync(process.execPath, [...biome, '--reporter=github', '--max-diagnostics=none'], {
    cwd: folder,
    encoding: 'utf8',
  });
  const allowed = [...bad, ...good].filter(({ file }) => !stdout.includes(file));
  expect(allowed).toEqual(good);
});
