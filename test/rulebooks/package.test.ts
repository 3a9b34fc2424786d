import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ROOT, scratchCli, words } from '../support/cli.ts';

const run = promisify(execFile);

/** The tarball, laid out as a global install would be. Its dependencies are linked, so that it needs no network. */
async function install(prefix) {
  const home = join(prefix, 'lib/node_modules/scarbook');
  mkdirSync(home, { recursive: true });
  const { stdout } = await run(
    'npm',
    ['pack', '--ignore-scripts', '--silent', '--pack-destination', prefix],
    { cwd: ROOT },
  );
  await run('tar', ['-xzf', join(prefix, stdout.trim()), '-C', home, '--strip-components=1']);
  const { bin, dependencies } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) {
    const link = join(home, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), link);
  }
  return { home, main: join(home, bin.scarbook) };
}

/** The mean number of two-dice resistance rolls that fill the stress track once, by value iteration. */
function rollsToTrauma() {
  const faces = [1, 2, 3, 4, 5, 6];
  const costs = faces.flatMap((a) => faces.map((b) => (a + b === 12 ? -1 : 6 - Math.max(a, b))));
  let means = Array(9).fill(0);
  for (let sweep = 0; sweep < 500; sweep++)
    means = means.map(
      (_, at) => 1 + costs.reduce((sum, cost) => sum + (means[Math.max(0, at + cost)] ?? 0), 0) / 36,
    );
  return means[0];
}

test('the examples and the starters run from a package installed outside the checkout', async () => {
  const { folder, environment } = scratchCli();
  const { home, main } = await install(join(folder, 'prefix'));
  const scarbook = async (line) =>
    (await run(process.execPath, [main, ...words(line)], { cwd: folder, env: environment })).stdout;

  const [deathSaves, stress] = await Promise.all(
    ['death-saves', 'stress'].map(async (name) => {
      cpSync(join(home, 'examples', name), join(folder, name), { recursive: true });
      await scarbook(`run ${name}/test.yaml --rulebook ${name}/rulebook.ts`);
      expect(await scarbook(`check-rulebook ${name}/rulebook.ts --campaigns 50`)).toMatch(
        /^[\w-]+: no fault found.*\n$/,
      );
      return JSON.parse(await scarbook(`odds ${name}/question.yaml --rulebook ${name}/rulebook.ts --json`));
    }),
  );
  expect(deathSaves.answers[0].field).toBe('dead');
  expect(deathSaves.answers[0].values.find(({ value }) => value).chance).toBeCloseTo(0.404875, 12);
  expect(deathSaves.rounds.mean).toBeCloseTo(3.6275, 12);
  expect(stress.rounds.mean).toBeCloseTo(4 * rollsToTrauma(), 9);

  await Promise.all(
    ['blank', 'coded --code', 'copied --from retirement'].map(async (line) => {
      const [name] = words(line);
      await scarbook(`new-rulebook ${line}`);
      await scarbook(`run ${name}/test.yaml --rulebook ${name}`);
    }),
  );
});
