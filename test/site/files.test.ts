import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { openTable } from '../support/browser.ts';
import { scratchCli } from '../support/cli.ts';
import { inBrowser, PHONE } from '../support/launch.ts';
import { chooseFile, download, inFile, openSite } from '../support/site.ts';
import { gmAt, shows } from '../web/gm.ts';
import { PARTY, scratch, showsMarked } from './table.ts';

const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

async function saved(page) {
  await gmAt(page).go('Files');
  return download(page, gmAt(page).button('Save to a file'));
}

inBrowser('a campaign’s file', () => {
  test.each([
    ['the static site', openSite],
    ['the server', openTable],
  ])(
    'goes from %s to the command line and back, and never silently replaces what has gone further',
    async (_, open) => {
      const { page, withCampaign } = await open({ steps: PARTY });
      const gm = gmAt(page);
      await scratch(page);
      const file = await saved(page);
      expect(basename(file)).toBe('the-red-ford.scarbook');
      await scratchCli().ok(['hit', 'Mara', 'phy', '2', '--campaign', file]);
      await chooseFile(page, file);
      await showsMarked(page, 3);
      await shows(gm.main, 'One step was added from the-red-ford.scarbook');

      await scratch(page);
      await gm.go('Files');
      await page.locator('input[multiple]').setInputFiles(file);
      await shows(gm.dialog, 'has gone further here', 'will lose one entry', 'Hit (Mara)');
      await gm.accessible();
      await gm.press('Cancel', gm.dialog);
      await chooseFile(page, file);
      await gm.press('Keep both');
      await showsMarked(page, 3);
      expect(withCampaign((campaign) => campaign.status().Mara.wounds.PHY.marked)).toBe(4);
      await gm.go('Campaigns');
      await expect.poll(() => gm.main.getByRole('link', { name: 'The Red Ford' }).count()).toBe(2);
    },
  );

  test('of the released format 1 opens in the page, whole, and plays on', async () => {
    const { page, withCampaign } = await openSite();
    const gm = gmAt(page);
    await chooseFile(page, fixture('format-1.scarbook'));
    await showsMarked(page, 16);
    const logOf = (campaign) => [campaign.log(), campaign.status()];
    expect(withCampaign(logOf)).toEqual(inFile(fixture('format-1.scarbook'), logOf));
    await gm.press(/^Redo/, page.getByRole('banner'));
    await shows(gm.result, 'Wight');
  });

  test('with a GM’s own rulebook opens, and keeps those sheets', async () => {
    const { page } = await openSite();
    await chooseFile(page, fixture('own-dcc/campaign.scarbook'));
    await shows(gmAt(page).main, 'a rulebook that this page lacks');
    const stateOf = ({ ledger }) => ledger.head();
    expect(inFile(await saved(page), stateOf)).toEqual(inFile(fixture('own-dcc/campaign.scarbook'), stateOf));
  });

  test('is offered when a session is closed, and the steps that it lacks are counted, in Italian on a phone', async () => {
    const { page } = await openSite({ steps: PARTY, browser: { locale: 'it-IT', viewport: PHONE } });
    const gm = gmAt(page);
    const bar = page.getByRole('banner');
    await shows(bar, 'Salvata in un file');
    await gm.press(/^Annulla/, bar);
    await gm.go('Tra le sessioni');
    await gm.press(/^Chiudi la sessione/);
    await shows(bar, '2 passi solo in questo browser');
    await shows(gm.main, 'La sessione è chiusa. 2 passi');
    await gm.accessible();
    await download(page, gm.button('Salva in un file'));
    await shows(bar, 'Salvata in un file');
    await gm.button('Salva in un file').waitFor({ state: 'detached' });
  });
});
