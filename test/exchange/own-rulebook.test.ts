import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  builtIn,
  defineRulebook,
  exportCampaign,
  loadRules,
  newCampaign,
  readImport,
  whole,
  z,
} from '../../dist/index.js';
import { button, expectAccessible, inBrowser, openTable, seen } from '../support/browser.ts';
import { ROOT, scratchCli } from '../support/cli.ts';

const [, GRIT] = /```ts grit.ts\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/import-export.md'), 'utf8'));
const HEROES = JSON.stringify({
  heroes: [
    { called: 'Mara', grit: '12' },
    { called: 'Odo', grit: 7 },
  ],
});

/** The rulebook of the docs, or a spoiled one, on the command line. */
function withGrit(from = '', to = '') {
  const cli = scratchCli();
  const file = cli.write('grit.ts', GRIT.replace(from, to));
  const run = (line, input?) => cli.run(`${line} --rulebook grit.ts`, { input });
  return { cli, file, run };
}

const sheet = z.object({ nerve: whole(0, 9) });
const book = (parts) => defineRulebook({ name: 'omens', sheet, status: {}, actions: {}, ...parts });
const read = (text, campaign) => readImport(text, campaign).script.characters;

describe('on the command line, a GM’s rulebook', () => {
  test('has its own headers and cells, in and out', async () => {
    const { run } = withGrit();
    expect((await run('import -', 'Name;Nerve (current)\nMara;2/10\nOdo;7')).out).toContain(
      'Mara: Grit 10, Strain 2\n  Odo: Grit 7\n',
    );
    expect((await run('export party --lang it')).out).toMatch(
      /^\ufeffnome;.*;grinta;grit strain\r\nMara;+10;2\r\n/,
    );
  });

  test('has its importer, which the help and the refusal name', async () => {
    const { run } = withGrit();
    expect((await run('import -', HEROES)).out).toMatch(/^2 characters from Hero Maker:\n {2}Mara: Grit 12/);
    expect((await run('help import')).out).toMatch(/Hero\s+Maker/);
    expect((await run('import -', 'Dear diary')).err).toMatch(/Hero Maker, a spreadsheet .*, grit\)/);
  });

  test.each([
    ['"grit":7', '"grit":0', 'Character 2 (Odo) has no grit.'],
    ['"grit":7', '"grit":70', 'Character 2 (Odo): “Grit” must be at most 20'],
    [/\{"called":"Odo".*?\}/, 'null', '“grit” failed in importers.0.read (grit.ts:'],
  ])('imports nobody from a file with one fault (%#)', async (from, to, cause) => {
    const { cli, run } = withGrit();
    const { code, err } = await run('import -', HEROES.replace(from, to));
    expect([code, err]).toEqual([2, expect.stringContaining(cause)]);
    expect(readdirSync(cli.folder)).toEqual(['grit.ts']);
  });

  test.each([
    ['json?.heroes', 'json.a.b', HEROES, /failed in importers.0.recognises \(grit.ts:\d+\)/],
    ["cell.split('/')", 'cell.cut()', 'name,grit\nBo,3', /failed in columns.grit.read \(grit.ts:\d+\)/],
    [
      'name: called',
      'nmae: called',
      HEROES,
      /Hero Maker importer of “grit”.*read\(\).0.nmae.*Did you mean “name”/,
    ],
    ['read: ({ json })', 'read: async ({ jsno })', HEROES, /read\(\): This must be a list/],
    ['    grit: {', '    girt: {', HEROES, /^grit.ts:\d+: columns.girt: .*Did you mean “grit”/],
  ])('is refused clearly, with nothing saved, for %s written as %s', async (from, to, input, cause) => {
    const { cli, run } = withGrit(from, to);
    const { code, err } = await run('import -', input);
    expect([code, err]).toEqual([2, expect.stringMatching(cause)]);
    expect(err.trim().split('\n')).toHaveLength(1);
    expect(readdirSync(cli.folder)).toEqual(['grit.ts']);
  });
});

describe('a declaration', () => {
  test.each([
    [{ columns: { nerve: {} } }, 'columns.nerve'],
    [{ columns: { nerve: { header: 'a', aliases: 'b' } } }, 'columns.nerve.aliases'],
    [
      { columns: { nerve: { header: 'a', lookalike: { ours: 'a', theirs: 'b' } } } },
      'columns.nerve.lookalike',
    ],
    [{ importers: {} }, 'importers'],
    [{ importers: [{ title: 'A', recognises: /a/, read() {} }] }, 'importers.0.recognises'],
  ])('that is wrong is refused with its path (%#)', (parts, path) => {
    expect(() => book(parts)).toThrow(
      expect.objectContaining({ path: path.split('.').map((part) => (part === '0' ? 0 : part)) }),
    );
  });

  test.each(['name', 'skip', '', 'Luck'])(
    'cannot take the header %j from the import or an earlier rulebook',
    (header) => {
      const rules = builtIn.with(book({ columns: { nerve: { header } } }));
      const campaign = newCampaign(rules);
      const characters = [{ name: 'Bo', retirement: { luck: 9 }, omens: { nerve: 3 } }];
      campaign.submit({ do: 'add', ...characters[0] });
      const { text } = exportCampaign(campaign, 'party');
      expect(text).toContain(',omens nerve');
      expect(read(text, newCampaign(rules))).toEqual(characters);
    },
  );

  test('of a lookalike leaves its column out, or has the GM asked', () => {
    const matches = (header, all) =>
      header.includes('nerve') && (header.includes('gas') || (all.flat().includes('mask') && 'maybe'));
    const lookalike = { theirs: 'a poison', ours: 'courage', matches };
    const campaign = newCampaign(builtIn.with(book({ columns: { nerve: { header: 'nerve', lookalike } } })));
    expect(read('name,nerve\nBo,3', campaign)).toEqual([{ name: 'Bo', omens: { nerve: 3 } }]);
    expect(readImport('name,Nerve gas\nBo,3', campaign).preview.notes).toEqual([
      '“Nerve gas” is taken for a poison, and is not read: it is not courage.',
    ]);
    expect(() => read('name,nerve,Mask\nBo,3,red', campaign)).toThrow('“nerve” courage, or a poison');
  });

  test('of an importer comes before a built-in one, unless the campaign plays only that', () => {
    const importer = {
      title: 'Any',
      recognises: () => true,
      read: () => [{ name: 'Bo', sheet: { nerve: 1 } }],
    };
    const campaign = newCampaign(builtIn.with(book({ importers: [importer] })));
    const text = '{ "name": "Bo", "luckScore": 9 }';
    expect(read(text, campaign)).toEqual([{ name: 'Bo', omens: { nerve: 1 } }]);
    campaign.submit({ do: 'add', name: 'Odo', retirement: { luck: 3 } });
    expect(read(text, campaign)).toEqual([{ name: 'Bo', retirement: { luck: 9 } }]);
  });
});

inBrowser('at the web table, a GM’s rulebook', () => {
  test('has its sample, its importer and its headers', async () => {
    const rulebookFiles = [withGrit().file];
    const rules = await loadRules(rulebookFiles, builtIn);
    const steps = [{ do: 'add', name: 'Wren', grit: { grit: 5 } }];
    const { page, status } = await openTable({ rules, rulebookFiles, steps, screen: 'files' });
    await seen(page, /^Hero Maker, a party as CSV/);
    const box = page.getByLabel('Paste here');
    const sample = await box.getAttribute('placeholder');
    expect(sample).toBe('name,grit\nBrenna,2/10');

    await box.fill('{ "heroes": [{ "called": "Mara", "grit": 3 }, null] }');
    await button(page, 'Preview').click();
    await seen(page.getByRole('alert'), /“grit” failed in importers.0.read/);
    await expectAccessible(page);

    for (const [text, name] of [
      [HEROES, 'Odo'],
      [sample, 'Brenna'],
    ]) {
      await page.getByRole('link', { name: 'Files' }).click();
      await box.fill(text);
      await button(page, 'Preview').click();
      await button(page.getByRole('dialog'), 'Import').click();
      await page.getByRole('article', { name }).waitFor();
    }
    expect(Object.keys(status())).toEqual(['Wren', 'Mara', 'Odo', 'Brenna']);
    expect(status().Brenna.grit.strain).toBe(2);
  });
});
