import { expect, test } from 'vitest';
import { labAt } from '../lab/page.ts';
import { MARA, storing, VIGOUR } from '../stored/rulebooks.ts';
import { inBrowser, openPage, openTable, PHONE } from '../support/browser.ts';
import { gmAt, shows, WOUNDS } from './gm.ts';
import { loseNextAnswer } from './network.ts';

const ON_SITE = process.env.SCARBOOK_HOST === 'site';
const battle = (sheet, count = 2) => [
  { do: 'add', name: 'Ada', ...sheet },
  { do: 'add', name: 'Rat', npc: true, count, ...sheet },
  { do: 'encounter-start' },
];
const RATS = battle({ dcc: { hp: 1, level: 0 } });
const panelOf = (page) => page.locator('.deadly[aria-busy=false]');

inBrowser('“How deadly is this?”', () => {
  test('asks for the attacks once, remembers them, follows the battle and opens in the lab', async () => {
    const { page } = await openTable({ steps: RATS, screen: 'encounter' });
    const [gm, panel] = [gmAt(page), panelOf(page)];
    await gm.press('How deadly is this?');
    const [ada, rats] = ['Ada', 'Rat ×2'].map((name) => gm.dialog.getByRole('group', { name }));
    await gm.fill('Hits (%)', 100, ada);
    await gm.fill('Hits (%)', 100, rats);
    await gm.accessible();
    await gm.confirm();
    await shows(
      panel,
      'The foes win >99%',
      'Someone is dead>99%',
      'Someone is left dying<1%',
      'Most at risk: Ada',
    );
    await gm.accessible();

    await page.reload();
    await gm.press('Attacks');
    expect(await ada.getByLabel('Hits (%)').inputValue()).toBe('100');
    await rats.getByLabel('Attack').selectOption({ label: 'Does nothing' });
    await gm.confirm();
    await shows(panel, 'The party wins >99%', 'About 2 rounds');
    await page.keyboard.press('Control+z');
    await shows(panel, 'The foes win >99%');
    await gm.press(/^(Next|First) turn/);
    await shows(panel, 'The turn of Ada counts as taken');

    await shows(panel, 'The lab starts the fight afresh');
    await gm.press('Open in the lab');
    await shows(labAt(page).answer, 'The chance that the foes win is 100%');
  });

  test.skipIf(ON_SITE)(
    'notes attacks once if the answer is lost, and keeps another device’s edit',
    async () => {
      const { page, address, withCampaign } = await openTable({ steps: RATS, screen: 'encounter' });
      const gm = gmAt(page);
      await gm.press('How deadly is this?');
      await loseNextAnswer(page);
      await gm.confirm();
      expect(withCampaign((campaign) => campaign.log())).toHaveLength(RATS.length + 1);

      const other = gmAt(await openPage(`${address}&screen=encounter`));
      await other.press('How deadly is this?');
      await other.press('Attacks');
      await gm.press('Attacks');
      await other.fill('Hits (%)', 0, other.dialog.getByRole('group', { name: 'Rat ×2' }));
      await other.confirm();
      withCampaign((campaign) => campaign.submit({ do: 'rename', who: 'Ada', name: 'Ida <b>' }));
      await gm.fill('Hits (%)', 100, gm.dialog.getByRole('group', { name: 'Ida <b>' }));
      await gm.confirm();
      await shows(panelOf(page), 'The party wins >99%', 'About 2 rounds');
    },
  );

  test.each([
    ['wounds', battle({ wounds: WOUNDS, trauma: { will: 0 } }, 1)],
    ['blades', battle({ blades: { insight: 1, prowess: 1, resolve: 1 } }, 1)],
    ['fifth-edition', battle({ 'fifth-edition': { hp: 9 } }, 1)],
    ['a GM’s own', [storing(VIGOUR), ...battle({ vigour: MARA.vigour }, 1)]],
  ])('has guesses that can be played under %s, in Italian on a phone', async (_, steps) => {
    const { page } = await openTable({
      steps,
      screen: 'encounter',
      browser: { viewport: PHONE, locale: 'it' },
    });
    const gm = gmAt(page);
    await gm.press('Quanto è letale?');
    await gm.press('Conferma', gm.dialog);
    await shows(panelOf(page), /gruppo vince \d\d%/, 'Qualcuno resta in fin di vita');
    await gm.accessible();
  });
});
