import { expect, test } from 'vitest';
import { expectAccessible, inBrowser, openTable, PHONE } from '../support/browser.ts';
import { scratchCli } from '../support/cli.ts';

const MARA = {
  do: 'add',
  name: 'Mara',
  wounds: { PHY: 10, MEN: 10, SPI: 10, AST: 10 },
  trauma: { will: 3, points: 6 },
};
const oddsIn = (page) => page.getByRole('dialog').locator('.step-odds[aria-busy=false]');

async function aim(page, hp) {
  if (!(await page.getByRole('dialog').count()))
    await page.getByRole('button', { name: 'Hit: Mara' }).click();
  await page.getByRole('textbox', { name: 'HP' }).fill(hp);
}

inBrowser('the odds at the table', () => {
  test('tell what a blow may do, without moving the button or showing a late answer', async () => {
    const { page } = await openTable({ steps: [MARA], browser: { viewport: PHONE } });
    await aim(page, '');
    await oddsIn(page).getByText('Fill the step in').waitFor();
    const confirm = page.getByRole('button', { name: 'Confirm' });
    const place = await confirm.boundingBox();

    const slow = page.waitForRequest((request) => request.postData()?.includes('"9d20"'));
    let release = () => {};
    const held = new Promise((resolve) => (release = resolve));
    await page.route('**/odds/steps*', async (route) => {
      if (route.request().postData().includes('"9d20"')) await held;
      await route.continue();
    });
    await aim(page, '9d20');
    await slow;
    await aim(page, '8d8');
    const wanted = /Mara: Dies 20%, Life: dying 23%, Shock 55%/;
    await oddsIn(page).getByText(wanted).waitFor();
    release();
    await expectAccessible(page);
    expect(await oddsIn(page).innerText()).toMatch(wanted);
    expect(await oddsIn(page).textContent()).toMatch(/stand-in/);
    expect(await confirm.boundingBox()).toEqual(place);
  });

  test('take no room in a phone’s battle while nothing would change, and leave a refusal to its form', async () => {
    const { page } = await openTable({
      screen: 'encounter',
      steps: [MARA, { do: 'encounter-start' }],
      browser: { viewport: PHONE },
    });
    await Promise.all([page.waitForResponse('**/odds/steps*'), page.reload()]);
    expect(await page.locator('.step-odds').count()).toBe(0);

    await aim(page, '2,5');
    const said = page.getByRole('dialog').getByText('“2,5”');
    await said.waitFor();
    await page.getByRole('button', { name: 'Confirm' }).click();
    await page.getByRole('dialog').getByRole('alert').waitFor();
    expect(await said.count()).toBe(1);
  });

  test.each([
    ['down', 2, 0],
    ['up', 3, 1],
  ])('round %s in play, preview and odds alike', async (rounding, spilled, rested) => {
    const settings = { do: 'settings', wounds: { rounding }, trauma: { rounding } };
    const { page, file, status } = await openTable({
      steps: rounding === 'down' ? [MARA] : [MARA, settings],
    });
    const question = {
      steps: [
        { do: 'end-day', kind: 'rest', halvings: 2 },
        { do: 'hit', who: 'Mara', trait: 'PHY', hp: 5 },
      ],
      ask: ['trauma.points', 'wounds.MEN.marked'].map((field) => ({ who: 'Mara', field })),
    };
    const { answers } = await scratchCli().json(['odds', '-', '--campaign', file], {
      input: JSON.stringify(question),
    });
    expect(answers.map(({ mean }) => mean)).toEqual([6 - rested, spilled]);

    await page.getByRole('link', { name: 'Camp', exact: true }).click();
    await page.getByRole('radio', { name: 'Rest' }).check();
    await page.getByRole('spinbutton', { name: 'Other halvings' }).fill('2');
    await page
      .locator('.odds[aria-busy=false]')
      .getByText(rested ? 'Fit in 6 days' : 'Never fit at this pace')
      .waitFor();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'End the day' }).click();
    await page.getByText(/day 2/i).first().waitFor();
    expect(status().Mara.trauma.points).toBe(6 - rested);

    await page.getByRole('link', { name: 'Party' }).click();
    await aim(page, '5');
    await oddsIn(page).getByText(`MEN marked boxes 0 → ${spilled}`).waitFor();
    await page.getByRole('button', { name: 'Confirm' }).click();
    await expect.poll(() => status().Mara.wounds.MEN.marked, { timeout: 10_000 }).toBe(spilled);
  });
});
