import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtIn } from '../../dist/built-in.js';
import { defineRulebook, loadRules } from '../../dist/index.js';
import hunger from '../fixtures/hunger.ts';
import { inBrowser, openPage, openTable } from '../support/browser.ts';
import { ROOT } from '../support/cli.ts';
import { gmAt, shows, WOUNDS } from './gm.ts';

const MARA = { do: 'add', name: 'Mara', wounds: WOUNDS };

const rulebookFiles = [join(ROOT, 'test/fixtures/hunger.ts')];

inBrowser('keeping a campaign', () => {
  test('takes a step from the keyboard alone', async () => {
    const { page, status } = await openTable({ steps: [{ ...MARA, name: 'Marabel' }, MARA] });
    const gm = gmAt(page);
    await gm.card('Mara').waitFor();
    await page.keyboard.press('Control+k');
    await page.keyboard.type('mara hit');
    await gm.accessible();
    await page.keyboard.press('Enter');
    await page.keyboard.type('6');
    for (const key of ['Shift+Tab', 'ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await shows(gm.result, 'Hit (Mara)');
    expect(status().Mara.wounds.SPI.marked).toBe(6);
    await page.keyboard.press('Control+z');
    await shows(gm.result, 'Redo');
    expect(status().Mara.wounds.SPI.marked).toBe(0);
  });

  test('offers only what is possible, and keeps names, notes, sheets and corrections', async () => {
    const steps = [
      { do: 'campaign', rulebooks: ['wounds', 'trauma'] },
      { ...MARA, npc: true },
    ];
    const { page, status } = await openTable({ steps });
    const gm = gmAt(page);
    await gm.press('More for Mara');
    const offered = await gm.dialog.getByRole('button').allTextContents();
    expect(offered).toEqual(expect.arrayContaining(['Hit', 'Reveal to the players', 'Add a sheet']));
    for (const step of ['Treat', 'Revive', 'Join the encounter', 'Trauma'])
      expect(offered).not.toContain(step);
    await gm.accessible();
    await gm.press('Reveal to the players');
    await gm.confirm();

    const name = '<b>Mara</b> & {co}';
    await gm.more('Mara', 'Rename');
    await gm.fill('Name', name);
    await gm.confirm();
    await gm.more(name, 'Add a sheet');
    await gm.fill('Will (bWILL)', 2);
    await gm.confirm();
    await gm.more(name, 'Correct by hand');
    await gm.dialog.getByLabel('What to correct').selectOption({ label: 'Wounds › PHY › Marked boxes' });
    await gm.fill('Marked boxes', 12);
    await gm.fill('Reason', 'miscounted the bite');
    await gm.accessible();
    await gm.confirm();
    await shows(gm.result, 'miscounted the bite');
    expect(status()[name]).toMatchObject({ wounds: { PHY: { marked: 12 } }, trauma: { factor: 7 } });

    await page.getByRole('link', { name }).click();
    await gm.press('Notes');
    await gm.fill('Notes', 'is the traitor');
    await gm.confirm();
    await gm.press('Remove a sheet');
    await gm.pick('Trauma');
    await gm.confirm();
    await shows(gm.main, 'is the traitor', 'Lately');
    await gm.accessible();
    expect(status()[name].trauma).toBeUndefined();

    await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
    const printed = () => page.locator('body').innerText();
    await expect.poll(printed).toContain('Untreated PHY');
    expect(await printed()).not.toMatch(/traitor|Lately|Chronicle|Undo|Rename/);
  });

  test('pages the chronicle, by character, session and day', async () => {
    const hits = (who) => Array.from({ length: 30 }, () => ({ do: 'defence', who, trait: 'PHY' }));
    const steps = [
      MARA,
      { ...MARA, name: 'Ivo' },
      ...hits('Mara'),
      { do: 'end-day' },
      { do: 'between-sessions' },
      ...hits('Ivo'),
    ];
    const { page } = await openTable({ steps, screen: 'chronicle' });
    const gm = gmAt(page);
    const entries = () => expect.poll(() => page.locator('.entry').count(), { timeout: 20_000 });
    await entries().toBe(40);
    await gm.press('Older');
    await entries().toBe(24);
    expect(await gm.button('Older').count()).toBe(0);
    await gm.fill('Up to session', 1, page);
    await entries().toBe(34);
    await gm.fill('Up to day', 1, page);
    await entries().toBe(33);
    await page.getByLabel('Character').selectOption('Ivo');
    await entries().toBe(1);

    await page.getByLabel('Character').selectOption('Everyone');
    await gm.fill('Up to day', '', page);
    await gm.press(/^Undo/, gm.main);
    await shows(gm.main.locator('.entry').nth(1), 'Undone');
    await gm.press('Correct the day or session');
    await gm.dialog.getByLabel('What to correct').selectOption('Day');
    await gm.fill('Day', 40);
    await gm.fill('Reason', 'a month at sea');
    await gm.confirm();
    await shows(page.getByRole('banner'), 'Day 40');
  });

  test('starts a second campaign, switches among them, and has a way out of a damaged one', async () => {
    const { page, folder } = await openTable({
      steps: [{ do: 'campaign', title: 'The Red Ford' }, MARA],
      screen: 'campaigns',
    });
    const gm = gmAt(page);
    await gm.press('New campaign');
    await gm.press('Open an example party');
    await shows(gm.dialog, 'Choose at least one rulebook');
    await gm.tick(/^Retirement/);
    await gm.press('Open an example party');
    await shows(gm.card('Odo'), 'a limp');
    expect(await gm.button('Hit: Mara').count()).toBe(0);
    writeFileSync(join(folder, 'torn.scarbook'), 'not a campaign'.repeat(100));
    await gm.go('Campaigns');
    await shows(gm.main, 'The Sunken Abbey', '5 characters');
    await gm.accessible();
    await page.getByRole('link', { name: 'torn.scarbook' }).click();
    await shows(gm.main, 'Backups');
    await page.getByRole('link', { name: 'The Red Ford' }).click();
    await gm.button('Hit: Mara').waitFor();
  });

  test('plays a GM’s own rulebook through generic forms, and keeps its sheets while it is missing', async () => {
    const { page, withCampaign, status, stop, start } = await openTable({
      rules: await loadRules(rulebookFiles, builtIn),
      rulebookFiles,
    });
    const gm = gmAt(page);
    await gm.tick(/^Hunger/, page);
    await gm.press('Open an example party');
    await gm.press('Feast: Odo');
    await gm.press('Add to “Courses”');
    await gm.fill('Dish', 'eel pie');
    await gm.pick('Large');
    await gm.press('Add to “Toasts”');
    await gm.fill('Toasts 1: name', 'the queen');
    await gm.fill('Toasts 1', 3);
    await gm.press('Add to “Toasts”');
    await gm.fill('Toasts 2: name', 'the queen');
    const fault = await gm.dialog.getByLabel('Toasts 2: name').evaluate((input) => input.validationMessage);
    expect(fault).toBe('Two rows are called “the queen”.');
    await gm.press('Remove Toasts 2');
    await gm.accessible();
    await gm.confirm();
    await shows(gm.card('Odo'), '2 of 6');
    const [given] = withCampaign((campaign) => campaign.character('Odo').sheets.hunger.eaten);
    expect(JSON.parse(given)).toEqual({
      courses: [{ dish: 'eel pie', size: 'large' }],
      toasts: { 'the queen': 3 },
      shared: true,
    });
    await gm.press('Famine');
    await gm.confirm();

    await gm.go('Camp');
    await gm.tick('Fasting', page);
    await shows(gm.main, 'Belly 1 → 0');
    await gm.press('End the day');
    await shows(page.getByRole('banner'), 'Day 2');
    expect(status().Odo.hunger.belly).toBe(0);

    await gm.go('Your book’s numbers');
    await shows(gm.main, 'After a game of our own');

    await stop();
    await start({ rules: builtIn, rulebookFiles: [] });
    await gm.go('Party');
    await shows(gm.main, 'a rulebook that is not loaded: hunger');
    await shows(gm.card('Odo'), 'Sheet kept');
    await gm.accessible();
  });

  test('tells a player about their next roll only while there is something to say', async () => {
    const fainting = defineRulebook({ ...hunger, is: { unconscious: ({ belly }) => belly === 0 } });
    const steps = ['Odo', 'Ivo'].map((name) => ({ do: 'add', name, hunger: { belly: 3 } }));
    const { page, withCampaign } = await openTable({
      steps,
      rules: builtIn.with(fainting),
      screen: 'players',
    });
    await gmAt(page).press('One for each character');
    const link = await page
      .getByRole('listitem', { name: 'Odo' })
      .getByRole('link', { name: 'Open here' })
      .evaluate(({ href }) => href);
    const card = gmAt(await openPage(link)).card('Odo');
    await shows(card, 'For your next roll');
    withCampaign((campaign) => campaign.submit({ do: 'end-day', fasting: true }));
    await shows(card, 'Unconscious');
    expect(await card.textContent()).not.toContain('For your next roll');
  });
});
