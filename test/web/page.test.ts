import { test } from 'vitest';
import { expectAccessible, inBrowser, openTable } from '../support/browser.ts';

inBrowser('the page', () => {
  test('draws a card for each character', async () => {
    const wounds = { PHY: 10, MEN: 10, SPI: 10, AST: 10 };
    const { page } = await openTable({
      steps: [{ do: 'add', name: 'Mara', wounds, trauma: { will: 2 }, retirement: { luck: 9 } }],
    });
    await page.getByRole('article', { name: 'Mara' }).waitFor();
    await expectAccessible(page);
  });
});
