import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fieldsOf } from '../../src/engine/schema/form.ts';
import { builtIn, newCampaign, readScript, runScript } from '../../src/index.ts';
import { ROOT, scratchCli } from '../support/cli.ts';

const page = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8');
function blocks(name, language) {
  const found = [...page(name).matchAll(RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(
    ([, code]) => code,
  );
  expect(found).not.toEqual([]);
  return found;
}

test('the commands on the command line’s page run, in order', async () => {
  const cli = scratchCli();
  for (const line of blocks('command-line.md', 'sh').join('').trim().split('\n'))
    await cli.ok(line.replace('scarbook', '--seed 1'));
});

test('the library’s examples print what their comments say', () => {
  const cli = scratchCli();
  mkdirSync(join(cli.folder, 'node_modules'));
  symlinkSync(ROOT, join(cli.folder, 'node_modules/scarbook'), 'junction');
  for (const code of blocks('library.md', 'js')) {
    const printed = execFileSync(process.execPath, [cli.write('example.mjs', code)], {
      cwd: cli.folder,
      env: { ...process.env, FORCE_COLOR: '0' },
    });
    expect(String(printed).trim().split('\n')).toEqual(
      [...code.matchAll(/; \/\/ (.*)/g)].map(([, said]) => said),
    );
  }
});

test.each(['scripts.md', 'rulebooks/wounds.md'])('the scripts in %s play', (name) => {
  for (const code of blocks(name, 'yaml'))
    expect(runScript(readScript(code), newCampaign()).mismatches).toEqual([]);
});

test('every step, with its fields, and every setting is documented', () => {
  const rows = page('scripts.md').split('\n');
  const steps = [...builtIn.steps.values()].flatMap(({ name, fields }) => {
    const row = rows.find((each) => each.split('|')[1]?.includes(`\`${name}\``));
    const own = Object.keys(fields).filter((field) => !builtIn.rulebook(field));
    return row
      ? own.filter((field) => !row.includes(`\`${field}`)).map((field) => `${name} ${field}`)
      : [name];
  });
  const settings = builtIn.rulebooks.flatMap(({ name, settings }) =>
    Object.keys(fieldsOf(settings)).filter(
      (setting) => !page(`rulebooks/${name}.md`).includes(`\`${setting}\``),
    ),
  );
  expect([...steps, ...settings]).toEqual([]);
});
