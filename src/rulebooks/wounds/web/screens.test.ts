import { expect, test } from 'vitest';
import { inBrowser, openTable } from '../../../../test/support/browser.ts';
import { gmAt, shows, WOUNDS } from '../../../../test/web/gm.ts';

const MARA = { do: 'add', name: 'Mara', wounds: WOUNDS };

inBrowser('a campaign of wounds alone', () => {
  test('Heal opens on the trait that is dying, and shows its death boxes', async () => {
    const { page } = await openTable({ steps: [MARA, { do: 'hit', who: 'Mara', trait: 'PHY', hp: 41 }] });
    const gm = gmAt(page);
    await gm.more('Mara', 'Heal');
    await gm.dialog.getByRole('radio', { name: /^MEN/, checked: false }).waitFor();
    expect(await gm.dialog.getByRole('radio', { name: /^PHY.*death 1\/\d/ }).isChecked()).toBe(true);
  });

  test('has a Camp with no kinds of day, and a parley but no phase', async () => {
    const { page } = await openTable({ steps: [MARA], screen: 'camp' });
    const gm = gmAt(page);
    await shows(gm.main, 'Mara');
    expect(await gm.main.getByRole('radio').count()).toBe(0);
    expect(await gm.button(/^Exception/).count()).toBe(0);
    await gm.press('End the day');
    await shows(page.getByRole('banner'), 'Day 2');

    await gm.go('Encounter');
    await gm.press('Start the battle');
    await shows(gm.main, 'Between turns');
    expect(await page.locator('body').textContent()).not.toMatch(/phase|movement/i);
    await gm.press('Call a truce');
    await gm.button('It comes to blows').waitFor();
  });
});
