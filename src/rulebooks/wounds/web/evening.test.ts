import { expect, test } from 'vitest';
import { inBrowser, openTable } from '../../../../test/support/browser.ts';
import { gmAt, shows } from '../../../../test/web/gm.ts';

inBrowser('an evening', () => {
  test('of wounds: a battle, Shock, and a camp that would have killed', async () => {
    const { page, status } = await openTable();
    const gm = gmAt(page);
    await shows(gm.main, 'Which rules');
    await gm.accessible();
    await gm.start('Wounds', 'The Red Ford');
    await gm.fill('Name', 'Mara');
    for (const trait of ['PHY', 'MEN', 'SPI', 'AST']) await gm.fill(trait, 10);
    expect(await gm.dialog.textContent()).not.toMatch(/trauma|luck|retire/i);
    await gm.accessible();
    await gm.confirm();
    await gm.tick('I roll my own', page);

    await gm.go('Encounter');
    await gm.press('Start the battle');
    await gm.press('Turn order');
    await gm.fill('A foe without a sheet', 'the wight');
    await page.keyboard.press('Enter');
    await gm.fill('Initiative of the wight', 17);
    await gm.fill('Initiative of Mara', 9);
    await gm.accessible();
    await gm.confirm();
    await gm.press('Next turn: the wight');

    await gm.press('Hit: Mara');
    await page.keyboard.type('22');
    await gm.accessible();
    await gm.press('Confirm');
    await shows(gm.dialog, 'd10 for Shock');
    await gm.accessible();
    await gm.roll(
      ['Shock (a turn is lost on 4 or under)', 3],
      ['Survival (fails on 1', 9],
      ['lost on 2 or under', 8],
    );
    await shows(gm.result, '22 WP', 'Grave', '11 WP spill to MEN', 'stand-in');
    await gm.press('Next turn: Mara');
    await shows(gm.card('Mara'), 'loses this turn');
    await gm.accessible();
    await gm.press('End the encounter');
    await gm.button('Start the battle').waitFor();

    await gm.go('Party');
    await gm.more('Mara', 'Heal');
    const traits = gm.dialog.getByRole('group', { name: 'Trait' });
    await shows(traits, 'PHY22/40', 'MEN11/40');
    expect(await traits.getByRole('radio').count()).toBe(2);
    await page.keyboard.press('Escape');
    await gm.press('Treat: Mara');
    await gm.pick(/PHY/);
    await gm.confirm();
    await gm
      .card('Mara')
      .getByRole('img', { name: 'PHY: 22 of 40 boxes marked. Shock 4, Survival 1.' })
      .waitFor();
    await shows(gm.card('Mara'), 'Treated');
    expect(await page.locator('body').textContent()).not.toMatch(/trauma|luck|retire/i);
    await gm.accessible();

    await gm.go('Camp');
    await gm.fill('Days', 90, page);
    await shows(gm.main, 'MEN marked boxes 11 → 40', 'Dies on day 39');
    await gm.accessible();
    await gm.press('End 90 days');
    await shows(gm.dialog, 'Mara will not survive');
    await gm.press('Cancel');
    expect(status().Mara.dead).toBe(false);
    await gm.press('Treat: Mara');
    await gm.confirm();
    await shows(gm.main, 'MEN marked boxes 11 → 0');
    await gm.press('End 90 days');
    await shows(page.getByRole('banner'), 'Day 91');
    expect(status().Mara).toMatchObject({ dead: false, wounds: { PHY: { marked: 0 }, MEN: { marked: 0 } } });

    await gm.go('Chronicle');
    await shows(gm.main, 'Session 1', 'Hit (Mara)');
    await gm.accessible();
  });
});
