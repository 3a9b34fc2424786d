import { expect, test } from 'vitest';
import { button, inBrowser, openPage } from '../support/browser.ts';
import { sharedTable } from './pages.ts';

inBrowser('the players’ codes', () => {
  test('are printed without the GM’s screen behind them', async () => {
    const { address } = await sharedTable();
    const gm = await openPage(`${address}&screen=players`);
    await button(gm, 'Show the codes').click();
    await gm.emulateMedia({ media: 'print' });
    await gm.getByRole('img', { name: 'QR code for ada' }).waitFor();
    expect(await gm.locator('body').innerText()).not.toMatch(/Wight|Sunken Abbey/);
  });
});
