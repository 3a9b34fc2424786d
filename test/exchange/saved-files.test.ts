import { deflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { applyImport, decodeFile, newCampaign, readImport, readScript } from '../../src/index.ts';
import { readYaml } from '../../src/script/yaml.ts';
import { lucky, read } from './reading.ts';

describe('a file’s bytes', () => {
  const LONG = `${'# a comment\n'.repeat(30_000)}Niccolò`;
  test.each([
    ['UTF-8', Buffer.from('Zoë'), 'Zoë'],
    ['UTF-8 with a mark', Buffer.from('\ufeffZoë'), 'Zoë'],
    [
      'Excel’s Unicode text',
      Buffer.from('\ufeffname\tluck\r\nZoë\t12\r\n', 'utf16le'),
      'name\tluck\r\nZoë\t12\r\n',
    ],
    ['big-endian UTF-16', Buffer.from('\ufeffname\nZoë', 'utf16le').swap16(), 'name\nZoë'],
    ['Windows-1252', Buffer.from('nome\nD\x92Arc\xec', 'latin1'), 'nome\nD’Arcì'],
    ['UTF-8 whose first accent comes late', Buffer.from(LONG), LONG],
    ['nothing', Buffer.alloc(0), ''],
  ])('are read as %s', async (_, bytes, text) => {
    expect(await decodeFile(bytes)).toBe(text);
  });

  test.each([
    ['a workbook', Buffer.concat([Buffer.from('PK\x03\x04\x14\0\0\0\x08\0'), deflateRawSync(LONG)])],
    ['two encodings at once', Buffer.concat([Buffer.from('Zoë,1\n'), Buffer.from('Niccolò,2', 'latin1')])],
  ])('are refused as %s, and never garbled', async (_, bytes) => {
    await expect(decodeFile(bytes)).rejects.toThrow('not plain text');
  });
});

describe('YAML as people type it', () => {
  test('keeps a number in a name, and takes curly quotes for quotes', () => {
    const text = `characters:
  - name: Guard #2
    retirement: { luck: 10 }
  - name: “Mara”
    retirement:
      luck: 12`;
    expect(read(text)).toEqual([lucky('Guard #2', 10), lucky('Mara', 12)]);
  });

  test.each([
    ['{ who: Guard #2, hp: 3 }', { who: 'Guard #2', hp: 3 }],
    ['trait: PHY #2 of the round\nwho: Mara #1 attack\nhp: 3 #2', { trait: 'PHY', who: 'Mara', hp: 3 }],
    [
      'who: Mara #1: attack\nGuard #2: { Guard #3: [Guard #4] }',
      { who: 'Mara', 'Guard #2': { 'Guard #3': ['Guard #4'] } },
    ],
    ['who: Guard #2 # the tall one', { who: 'Guard #2' }],
    [
      'do: end-day #2\nhp: 2d6 #1\nnpc: true #3\nwho: Bo #2nd',
      { do: 'end-day', hp: '2d6', npc: true, who: 'Bo' },
    ],
    [
      'who: [“Odo, the Bold”, ‘D’Arcy’]\n“Mara”: “a: b” # c',
      { who: ['Odo, the Bold', 'D’Arcy'], Mara: 'a: b' },
    ],
    ['a: “Run”, he said\nb: “Red” Odo\nc: "“Mara”"', { a: '“Run”, he said', b: '“Red” Odo', c: '“Mara”' }],
    ['a: |\n  “Run”\n  Guard #2\n', { a: '“Run”\nGuard #2\n' }],
    ['a:\n\u00a0\u00a0-\u00a0b:\u00a01', { a: [{ b: 1 }] }],
    ['```yaml\na: 1\n```\n', { a: 1 }],
  ])('reads %j', (text, data) => {
    expect(readYaml(text).data).toEqual(data);
  });

  test('is still refused at the right place', () => {
    expect(() => readScript('```\ntitle: “Guard #2”\nstpes: []\n```')).toThrow(
      expect.objectContaining({ place: { line: 3, column: 1 } }),
    );
  });
});

test('a script’s character keeps a sheet that is written as it is stored', () => {
  const [from, to] = [newCampaign(), newCampaign()];
  from.submit({ do: 'add', name: 'Odo', retirement: { luck: 9, trauma: 2 } });
  const { sheets } = from.character('Odo');
  applyImport(readImport(JSON.stringify({ characters: [{ name: 'Odo', sheets }] }), to), to);
  expect(to.character('Odo').sheets).toEqual(sheets);
});
