import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchCli } from '../support/cli.ts';

const PARTY = 'name,luck\nMara,12\nOdo,9';

test('a dry run prints the characters, and touches no file', async () => {
  const cli = scratchCli();
  expect(await cli.json('import - --dry-run', { input: PARTY })).toEqual({
    characters: [
      { name: 'Mara', retirement: { luck: 12 } },
      { name: 'Odo', retirement: { luck: 9 } },
    ],
  });
  expect(readdirSync(cli.folder)).toEqual([]);
});

test('a refusal names the file, the line and the character', async () => {
  const cli = scratchCli();
  cli.write('party.csv', `${PARTY}\nWren,99`);
  expect(await cli.run('import party.csv --lang it')).toMatchObject({
    code: 2,
    err: 'party.csv:4:1: Personaggio 3 (Wren): “luck” deve essere al massimo 24, non 99.\n',
  });
  expect(readdirSync(cli.folder)).toEqual(['party.csv']);
});

test('a campaign goes out and comes back, and no export overwrites a file unasked', async () => {
  const cli = scratchCli();
  expect(await cli.ok('import -', { input: PARTY })).toContain('  Mara: Luck 12\n  Odo: Luck 9\nImported.');
  await cli.ok('export -o all.json');
  await cli.ok('import all.json --campaign copy.scarbook');
  const [copy, ...refused] = await Promise.all(
    [
      'export --campaign copy.scarbook',
      'import all.json',
      'export party -o all.json',
      'export -o campaign.scarbook --force',
    ].map((line) => cli.run(line)),
  );
  expect(copy.out).toBe(readFileSync(join(cli.folder, 'all.json'), 'utf8'));
  expect(
    refused.map(({ code, err }) => [code, /has begun|exists already|campaign itself/.exec(err)?.[0]]),
  ).toEqual([
    [2, 'has begun'],
    [2, 'exists already'],
    [2, 'campaign itself'],
  ]);
});

test('a damaged campaign points to restore, which brings it back and keeps the damaged file', async () => {
  const cli = scratchCli();
  await cli.ok('import -', { input: PARTY });
  writeFileSync(cli.campaign, 'scribbles');
  expect(await cli.run('export party')).toMatchObject({
    code: 2,
    err: expect.stringContaining('scarbook restore'),
  });
  expect(await cli.ok('restore')).toMatch(/1 {2}.* · one entry · automatic\n“scarbook restore 1”/);
  const { kept } = await cli.json('restore 1');
  expect(readFileSync(kept.file, 'utf8')).toBe('scribbles');
  expect(await cli.ok('export party')).toContain('Mara,12');
});
