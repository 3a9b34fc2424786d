import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { builtIn } from '../../dist/built-in.js';
import { loadRules } from '../../dist/hosts/node/rulebook-files.js';
import { expectAccessible, inBrowser, PHONE } from '../support/browser.ts';
import { ROOT, scratchCli } from '../support/cli.ts';
import { openLab } from './page.ts';

const wounds = { PHY: 10, MEN: 10, SPI: 10, AST: 10 };
const ADA = { do: 'add', name: 'Ada', wounds, trauma: { will: 3 }, retirement: { luck: 12 } };

inBrowser('the lab', () => {
  test('answers ready-made questions with charts and their figures', async () => {
    const { page, answer, figure, rows, startFrom } = await openLab([ADA]);
    expect(await rows('Mara: Life')).toEqual(['dying 50.2%', 'dead 49.8%']);
    await answer.getByText(/our stand-ins/).waitFor();
    await expectAccessible(page);

    await startFrom(/pace/);
    await figure('How many rounds it takes').getByText('19.83').waitFor();
    await startFrom(/career/);
    expect(await rows('How it ends')).toHaveLength(2);
  });

  test('builds a question about a live character, and the command line gives its script the same answer', async () => {
    const name = '=Ada <b>';
    const { page, rows, saved, startFrom } = await openLab([
      { ...ADA, name },
      { do: 'settings', wounds: { rounding: 'up' } },
      { do: 'hit', who: name, trait: 'PHY', hp: 7 },
      { do: 'encounter-start' },
    ]);
    await startFrom(/your own/);
    await page.getByRole('button', { name: 'Add a step: Then, round after round' }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('combobox', { name: 'Step' }).selectOption('wounds.hit');
    await dialog.getByRole('radio', { name: 'PHY' }).check();
    await dialog.getByRole('textbox', { name: 'HP' }).fill('2d6');
    await expectAccessible(page);
    await dialog.getByRole('button', { name: 'Done' }).click();
    await page.getByRole('button', { name: 'Add to “What to ask”' }).click();
    await page
      .getByRole('alert')
      .getByText(/Until any of these holds: These rounds need a way to end/)
      .waitFor();

    await page.getByRole('button', { name: 'Add to “Until any of these holds”' }).click();
    await page
      .getByRole('combobox', { name: 'Until any of these holds 1: what' })
      .selectOption('wounds.MEN.marked');
    await page.getByRole('spinbutton', { name: 'Until any of these holds 1: value' }).fill('12');
    await page.reload();
    const shown = await rows('How many rounds it takes');
    // From 4 marks on MEN, with halves rounded up, two blows must add 8.
    const twoBlows = [...Array(1296).keys()].filter((way) => {
      const [a, b, c, d] = [1, 6, 36, 216].map((place) => (Math.floor(way / place) % 6) + 1);
      return Math.ceil((a + b) / 2) + Math.ceil((c + d) / 2) >= 8;
    });
    expect(shown[2]).toBe(`2 ${((twoBlows.length / 1296) * 100).toFixed(1)}%`);

    const cli = scratchCli();
    const [yaml, csv, svg] = [await saved('YAML'), await saved('CSV'), await saved('SVG')];
    await cli.ok('odds - --csv lab.csv', { input: yaml });
    expect(readFileSync(`${cli.folder}/lab.csv`, 'utf8')).toBe(csv);
    expect(csv).toContain(`'${name}: Dead`);
    const read = await page.evaluate((text) => {
      const file = new DOMParser().parseFromString(text, 'image/svg+xml');
      return {
        faults: file.querySelectorAll('parsererror, b').length,
        text: file.documentElement.textContent,
      };
    }, svg);
    expect(read).toEqual({ faults: 0, text: expect.stringContaining(`${name}: Dead`) });
  });

  test('swaps a live character into a ready-made question, and makes another up', async () => {
    const { page, rows } = await openLab([{ ...ADA, wounds: { ...wounds, PHY: 4 } }]);
    await page
      .getByRole('combobox', { name: 'Character 1' })
      .selectOption({ label: 'Ada (from the campaign)' });
    expect(await rows('Ada: Life')).not.toContain('dead 49.8%');
    await page.getByRole('button', { name: 'Add a character', exact: true }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('textbox', { name: 'Name' }).fill('ada');
    await dialog
      .getByRole('alert')
      .getByText(/already/)
      .waitFor();
    await dialog.getByRole('textbox', { name: 'Name' }).fill('Bo');
    await dialog.getByRole('checkbox', { name: 'Retirement' }).check();
    await dialog.getByRole('spinbutton', { name: 'Luck', exact: true }).fill('7');
    await dialog.getByRole('button', { name: 'Done' }).click();
    await page.getByRole('button', { name: 'Add to “What to ask”' }).click();
    await page.getByRole('combobox', { name: 'What to ask 2: who' }).selectOption('Bo');
    await page.getByRole('combobox', { name: 'What to ask 2: what' }).selectOption('retirement.luckModifier');
    expect(await rows('Bo: Luck modifier')).toEqual(['−1 100%']);
    await page.getByRole('button', { name: 'Start again' }).click();
    expect(await rows('Mara: Life')).toContain('dead 49.8%');
  });

  test('varies a setting, and adopts it as a step that can be undone', async () => {
    const { page, rows, withCampaign } = await openLab([ADA]);
    await page.getByRole('button', { name: 'Add to “Vary, side by side”' }).click();
    await page
      .getByRole('combobox', { name: 'Vary, side by side 1: what' })
      .selectOption({ label: 'Wounds: A failed Survival roll leaves them' });
    await page
      .locator('.lab-results[aria-busy=false]')
      .getByRole('button', { name: 'Adopt “dying”' })
      .waitFor();
    expect(await rows('Mara: Life')).toEqual(['dead 50.2% 49.8%', 'dying 100% 0%']);
    await page.getByRole('button', { name: 'Adopt “dying”' }).click();
    await page.getByRole('button', { name: '“dying” is in force' }).waitFor();
    await expectAccessible(page);
    expect(withCampaign((campaign) => campaign.log().at(-1).steps)).toEqual([
      { do: 'settings', wounds: { failedSurvival: 'dying' } },
    ]);
    withCampaign((campaign) => campaign.undo());
    await page.getByRole('button', { name: '“dead” is in force' }).waitFor();
  });

  test('works for a rulebook of the GM’s own', async () => {
    const rulebookFiles = [`${ROOT}/examples/stress`];
    const vey = { do: 'add', name: 'Vey', stress: { insight: 1, prowess: 1, resolve: 1, marked: 5 } };
    const { page, rows } = await openLab(
      [vey],
      {},
      { rules: await loadRules(rulebookFiles, builtIn), rulebookFiles },
    );
    await page.getByRole('button', { name: 'Add a step: First, once' }).click();
    await page.getByRole('combobox', { name: 'Step' }).selectOption('stress.resist');
    await page.getByRole('radio', { name: 'Prowess' }).check();
    await page.getByRole('button', { name: 'Done' }).click();
    await page.getByRole('button', { name: 'Add to “What to ask”' }).click();
    await page.getByRole('combobox', { name: 'What to ask 1: what' }).selectOption({ label: 'Traumas' });
    // A 1 or a 2 costs the four boxes that are left.
    expect(await rows('Vey: Traumas')).toEqual(['0 66.7%', '1 33.3%']);
  });

  test('edits a made-up character, and starts from other settings and weighted values', async () => {
    const { page, rows, saved } = await openLab([ADA]);
    await page.getByRole('button', { name: 'Edit Mara' }).click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Una');
    expect(await page.getByRole('dialog').getByRole('spinbutton').first().inputValue()).toBe('10');
    await page.getByRole('button', { name: 'Done' }).click();
    expect(await rows('Una: Life')).toEqual(['dying 50.2%', 'dead 49.8%']);

    await page.getByText('Settings, weights and counts').click();
    await page.getByRole('button', { name: 'Add to “Settings other than the campaign’s”' }).click();
    await page
      .getByRole('combobox', { name: /^Settings other.* 1: what/ })
      .selectOption('wounds.failedSurvival');
    await page.getByRole('button', { name: 'Add to “Start from weighted values”' }).click();
    await page.getByRole('textbox', { name: 'Start from weighted values 1: values' }).fill('9:2, 10');
    await page
      .getByRole('combobox', { name: 'Start from weighted values 1: what' })
      .selectOption('wounds.MEN.score');
    expect(parse(await saved('YAML'))).toMatchObject({
      settings: { wounds: { failedSurvival: 'dead' } },
      start: [{ who: 'Una', field: 'wounds.MEN.score', values: [{ value: 9, weight: 2 }, 10] }],
    });
  });

  test('tests for a word that looks like a range', async () => {
    const file = scratchCli().write(
      'band.mjs',
      `import { defineRulebook, z } from 'scarbook';
      export default defineRulebook({
        name: 'band',
        sheet: z.object({ low: z.boolean().default(false) }),
        status: { band: { read: ({ low }) => (low ? '1-2' : '3-4'), values: ['1-2', '3-4'] } },
        actions: { roll: { common: true, rule(sheet, { dice }) { sheet.low = dice.check(4, 2, 'die'); } } },
      });`,
    );
    const own = { rules: await loadRules([file], builtIn), rulebookFiles: [file] };
    const { page, answer } = await openLab([{ do: 'add', name: 'Odo', band: {} }], {}, own);
    await page.getByRole('button', { name: 'Add a step: Then, round after round' }).click();
    await page.getByRole('button', { name: 'Done' }).click();
    await page.getByRole('button', { name: 'Add to “Until any of these holds”' }).click();
    await page.getByRole('combobox', { name: 'Until any of these holds 1: what' }).selectOption('band.band');
    await page.getByRole('combobox', { name: 'Until any of these holds 1: value' }).selectOption('1-2');
    await page.getByRole('button', { name: 'Add to “What to ask”' }).click();
    await answer.getByRole('definition').getByText('2.00').waitFor();
  });

  test('fits a phone, in Italian and in the dark', async () => {
    const { page, rows } = await openLab([ADA], { viewport: PHONE, locale: 'it', colorScheme: 'dark' });
    expect(await rows('Mara: Vita')).toEqual(['in fin di vita 50,2%', 'senza vita 49,8%']);
    await page.getByRole('combobox', { name: 'Parti da' }).selectOption('retirement.retirement-deaths');
    expect(await rows('Brenna: Morte')).toHaveLength(16);
    await expectAccessible(page);
    await page.getByRole('radio', { name: 'La domanda' }).check();
    await page.getByRole('radio', { name: 'Testo' }).check();
    await expectAccessible(page);
  });
});
