import { expect, test } from 'vitest';
import { button, expectAccessible, inBrowser, openTable, PHONE } from '../support/browser.ts';

const FILE = [
  'Name: Zoë\nLawful Cleric (2nd level)\nLuck: 11\nHP: 13',
  'Neutral Thief (2nd level)\nLuck: 9\nHP: 8',
  '0-level Occupation: Cook\nLuck: 5\nHP: 2',
].join('\n\n');
const PARTY = [
  { do: 'add', name: 'Zoë', retirement: { luck: 8, trauma: 2 } },
  { do: 'add', name: 'Hilde', retirement: { luck: 9 } },
];

inBrowser('importing over a campaign', () => {
  test('gives hit points to a namesake and to someone who was renamed', async () => {
    const { page, withCampaign } = await openTable({
      steps: PARTY,
      screen: 'files',
      browser: { viewport: PHONE },
    });
    const dialog = page.getByRole('dialog');
    await page.getByLabel('Paste here').fill(FILE);
    await button(page, 'Preview').click();
    await dialog.getByRole('radio', { name: /add nobody/ }).check();
    await dialog.getByText(/under another name/).click();
    await dialog.getByRole('combobox', { name: 'Thief' }).selectOption('Hilde');
    await dialog.getByText(/^Hilde, already here: /).waitFor();
    await dialog.getByText('Not imported: Cook.').waitFor();
    await expectAccessible(page);
    await button(dialog, 'Import').click();
    await dialog.waitFor({ state: 'detached' });

    expect(withCampaign((campaign) => campaign.status())).toEqual({
      Zoë: expect.objectContaining({
        dcc: expect.objectContaining({ hp: 13 }),
        retirement: expect.objectContaining({ luck: 8, trauma: 2 }),
      }),
      Hilde: expect.objectContaining({ dcc: expect.objectContaining({ hp: 8 }) }),
    });
  });
});
