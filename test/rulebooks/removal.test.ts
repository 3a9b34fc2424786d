import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { builtIn } from '../../src/index.ts';
import { ROOT, scratchCli } from '../support/cli.ts';

const NAMES = builtIn.rulebooks.map(({ name }) => name);
const SCRIPTS = readdirSync(join(ROOT, 'examples/scripts'));

test.each(NAMES)(
  'without the folder of %s and its line, the project builds and the others play',
  async (gone) => {
    const { folder } = scratchCli();
    const run = async (command, ...args) =>
      (await promisify(execFile)(command, args, { cwd: folder })).stdout;
    for (const name of readdirSync(ROOT).filter((each) =>
      /^(src|examples|package\.json|tsconfig|vite\.)/.test(each),
    ))
      cpSync(join(ROOT, name), join(folder, name), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');

    rmSync(join(folder, 'src/rulebooks', gone), { recursive: true });
    const registry = join(folder, 'src/rulebooks/index.ts');
    const lines = readFileSync(registry, 'utf8').split('\n');
    const left = lines.filter((line) => !line.includes(gone));
    expect(lines.length - left.length).toBe(1);
    writeFileSync(registry, left.join('\n'));
    await run('npm', 'run', 'typecheck');
    await run('npm', 'run', 'build');

    const scarbook = (...args) => run(process.execPath, 'dist/cli/main.js', ...args, '--lang', 'en');
    for (const other of NAMES.filter((name) => name !== gone)) {
      const campaign = ['--campaign', `${other}.scarbook`];
      const script = SCRIPTS.find((file) => file.startsWith(other));
      await scarbook('run', `examples/scripts/${script}`, ...campaign);
      const { characters } = JSON.parse(await scarbook('status', '--json', ...campaign));
      expect(Object.values(characters)[0]).toHaveProperty(other);
    }
    expect(await scarbook('settings', '--campaign', 'new.scarbook')).not.toContain(`${gone}.`);
    await expect(scarbook('table', gone)).rejects.toThrow(
      /no table|None of the loaded rulebooks has a table/,
    );
  },
);
