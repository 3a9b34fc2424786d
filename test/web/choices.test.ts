import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtIn, loadRules } from '../../dist/index.js';
import { inBrowser, openPage, openTable, PHONE } from '../support/browser.ts';
import { ROOT } from '../support/cli.ts';
import { gmAt, shows } from './gm.ts';

async function gritTable(options = {}) {
  const rulebookFiles = [join(ROOT, 'test/fixtures/grit.ts')];
  const steps = ['Ada', 'Bo', 'Cy'].map((name) => ({ do: 'add', name, grit: { grit: 2 } }));
  const rules = await loadRules(rulebookFiles, builtIn);
  const table = await openTable({ rules, rulebookFiles, steps, faces: () => 1, ...options });
  return { ...table, gm: gmAt(table.page) };
}

inBrowser('a rule that asks the table', () => {
  test('takes no answer to the next question until the last one is acknowledged', async () => {
    const { page, gm } = await gritTable();
    await gm.press('Strike: Ada');
    await gm.fill('Points', 4);
    await gm.press('Confirm', gm.dialog);
    let release = () => {};
    const held = new Promise((resolve) => (release = resolve));
    await page.route('**/rolls?*', async (route) => {
      const response = await route.fetch();
      await held;
      await route.fulfill({ response });
    });
    await gm.press('Yes', gm.dialog);
    await shows(gm.dialog, 'soak 3?');
    expect(await gm.button('No', gm.dialog).isDisabled()).toBe(true);
    release();
    await gm.press('No', gm.dialog);
    await shows(gm.dialog, 'Which limb');
  });

  test('waits through a reload, moves to a phone in Italian, and is one undo', async () => {
    const { page, gm, address, status } = await gritTable();
    await gm.press('Strike: Ada');
    await gm.fill('Points', '1d4+3');
    await gm.press('Confirm', gm.dialog);
    await shows(page.locator('.die-needed'), 'Ada: Spend grit to soak 4?');
    await page.reload();
    const asking = page.getByRole('dialog', { name: 'Strike (Ada)', exact: true });
    await shows(asking, 'is struck for 4');
    await gm.accessible();
    await gm.press('Yes', asking);
    await shows(asking, 'soak 3?');

    const phone = gmAt(await openPage(address, { viewport: PHONE, locale: 'it' }));
    await phone.main.locator('.roll-elsewhere').getByRole('button').click();
    await phone.press('No', phone.dialog);
    await shows(phone.dialog, 'Quale arto viene colpito?');
    await phone.accessible();
    await phone.press('Gamba', phone.dialog);
    await gm.dialog.waitFor({ state: 'detached' });
    expect(status()).toMatchObject({
      Ada: { grit: { grit: 1, hurt: 3, limb: 'leg' } },
      Bo: { grit: { dread: 3 } },
    });

    await page
      .getByRole('button', { name: /^Undo: Strike/ })
      .first()
      .click();
    await expect.poll(() => status().Bo.grit.dread).toBe(0);
  });
});
