import { readdirSync, readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { scratchCli } from '../support/cli.ts';

const ADD = 'add Mara --will 3 --phy 10 --men 8 --spi 10 --ast 10';

test('bad input exits with 2 and one line that says why, and changes nothing', async () => {
  const cli = scratchCli();
  await cli.ok(ADD);
  cli.write(
    'party.xlsx',
    Buffer.concat([
      Buffer.from('PK\x03\x04\x14\0\0\0\x08\0', 'latin1'),
      deflateRawSync('<row><c>Mara</c><c>12</c></row>'.repeat(1000)),
    ]),
  );
  cli.write('huge.yaml', '#'.repeat(5_000_001));
  const before = readFileSync(cli.campaign);
  for (const [line, cause] of [
    ['hti', 'Did you mean “hit”?'],
    ['xyzzy', 'needs --rulebook FILE'],
    ['rest', 'Did you mean “end-day”?'],
    ['list', 'Did you mean “status”?'],
    ['end-day rest 3', 'see “scarbook help end-day”'],
    ['table', '“scarbook help table” has examples'],
    ['add Ivo --phy 10', '--men: “MEN” is missing'],
    ['remove-trauma Mara 2d6', 'a plain number, not dice. Roll 2d6 yourself'],
    ['help hti', 'Did you mean “hit”?'],
    ['hit Mra phy 3 --lang it', 'Intendevi “Mara”?'],
    ['hit Mara phy --critcal', 'Did you mean “--critical”?'],
    ['hit Mara phy -3', 'under 0'],
    ['gain-trauma Mara 1.5', 'not a whole number'],
    ['hit Mara phy 1d6 --dice 7', 'A d6 cannot show 7'],
    ['hit Mara phy 1d6 --dice x', 'not a face'],
    ['hit Mara phy 1d6 --ask', 'needs a terminal'],
    ['end-day rest --days 99999', '--days: “days” must be at most 3650'],
    ['status --seed x', '“--seed” must be a number'],
    ['status --lang fr', 'does not speak'],
    ['status --campaign', 'needs a value'],
    ['run', '“file” is missing'],
    ['run nowhere.yaml', 'There is no file'],
    ['import party.xlsx', 'party.xlsx: This file is not plain text. Save a spreadsheet as CSV'],
    ['run huge.yaml', 'limit of 5 MB'],
  ]) {
    const { code, out, err } = await cli.run(line);
    expect([code, out, err.trim().split('\n')], line).toEqual([2, '', [expect.stringContaining(cause)]]);
  }
  expect(readFileSync(cli.campaign).equals(before)).toBe(true);
});

test('no control character reaches the terminal', async () => {
  const cli = scratchCli();
  const nasty = 'a\u001b[2J\u009b\u202e\r\nb';
  const input = JSON.stringify({ steps: [{ do: nasty }] });
  for (const line of [[nasty], ['run', nasty], ['status', nasty], [`--${nasty}`], ['run', '-']]) {
    const { code, err } = await cli.run(line, { input });
    expect([code, err.trimEnd().match(/[\p{Cc}\u202e]/gu)], line.join(' ')).toEqual([2, null]);
  }
  expect(await cli.ok(['status', '--campaign', nasty])).toContain('a\ufffd[2J\ufffd\ufffd');
});

test('a damaged, foreign or newer file is refused and left as it was', async () => {
  const cli = scratchCli();
  await cli.ok(ADD);
  const good = readFileSync(cli.campaign);
  const newer = Buffer.from(good);
  newer.writeUInt32BE(99, 60);
  const foreign = new Database(`${cli.folder}/foreign`);
  foreign.exec('CREATE TABLE recipes (name TEXT)');
  foreign.close();

  const files = [
    [cli.write('text', 'Dear diary'), 'damaged'],
    [cli.write('cut', good.subarray(0, 5000)), 'damaged'],
    [cli.write('newer', newer), 'newer scarbook'],
    [`${cli.folder}/foreign`, 'another program'],
  ];
  const listing = readdirSync(cli.folder);
  for (const [path, cause] of files) {
    const before = readFileSync(path);
    for (const command of ['status', 'end-day']) {
      expect(await cli.run([command, '--campaign', path])).toEqual({
        code: 2,
        out: '',
        err: expect.stringContaining(cause),
      });
    }
    expect(readFileSync(path).equals(before)).toBe(true);
  }
  expect(readdirSync(cli.folder)).toEqual(listing);
});
