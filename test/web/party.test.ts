import { test } from 'vitest';
import { inBrowser, openTable } from '../support/browser.ts';
import { gmAt, WOUNDS } from './gm.ts';

inBrowser('the party', () => {
  test('the finder opens a step for someone by any part of their name', async () => {
    const steps = ['Mara', 'Jean-Luc D’Arcy'].map((name) => ({ do: 'add', name, wounds: WOUNDS }));
    const { page } = await openTable({ steps });
    const gm = gmAt(page);
    await gm.card('Mara').waitFor();
    for (const typed of ['luc hit', "d'arcy hit"]) {
      await page.keyboard.press('Control+k');
      await gm.dialog.getByRole('combobox').fill(typed);
      await page.keyboard.press('Enter');
      await page.getByRole('dialog', { name: /^Hit.*Jean-Luc/ }).waitFor();
      await page.keyboard.press('Escape');
      await gm.dialog.waitFor({ state: 'detached' });
    }
  });
});
