import { expect, test } from 'vitest';
import { openLab } from '../../../../test/lab/page.ts';
import { expectAccessible, inBrowser, openTable } from '../../../../test/support/browser.ts';

inBrowser('the odds of retirement', () => {
  test('the lab answers its question, and shows its table or opens it as a question', async () => {
    const ada = { do: 'add', name: 'Ada', retirement: { luck: 12 } };
    const { page, answer, figure, rows, startFrom } = await openLab([ada]);
    await startFrom(/Retirement deaths/);
    expect((await rows('Brenna: Dead'))[7]).toMatch(/^10 13\.1% 32\.5% 51\.6% /);
    expect(await figure('Brenna: Dead').locator('svg rect').count()).toBe(160);

    await startFrom(/published retirement table/);
    await answer.getByRole('row', { name: /^d3 55\.17% 54\.90%/ }).waitFor();
    await page.getByRole('radio', { name: 'Passes' }).check();
    await answer.getByText(/not the published table’s assumptions/).waitFor();
    await expectAccessible(page);
    const ours = await answer.getByRole('row', { name: /^d3 / }).getByRole('cell').first().innerText();
    await page.getByRole('button', { name: 'Edit it as a question' }).click();
    expect((await rows('How it ends'))[0]).toContain(`d3 ${Number.parseFloat(ours).toFixed(1)}%`);
  });

  test('the table follows a retirement from the choice of die, and follows a changed setting', async () => {
    const { page, withCampaign } = await openTable({
      screen: 'sessions',
      steps: [
        { do: 'add', name: 'Odo', retirement: { luck: 10, trauma: 2 } },
        { do: 'saved', who: 'Odo' },
        { do: 'trauma-check', dice: [1] },
      ],
    });
    await page.getByRole('button', { name: /Odo/ }).first().click();
    const dice = page.getByRole('region', { name: 'Chance of recovering, by die' });
    await page.getByRole('radio', { name: 'd8', exact: true }).check();
    await dice.getByText('With a d8: Recovers 48%, in about 4 sessions').waitFor();
    expect(await dice.getByRole('definition').count()).toBe(13);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Confirm' }).click();

    const card = page.getByRole('article', { name: 'Odo' });
    await card.getByText('Recovers 48%').waitFor();
    withCampaign((campaign) => campaign.submit({ do: 'settings', retirement: { complicationFrom: 9 } }));
    await card.getByText('Sure to recover, in about 6 sessions').waitFor();
  });
});
