import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { builtIn } from '../../dist/built-in.js';
import { defineRulebook, z } from '../../dist/engine/contract.js';
import { loadRules } from '../../dist/hosts/node/rulebook-files.js';
import { expectAccessible, inBrowser, openTable } from '../support/browser.ts';
import { ROOT, scratchCli } from '../support/cli.ts';

const FROST = `${ROOT}/test/fixtures/frost.ts`;
const LOADED = `--rulebook ${FROST}`;

describe('a GM’s own reports', () => {
  test('are commands, beside a built-in one with options of the same names', async () => {
    const cli = scratchCli();
    const builtInLine = 'odds retirement --luck 10 --trauma 3 --die d8 --tie fails';
    expect(await cli.json(`odds frost --luck 1 ${LOADED}`)).toEqual({ dies: 0.5 });
    expect(await cli.json(`odds --tie frost --luck 1 ${LOADED}`)).toEqual({ dies: 0.25 });
    expect(await cli.json(`${builtInLine} ${LOADED}`)).toEqual(await cli.json(builtInLine));
    expect(await cli.ok(`table frost --nights 2 --csv t.csv --svg t.svg ${LOADED}`)).toMatch(/2 +75\.0% +█/);
    expect(readFileSync(`${cli.folder}/t.csv`, 'utf8')).toContain('2,0.75');
  });

  test('follow the campaign’s settings, which a field of the same name overrides', async () => {
    const cli = scratchCli();
    await cli.ok(`settings frost.sides 4 ${LOADED}`);
    const line = `odds frost --luck 0 --tie ${LOADED}`;
    expect(await cli.json(line)).toEqual({ dies: 7 / 16, settings: { frost: { sides: 4 } } });
    expect(await cli.ok(`${line} --sides 10`)).toMatch(/19\.0%.*differ from the defaults: Sides: 10/s);
    expect(await cli.json(`${line} --no-campaign`)).toEqual({ dies: 0.75 });
  });

  test('are listed in the help, and keep their options to themselves', async () => {
    const cli = scratchCli();
    expect(await cli.ok(`help odds ${LOADED}`)).toMatch(
      /odds retirement: .*--luck <n> +Luck \(0 to 24\).*odds frost: The chance of freezing\n +--luck <n> +Luck \(0 to 2\).*scarbook odds frost --luck 1/s,
    );
    expect((await cli.run(`odds frost --luck 1 --trauma 3 ${LOADED}`)).err).toBe(
      '--trauma goes with “odds retirement”.\n',
    );
    expect((await cli.run(`odds frost --luck 3 ${LOADED}`)).err).toContain('--luck');
  });

  test.each([
    [
      'solve() { throw new Error("no ice"); }',
      /“bad” failed in reports\.odds\.solve \(.*bad\.mjs:\d+.*no ice/,
    ],
    ['async solve() { return {}; }', /from reports\.odds\.solve: This must be a plain object/],
    ['solve: (lab) => lab.ask({ ask: [{ who: "Nobody", field: "dead" }] })[0]', /Nobody/],
    ['word: () => ({ title: "T" })', /from reports\.odds\.word: “figures” is missing/],
    [
      'word: () => ({ title: "T", figures: [{ title: "F", columns: ["A"], rows: [[1]] }] })',
      /figures\.0\.rows\.0\.0/,
    ],
    [
      'word: () => ({ title: "T", figures: [{ title: "F", columns: ["A"], rows: [[]] }] })',
      /a cell for each column/,
    ],
  ])('are refused clearly with %s', async (part, cause) => {
    const cli = scratchCli();
    cli.write(
      'bad.mjs',
      `import { defineRulebook, z } from 'scarbook';
      const odds = { ...{ solve: () => ({}), word: () => ({ title: 'T', figures: [] }) }, ${part} };
      export default defineRulebook({ name: 'bad', sheet: z.object({}), status: {}, actions: {}, reports: { odds } });`,
    );
    const { code, out, err } = await cli.run('odds bad --rulebook bad.mjs');
    expect({ code, out, err }).toEqual({ code: 2, out: '', err: expect.stringMatching(cause) });
  });
});

const run = () => ({});
test.each([
  [{ reports: { odsd: {} } }, 'reports.odsd', 'Did you mean “odds”'],
  [{ reports: { odds: { solve: run } } }, 'reports.odds', '“word” is missing'],
  [
    { reports: { table: { solve: run, word: run, fields: { svg: z.int() } } } },
    'reports.table.fields.svg',
    'itself uses',
  ],
  [{ forecasts: { 'wade.depth': { solve: run } } }, 'forecasts.wade.depth', '“wade.depth” is not known'],
  [{ questions: {} }, 'questions', 'must be a function'],
  [
    { questions: () => ({ trek: { title: 'T', characters: ['Una'], ask: [] } }) },
    'questions.trek.characters.0',
    'an object',
  ],
  [{ restDay: 'sabbath' }, 'restDay', '“sabbath” is not known'],
])('the declaration %j is refused at %s', (parts, path, cause) => {
  const actions = { wade: { fields: { depth: z.int() }, rule() {} } };
  const define = () => defineRulebook({ name: 'bad', sheet: z.object({}), status: {}, actions, ...parts });
  const where = path.startsWith('forecasts')
    ? ['forecasts', 'wade.depth']
    : path.split('.').map((part) => (part === '0' ? 0 : part));
  expect(define).toThrow(expect.objectContaining({ path: where, message: expect.stringContaining(cause) }));
});

inBrowser('a GM’s own rulebook', () => {
  const open = async (screen) =>
    openTable({
      screen,
      rules: await loadRules([FROST], builtIn),
      rulebookFiles: [FROST],
      steps: [
        { do: 'add', name: 'Ada', frost: { chill: 1 } },
        { do: 'add', name: 'Bo', frost: {} },
      ],
    });

  test('has its question and its table in the lab', async () => {
    const { page } = await open('lab');
    const results = page.locator('.lab-results[aria-busy=false]');
    await results.getByRole('heading', { name: 'Three nights in the snow' }).waitFor();
    await results.getByText('12.5%').first().waitFor();
    await page.getByRole('button', { name: /^1\. Night/ }).waitFor();

    await page.getByRole('radio', { name: 'The table of frost' }).check();
    await results.getByRole('row', { name: '2 87.5%' }).waitFor();
    await page.getByRole('spinbutton', { name: 'Nights' }).fill('2');
    await results.getByRole('row', { name: '2 75.0%' }).waitFor();
    await expectAccessible(page);
  });

  test('has its forecasts on a card and in a form', async () => {
    const { page } = await open('party');
    await page.getByRole('article', { name: 'Ada' }).getByText('Freezes in three nights: 50.0%').waitFor();
    expect(await page.getByRole('article', { name: 'Bo' }).locator('.odds').count()).toBe(0);

    await page.getByRole('button', { name: 'Night: Bo' }).click();
    const options = page.getByRole('region', { name: 'By shelter' });
    await options.getByText('Freezes in three nights: 12.5%').waitFor();
    await page.getByRole('radio', { name: 'Tent' }).check();
    await options.getByText('Freezes in three nights: 1.6%').waitFor();
    expect(await options.getByRole('definition').allInnerTexts()).toEqual(['12.5%', '1.6%']);
    await expectAccessible(page);
  });
});

inBrowser('a step’s short name in a question', () => {
  test('means the step of the rulebook in play, though another was loaded first', async () => {
    const cli = scratchCli();
    cli.write(
      'salve.mjs',
      `import { defineRulebook, whole, z } from 'scarbook';
      export default defineRulebook({
        name: 'salve',
        sheet: z.object({ sore: whole(0, 9).default(5) }),
        status: { sore: ({ sore }) => sore },
        actions: {
          heal: { fields: { doses: whole(1, 5) }, rule: (sheet, _, { doses }) => void (sheet.sore -= doses) },
        },
        reports: {
          table: {
            solve: () => ({}),
            word: () => ({ title: 'Doses', figures: [] }),
            question: () => ({
              characters: [{ name: 'Una', salve: {} }],
              steps: [{ do: 'heal', who: 'Una', doses: 2 }],
              ask: [{ who: 'Una', field: 'salve.sore' }],
            }),
          },
        },
        messages: { 'step.heal': 'Anoint' },
      });`,
    );
    const rulebookFiles = [`${cli.folder}/salve.mjs`];
    const rules = await loadRules(rulebookFiles, builtIn);
    const steps = [{ do: 'add', name: 'Ada', salve: {} }];
    const { page } = await openTable({ screen: 'lab', rules, rulebookFiles, steps });

    await page.getByRole('button', { name: /as a question/ }).click();
    await page.getByRole('button', { name: '1. Anoint Una · Doses 2' }).click();
    const dialog = page.getByRole('dialog');
    expect(await dialog.getByRole('combobox').first().inputValue()).toBe('salve.heal');
    await dialog.getByRole('spinbutton', { name: 'Doses' }).fill('3');
    await dialog.getByRole('button', { name: 'Done' }).click();
    await page.getByRole('button', { name: '1. Anoint Una · Doses 3' }).waitFor();
  });
});
