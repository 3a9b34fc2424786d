import { expect, test } from 'vitest';
import { builtIn } from '../../dist/built-in.js';
import { defineRulebook, z } from '../../dist/engine/contract.js';
import { expectAccessible, inBrowser, openTable, PHONE } from '../support/browser.ts';
import { gmAt, shows, WOUNDS } from '../web/gm.ts';

const shaken = (name) => ({ do: 'add', name, trauma: { will: 1, points: 35 } });

inBrowser('Camp', () => {
  test('asks on how many of the days there was danger, and counts only ticks that it shows', async () => {
    const { page, status, withCampaign } = await openTable({ screen: 'camp', steps: [shaken('Ivo')] });
    const gm = gmAt(page);
    await gm.pick('Rest', page);
    await gm.fill('Days', 30, page);
    await gm.tick(/Mortal danger/, page);
    await shows(gm.main, 'Trauma points 35 → 6', 'Fit in 36 days');
    await gm.fill('On how many of the 30 days?', 10, page);
    await shows(gm.main, 'Trauma points 35 → 15');
    await expectAccessible(page);
    await gm.press('End 30 days');
    await shows(page.getByRole('banner'), 'Day 31');
    expect(status().Ivo.trauma.points).toBe(15);
    withCampaign((campaign) => campaign.undo());
    // The undone plan is back, to be changed and tried again.
    await shows(gm.main, 'End 30 days', 'Trauma points 35 → 15');

    await gm.fill('Days', 1, page);
    await gm.tick(/Rough camp/, page);
    await shows(gm.main, 'Trauma points: still 35');
    const trauma = { unsafeEvents: [{ name: 'a storm' }], hardships: [{ name: 'frost' }] };
    withCampaign((campaign) => campaign.submit({ do: 'settings', trauma }));
    await shows(gm.main, 'Frost', 'not halved', 'Trauma points 35 → 34');
  });

  test('keeps an exception until the party breaks camp, but not its events', async () => {
    const { page, status } = await openTable({ screen: 'camp', steps: [shaken('Ivo'), shaken('Wren')] });
    const gm = gmAt(page);
    await gm.press('Exception for Wren');
    await gm.pick('Rest');
    await gm.tick(/Mortal danger/);
    await gm.press('Done');
    for (const day of ['Day 2', 'Day 3']) {
      await gm.press('End the day');
      await shows(page.getByRole('banner'), day);
    }
    expect(status()).toMatchObject({ Ivo: { trauma: { points: 35 } }, Wren: { trauma: { points: 34 } } });
    await shows(gm.main, 'Own day: rest');
    await gm.pick('Travel', page);
    await page.getByText('Own day').waitFor({ state: 'detached' });
  });

  test('asks before a day passes without a rulebook that someone needs', async () => {
    const rules = builtIn.with(
      defineRulebook({ name: 'fever', sheet: z.object({}), status: {}, actions: {} }),
    );
    const { page, stop, start, withCampaign } = await openTable({
      screen: 'camp',
      rules,
      steps: [{ do: 'add', name: 'Ada', fever: {} }],
    });
    await stop();
    await start({ rules: builtIn });
    await page.reload();
    const gm = gmAt(page);
    await gm.press('End the day');
    await shows(gm.dialog, '“fever” is not loaded', 'Ada');
    expect(withCampaign(({ state }) => state.scene.day)).toBe(1);
    await gm.press('Let the days pass');
    await shows(page.getByRole('banner'), 'Day 2');
  });
});

inBrowser('what a step may do', () => {
  test('is a few outcomes, all in view above Confirm on a phone, and the rest on request', async () => {
    const { page } = await openTable({
      steps: [{ do: 'add', name: 'Mara', wounds: WOUNDS }],
      browser: { viewport: { ...PHONE, height: 600 }, locale: 'it-IT', hasTouch: true },
    });
    await page.getByRole('button', { name: /^Colp.*Mara/ }).click();
    await page.getByRole('textbox', { name: 'HP' }).fill('8d8');
    const changes = page.locator('.step-odds .change');
    await expect.poll(() => changes.count(), { timeout: 20_000 }).toBe(4);
    const covered = await changes.evaluateAll((all) =>
      all.filter((each) => {
        const { x, bottom } = each.getBoundingClientRect();
        return document.elementFromPoint(x + 2, bottom - 2) !== each;
      }),
    );
    expect(covered).toEqual([]);
    await page.getByRole('button', { name: /^Altri \d+ effetti$/ }).click();
    await shows(page.locator('.step-odds'), 'Colonna (PHY)');
    await expectAccessible(page);
  });
});
