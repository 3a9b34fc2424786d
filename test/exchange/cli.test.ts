import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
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
    err: 'party.csv:4:1: Personaggio 3 (Wren): “Fortuna” deve essere al massimo 24, non 99.\n',
  });
  expect(readdirSync(cli.folder)).toEqual(['party.csv']);
});

test('an Italian sheet as Excel saves it goes in, out and in again', async () => {
  const cli = scratchCli();
  const saved = 'Nome;Fortuna;Volontà;PNG\r\nNiccolò;12;3;FALSO\r\nBrigante;8;1;VERO\r\nMedia;10;2;\r\n';
  expect(await cli.ok('import - --lang it', { input: Buffer.from(saved, 'latin1') })).toContain(
    '  Niccolò: Fortuna 12; Volontà (bWILL) 3\n  Brigante (PNG): Fortuna 8; Volontà (bWILL) 1\n',
  );
  await cli.ok('export party --lang it -o gruppo.csv');
  expect((await cli.json('import gruppo.csv --dry-run --campaign other.scarbook')).characters).toEqual([
    { name: 'Niccolò', retirement: { luck: 12 }, trauma: { will: 3 } },
    { name: 'Brigante', npc: true, retirement: { luck: 8 }, trauma: { will: 1 } },
  ]);
});

test('a script that PowerShell saved is played', async () => {
  const cli = scratchCli();
  cli.write('zoe.yaml', Buffer.from('\ufeffcharacters:\r\n  - name: Zoë\r\n', 'utf16le'));
  expect(await cli.ok('run zoe.yaml')).toMatch(/^Zoë: joins/);
});

test('a doubt names the option that settles it', async () => {
  const cli = scratchCli();
  cli.write('party.csv', 'name,Starting Luck\nMara,12\nCrypt,\nAbbot,9');
  const column = ['import', 'party.csv', '--column', 'Starting Luck=luck'];
  expect((await cli.run('import party.csv')).err).toMatch(
    /^party.csv:1:1: Is the column .* --column "Starting Luck=ANSWER", where the answer is one of: luck, skip.\n$/,
  );
  expect((await cli.run(column)).err).toMatch(/^party.csv:3:1: .* --row "Crypt=ANSWER"/);
  expect(await cli.ok([...column, '--row', 'Crypt=npcs'])).toContain('Mara: Luck 12\n  Abbot (NPC): Luck 9');
});

test('a folder’s files are one import, and a bad one is named and stops them all', async () => {
  const cli = scratchCli();
  mkdirSync(join(cli.folder, 'party'));
  cli.write('party/a.csv', PARTY);
  cli.write('party/b.txt', '0-level Occupation: Cook\nLuck: 5 (-2)');
  cli.write('bad.csv', 'name,luck\nWren,99');
  expect((await cli.run('import party bad.csv')).err).toMatch(/^bad.csv:2:1: Character 1 \(Wren\)/);
  expect(await cli.ok('import party')).toMatch(/^3 characters from several files/);
  await cli.ok('undo');
  expect(await cli.ok('export party')).not.toMatch(/Mara|Cook/);
});

test('--keep-mine keeps this GM’s side of a conflict', async () => {
  const cli = scratchCli();
  await cli.ok('settings wounds.healing 3');
  const input = 'settings:\n  wounds: { healing: 2, worsening: 4 }';
  expect((await cli.json('import - --keep-mine', { input })).settings).toEqual({ wounds: { worsening: 4 } });
});

test('--take-theirs lets the file’s default replace this GM’s value', async () => {
  const cli = scratchCli();
  await cli.ok('settings retirement.tie fails');
  const input = 'settings:\n  retirement: { tie: passes }';
  expect(await cli.ok('import -', { input })).toContain('your “fails” is kept');
  expect((await cli.json('import - --take-theirs', { input })).settings).toEqual({
    retirement: { tie: 'passes' },
  });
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

test('the examples in the help of settings work as they are typed', async () => {
  const cli = scratchCli();
  const examples = [...(await cli.ok('help settings')).matchAll(/^ {2}scarbook (.*?)(?: > (.*))?$/gm)];
  expect(examples).toHaveLength(6);
  for (const [, line, file] of examples) {
    const printed = await cli.ok(line);
    if (file) cli.write(file, printed);
  }
});
