import { readFileSync } from 'node:fs';
import { openTable } from '../support/browser.ts';

export async function openLab(steps, browser = {}, serving = {}) {
  const table = await openTable({ steps, screen: 'lab', browser, ...serving });
  const { page } = table;
  const answer = page.locator('.lab-results[aria-busy=false]');
  const figure = (title) =>
    answer.locator('.lab-figure', { has: page.getByRole('heading', { name: title, exact: true }) });
  return {
    ...table,
    answer,
    figure,
    startFrom: (name) => page.getByRole('radio', { name }).check(),
    /** The rows of a figure's table, as text. */
    async rows(title) {
      const closed = figure(title).locator('details:not([open]) summary');
      await figure(title).getByRole('img').locator('svg').waitFor();
      if (await closed.count()) await closed.click();
      await figure(title).getByRole('table').waitFor();
      return (await figure(title).locator('tbody tr').allInnerTexts()).map((row) => row.replace(/\s+/g, ' '));
    },
    async saved(kind) {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('button', { name: `Save as ${kind}` }).click(),
      ]);
      return readFileSync(await download.path(), 'utf8');
    },
  };
}
