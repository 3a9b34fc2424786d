import { expect, test } from 'vitest';
import { builtIn, loadRules } from '../../dist/index.js';
import { inBrowser, openTable } from '../support/browser.ts';
import { scratchCli } from '../support/cli.ts';
import { gmAt, shows, WOUNDS } from './gm.ts';

const TITLE = 'The Abbot Did It';
const RETIRED = [
  { do: 'campaign', title: TITLE },
  { do: 'add', name: 'Brenna', wounds: WOUNDS, retirement: { luck: 11, trauma: 3 } },
  { do: 'saved', who: 'Brenna', scar: 'a burnt jaw' },
  { do: 'note', who: 'Brenna', notes: 'is the traitor' },
  { do: 'retire', who: 'Brenna', die: 'd8', complications: ['owes the guild'] },
];
const CURSES = `
  import { defineRulebook, secret, value, whole, z } from 'scarbook';
  export default defineRulebook({
    name: 'curses',
    sheet: z.object({ vigour: whole(0, 99), doom: whole(0, 99) }),
    status: { vigour: value('vigour'), doom: secret(value('doom')) },
    actions: { rest: { rule() {} } },
  });`;

/** The text on paper and the title over it, as the browser's own Print finds them. */
async function printed(page) {
  await page.evaluate(() => addEventListener('beforeprint', () => (window.heading = document.title)));
  await page.pdf();
  await page.emulateMedia({ media: 'print' });
  await page.locator('.handout .card').first().waitFor();
  const text = `${await page.evaluate(() => window.heading)}\n${await page.locator('body').innerText()}`;
  await page.emulateMedia({ media: 'screen' });
  return text;
}

inBrowser('printing', () => {
  test('a retired character’s page is the sheet as their player last saw it, even under a dialog', async () => {
    const { page, withCampaign } = await openTable({ steps: RETIRED });
    const gm = gmAt(page);
    await gm.press(/^Retired/);
    await page.getByRole('link', { name: 'Brenna' }).click();
    await shows(gm.main, 'owes the guild', 'd8', 'Score', '%', 'is the traitor');
    const tab = await page.title();
    await gm.press('Notes');
    const paper = await printed(page);
    expect(paper).toMatch(/Brenna[\s\S]*Scratched › Wounded[\s\S]*Luck\s*11[\s\S]*a burnt jaw[\s\S]*†/i);
    expect(paper).not.toMatch(
      /guild|complication|d8|\bdie\b|(?<!trauma )score|%|traitor|notes|lately|abbot/i,
    );
    expect(await page.title()).toBe(tab);

    await page.keyboard.press('Escape');
    withCampaign((campaign) => campaign.submit({ do: 'kill', who: 'Brenna' }));
    await shows(gm.main.locator('.screen-head'), 'Dead');
    expect(await printed(page)).toBe(paper);
    withCampaign((campaign) => campaign.submit({ do: 'reveal', who: 'Brenna' }));
    await shows(page.locator('.handout'), 'Dead');
  });

  test('the party prints without hidden NPCs, notes or a GM’s own rulebook’s secrets', async () => {
    const rulebookFiles = [scratchCli().write('curses.ts', CURSES)];
    const steps = [
      ...RETIRED,
      { do: 'add', name: 'Mara', curses: { vigour: 42, doom: 77 } },
      { do: 'note', who: 'Mara', notes: 'a changeling' },
      { do: 'add', name: 'Wight', npc: true, wounds: WOUNDS },
    ];
    const { page } = await openTable({
      steps,
      rulebookFiles,
      rules: await loadRules(rulebookFiles, builtIn),
    });
    const gm = gmAt(page);
    for (const screen of ['party', 'character']) {
      if (screen === 'character') await page.getByRole('link', { name: 'Mara' }).click();
      await shows(gm.main, '77', 'a changeling', screen === 'party' ? 'Wight' : 'Lately');
      const paper = await printed(page);
      expect(paper).toMatch(/Mara[\s\S]*Vigour\s*42/i);
      expect(paper).not.toMatch(/doom|77|changeling|wight|guild|abbot/i);
    }
  });

  test('any other screen prints as it is, under a line that says whose it is', async () => {
    const { page } = await openTable({ steps: RETIRED, screen: 'chronicle' });
    await shows(gmAt(page).main, 'owes the guild');
    expect(await page.locator('body').innerText()).not.toMatch(/For the GM only/i);
    await page.emulateMedia({ media: 'print' });
    expect(await page.locator('body').innerText()).toMatch(/For the GM only[\s\S]*owes the guild/i);
  });
});
