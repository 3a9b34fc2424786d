import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from './scratch.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const MAIN = join(ROOT, 'dist/cli/main.js');

/** Splits a command line as a shell would, for plain words and "quoted text". */
export function words(line) {
  if (Array.isArray(line)) return line;
  return [...line.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
}

/** The built command, in a scratch folder that is its working directory and its home. Call it inside a test. */
export function scratchCli() {
  const folder = scratchFolder();
  const environment = { ...process.env, SCARBOOK_HOME: folder, LC_ALL: 'en_GB.UTF-8' };

  const start = (line, env = {}) =>
    spawn(process.execPath, [MAIN, ...words(line)], { cwd: folder, env: { ...environment, ...env } });

  /** Resolves to `{ code, out, err }`. */
  const run = (line, { input = '', env = {} } = {}) =>
    new Promise((resolve, reject) => {
      const child = start(line, env);
      const result = { code: null, out: '', err: '' };
      child.stdout.setEncoding('utf8').on('data', (text) => (result.out += text));
      child.stderr.setEncoding('utf8').on('data', (text) => (result.err += text));
      child.on('error', reject).on('close', (code) => resolve({ ...result, code }));
      // A command that refuses at once never reads its input.
      child.stdin.on('error', () => {}).end(input);
    });

  /** The output of a command that must succeed. */
  const ok = async (line, options?) => {
    const { code, out, err } = await run(line, options);
    if (code !== 0) throw new Error(`scarbook ${words(line).join(' ')} exited with ${code}: ${err}`);
    return out;
  };

  return {
    folder,
    environment,
    campaign: join(folder, 'campaign.scarbook'),
    start,
    run,
    ok,
    json: async (line, options?) => JSON.parse(await ok([...words(line), '--json'], options)),
    /** Writes a file in the folder, and returns its path. */
    write(name, content) {
      const path = join(folder, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
      return path;
    },
  };
}
