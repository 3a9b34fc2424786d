import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { openTable } from '../support/browser.ts';

export async function openLab(steps, browser = {}, serving = {}) {
  const table = await openTable({ steps, screen: 'lab', browser, ...serving });
  return { ...table, ...labAt(table.page) };
}

/** What a GM does in the lab, on any page that shows it. */
export function labAt(page) {
  const dialog = page.getByRole('dialog');
  const press = (name, within = page) => within.getByRole('button', { name, exact: true }).click();
  const answer = page.locator('.lab-results[aria-busy=false]');
  const figure = (title) =>
    answer.locator('.lab-figure', { has: page.getByRole('heading', { name: title, exact: true }) });
  return {
    page,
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
    async saveAs(name) {
      await press('Save in the campaign');
      await dialog.getByRole('textbox', { name: 'Name' }).fill(name);
      await press('Confirm', dialog);
      await page.getByText('Saved in the campaign.').waitFor();
    },
    async openFile(name, content) {
      await press('Open a question');
      await dialog
        .locator('[type=file]')
        .setInputFiles({ name, mimeType: 'text/yaml', buffer: Buffer.from(content) });
    },
    /** The link to the question. A server's names the static `site`, if one is given. */
    async copyLink({ site, secret } = {}) {
      await press('Copy link');
      if (secret) await press('Copy it anyway');
      const link = dialog.getByRole('textbox', { name: 'Link' });
      await expect.poll(() => link.inputValue(), { timeout: 20_000 }).not.toBe('');
      const named = dialog.getByRole('textbox', { name: 'Address of a scarbook site' });
      if (site && (await named.count())) await named.fill(site);
      const address = await link.inputValue();
      await press('Close', dialog);
      return address;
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
