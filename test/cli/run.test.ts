import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchCli } from '../support/cli.ts';

const script = (...steps) =>
  `characters:\n  - { name: Ivo, trauma: { will: 0 } }\nsteps:\n${steps.map((step) => `  - { ${step} }\n`).join('')}`;
const GAIN = 'do: gain-trauma, who: Ivo, points';
const lines = (out) =>
  out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('alone it plays in memory, and prints a line of JSON for each step, skipped or not', async () => {
  const cli = scratchCli();
  const input = script(
    `${GAIN}: 1d10, dice: [0]`,
    'do: kill, who: Ivo, if: { who: Ivo, field: dead, is: true }',
    'do: undo',
  );
  expect(lines(await cli.ok('run - --json', { input }))).toMatchObject([
    {
      step: 1,
      do: 'gain-trauma',
      rolls: [{ sides: 10, result: 10 }],
      characters: { Ivo: { dead: false, trauma: { degree: 2 } } },
    },
    { step: 2, do: 'kill', rolls: [] },
    { step: 3, do: 'undo', characters: { Ivo: { trauma: { points: 0 } } } },
  ]);
  expect(readdirSync(cli.folder)).toEqual([]);
});

test('a seed repeats a run', async () => {
  const cli = scratchCli();
  const run = (seed) => cli.ok(`run - --seed ${seed}`, { input: script(`${GAIN}: 20d20`) });
  const first = await run(7);
  expect(await run(7)).toBe(first);
  expect(await run(8)).not.toBe(first);
});

test('into a campaign it is all or nothing, and reports the settings that it changes', async () => {
  const cli = scratchCli();
  const run = (source) => cli.run(['run', cli.write('s.yaml', source), '--campaign', cli.campaign, '--json']);
  await cli.ok('settings wounds.defence kept');
  const before = readFileSync(cli.campaign);

  const refused = await run(script(`${GAIN}: 3`, `${GAIN}: -3`));
  expect(refused).toMatchObject({ code: 2, out: '', err: expect.stringMatching(/s\.yaml:5:\d+: .*under 0/) });
  const unmet = await run(script(`${GAIN}: 3, expect: { Ivo: { trauma: { points: 4 } } }`));
  expect(unmet).toMatchObject({
    code: 1,
    err: expect.stringMatching(/s\.yaml:4:\d+: .* is 3, not the expected 4.\nNothing was saved/),
  });
  expect(readFileSync(cli.campaign).equals(before)).toBe(true);

  const saved = await run(`settings: { wounds: { rounding: up } }\n${script(`${GAIN}: 3`)}`);
  expect(saved).toMatchObject({ code: 0, err: 'Wounds › Rounding of WP and spill: down → up\n' });
  expect((await cli.json('settings wounds')).settings.wounds).toMatchObject({
    rounding: 'up',
    defence: 'kept',
  });
  expect((await cli.json('status')).characters.Ivo.trauma.points).toBe(3);
  expect((await run(script())).err).toContain('already called Ivo');
  expect((await run('steps: [{ do: undo }]')).err).toContain('cannot reach before');
});

test('a script is never asked before days kill', async () => {
  const input = `characters: [{ name: Bo, wounds: { PHY: 1, MEN: 1, SPI: 1, AST: 1 } }]
steps: [{ do: hit, who: Bo, trait: MEN, hp: 2 }, { do: end-day, days: 90 }]`;
  expect(await scratchCli().ok('run -', { input })).toContain('dies');
});

test('a reader that stops listening is no crash', async () => {
  const cli = scratchCli();
  const child = cli.start([
    'run',
    cli.write('long.yaml', script(...Array(2000).fill(`${GAIN}: 1`))),
    '--json',
  ]);
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  child.stdout.once('data', () => child.stdout.destroy());
  expect([await once(child, 'close'), errors]).toEqual([[0, null], '']);
});
