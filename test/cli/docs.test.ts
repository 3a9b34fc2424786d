import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { fieldsOf } from '../../src/engine/schema/form.ts';
import { builtIn, compare, newCampaign, readScript, runScript } from '../../src/index.ts';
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

test.each(['library.md', 'odds.md', '../README.md'])(
  'the code in %s prints what its comments say',
  (name) => {
    const cli = scratchCli();
    mkdirSync(join(cli.folder, 'node_modules'));
    symlinkSync(ROOT, join(cli.folder, 'node_modules/scarbook'), 'junction');
    for (const code of blocks(name, 'js')) {
      const printed = execFileSync(process.execPath, [cli.write('example.mjs', code)], {
        cwd: cli.folder,
        env: { ...process.env, FORCE_COLOR: '0' },
      });
      expect(String(printed).trim().split('\n')).toEqual(
        [...code.matchAll(/; \/\/ (.*)/g)].map(([, said]) => said),
      );
    }
  },
);

test.each(['scripts.md', 'rulebooks/wounds.md', 'rulebooks/blades.md', 'rulebooks/fifth-edition.md'])(
  'the scripts in %s play',
  (name) => {
    for (const code of blocks(name, 'yaml'))
      expect(runScript(readScript(code), newCampaign()).mismatches).toEqual([]);
  },
);

test('the questions in odds.md have answers', () => {
  for (const code of blocks('odds.md', 'yaml')) {
    for (const { answers } of compare(readScript(code), builtIn).variants)
      expect(answers[0].values.length).toBeGreaterThan(1);
  }
});

test('the README’s commands print what it shows', async () => {
  const cli = scratchCli();
  for (const shown of blocks('../README.md', 'console').join('').split('$ scarbook ').slice(1)) {
    const [command, line] = shown.split('\n');
    expect(await cli.ok(command)).toContain(line);
  }
});

test('every link between pages leads somewhere', () => {
  const pages = [
    '../README.md',
    ...readdirSync(join(ROOT, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md')),
  ];
  const anchors = (text) =>
    [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap((name) =>
    [...page(name).matchAll(/\]\((?!https?:|\s)([^)#\s]*)#?([^)]*)\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(name), file) : name;
      const found =
        existsSync(join(ROOT, 'docs', target)) && (!anchor || anchors(page(target)).includes(anchor));
      return found ? [] : [`${name}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});

test('every step, with its fields, and every setting is documented', () => {
  const rows = (page('scripts.md') + page('conditions.md')).split('\n');
  const steps = [...builtIn.steps.values()].flatMap(({ name, fields }) => {
    // Two rulebooks may have a step of one name.
    const row = rows.filter((each) => each.split('|')[1]?.includes(`\`${name}\``)).join();
    const own = Object.keys(fields).filter((field) => !builtIn.rulebook(field));
    return row
      ? own.filter((field) => !row.includes(`\`${field}`)).map((field) => `${name} ${field}`)
      : [name];
  });
  const settings = builtIn.rulebooks.flatMap(({ name, settings }) =>
    Object.keys(settings ? fieldsOf(settings) : {}).filter(
      (setting) => !page(`rulebooks/${name}.md`).includes(`\`${setting}\``),
    ),
  );
  expect([...steps, ...settings]).toEqual([]);
});
