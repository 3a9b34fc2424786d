import { expect, test } from 'vitest';
import { inBrowser, openTable } from '../support/browser.ts';
import { gmAt, shows } from './gm.ts';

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
    await gm.confirm();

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
    await gm.pick('Rest', page);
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

  test('of trauma: a parley turns into a fight, a terror is revealed, and the party rests', async () => {
    const { page, status } = await openTable();
    const gm = gmAt(page);
    await gm.start('Trauma', 'Lur-Asko');
    await gm.fill('Name', 'Ivo');
    await gm.fill('Will (bWILL)', 0);
    await gm.fill('Trauma points', 10);
    await gm.press('Confirm and add another');
    await gm.card('Ivo').waitFor();
    await expect.poll(() => gm.dialog.getByLabel('Name').inputValue()).toBe('');
    await gm.fill('Name', 'Wren');
    await gm.fill('Will (bWILL)', 4);
    await gm.confirm();
    await gm.tick('I roll my own', page);

    await gm.go('Encounter');
    await gm.pick('Parley', page);
    await gm.pick('Not here', page.getByRole('group', { name: 'Side of Wren' }));
    await gm.press(/^The undead or unnatural/);
    await page.getByLabel('The other sides know of it').uncheck();
    await gm.accessible();
    await gm.press('Start the parley');
    await shows(page.getByRole('region', { name: 'Foes' }), 'not known yet');
    await gm.press('It comes to blows');
    await gm.press('Bring in Wren');
    await gm.confirm();
    await gm.press('Make known: the undead or unnatural');
    await shows(gm.card('Ivo'), 'Degree 3 arrives when this turn or phase ends');
    await gm.accessible();
    await gm.press('Next turn: Ivo');
    await gm.roll(['Ivo: d6 for nerve', 1]);
    await shows(gm.card('Ivo'), 'Stunned until their next turn');

    await gm.press('Trauma: Ivo');
    await gm.pick(/A terrible sight/);
    await gm.press('Whole party');
    await gm.accessible();
    await gm.confirm();
    await shows(gm.card('Wren'), '2 trauma lands when the battle ends');
    await gm.press('End the encounter');
    await shows(gm.dialog, 'Ivo 2, Wren 2');
    await gm.pick(/A hard battle/);
    await gm.accessible();
    await gm.confirm();
    expect(status()).toMatchObject({
      Ivo: { trauma: { points: 15, terror: 0 } },
      Wren: { trauma: { points: 5 } },
    });

    await gm.go('Camp');
    await shows(gm.main, 'Lasting trauma 0 → 1 (50%) or 2 (50%)');
    await gm.press('End the day');
    await gm.roll(['Ivo: d2', 2], ['Wren: d2', 1]);
    await gm.pick('Travel', page);
    await shows(gm.main, 'Trauma points 5 → 3');
    await gm.tick(/Rough camp/, page);
    await shows(gm.main, 'halved 2 times', 'Trauma points 5 → 4');
    await gm.tick(/Mortal danger/, page);
    await shows(gm.main, 'Trauma points: still 5');
    await gm.press('Exception for Wren');
    await gm.pick('Rest');
    await gm.dialog.getByLabel(/Mortal danger/).uncheck();
    await gm.dialog.getByLabel(/Rough camp/).uncheck();
    await gm.accessible();
    await gm.press('Done');
    await shows(gm.main, 'Trauma points 5 → 1');
    await gm.press('End the day');
    await shows(page.getByRole('banner'), 'Day 3');
    expect(status()).toMatchObject({
      Ivo: { trauma: { points: 15, lasting: 2 } },
      Wren: { trauma: { points: 1, lasting: 1 } },
    });

    await gm.go('Party');
    await shows(gm.card('Ivo'), 'Normal15, which makes 3 degrees', 'Lasting2');
    expect(await page.locator('body').textContent()).not.toMatch(/wound|luck|retire/i);
    await gm.accessible();
  });

  test('of retirement: falls in a funnel, the Trauma check, and news from home', async () => {
    const { page, status } = await openTable();
    const gm = gmAt(page);
    await gm.start('Retirement', 'The Funnel');
    await gm.fill('Name', 'Peasant');
    await gm.fill('Luck', 9);
    await gm.confirm();
    await gm.more('Peasant', 'Copy');
    await gm.fill('How many', 19);
    await gm.confirm();
    await expect.poll(() => page.getByRole('article').count()).toBe(20);
    await shows(gm.result, 'Peasant 19 · Peasant 20: an unhurt copy');
    await gm.tick('I roll my own', page);

    await gm.press('Goes down: Peasant 2');
    await gm.pick(/^Dead/);
    await gm.tick('Peasant 3');
    await gm.confirm();
    await gm.press('Goes down: Peasant 4');
    await gm.pick(/^Recover the body/);
    await gm.press('Confirm');
    await gm.roll(['lives on 9 or under', 10]);
    await gm.press('Goes down: Peasant');
    await gm.pick(/^Recover the body/);
    await gm.tick('Living counts as being saved');
    await gm.fill('Scar', 'a split ear');
    await gm.accessible();
    await gm.press('Confirm');
    await gm.roll(['lives on 9 or under', 9]);
    await gm.card('Peasant').getByRole('img', { name: 'with a question mark' }).waitFor();
    expect(await page.getByRole('article').count()).toBe(17);
    await gm.press(/^The dead \(3\)/);
    await gm.button('Revive: Peasant 4').waitFor();
    expect(await page.locator('body').textContent()).not.toMatch(/wound|degree|terror/i);
    await gm.accessible();

    await gm.go('Camp');
    await shows(gm.main, 'Only the date changes');
    await expect.poll(() => gm.result.textContent()).toBe('');

    await gm.go('Between sessions');
    await gm.press('Roll the Trauma check');
    await gm.roll(['retires on 1 or under', 1]);
    expect(await gm.button('Close session 1').isDisabled()).toBe(true);
    await gm.press('Write the record for Peasant');
    await gm.pick('d8');
    await gm.fill('Possible complications, one a line', 'owes the guild\n\n');
    await gm.accessible();
    await gm.confirm();
    await gm.press('Close session 1');
    await gm.roll(['the Luck check', 15], ['the complication score', 8], ['the complication check', 2]);
    const news = page.getByRole('region', { name: 'News from home' });
    await shows(news, 'Peasant is Desperate: owes the guild');
    await gm.accessible();

    await gm.press('Close session 2');
    await shows(gm.dialog, 'Nothing has happened since session 1');
    await gm.press('Close session 2', gm.dialog);
    await gm.roll(['the Luck check', 3], ['the complication check', 1]);
    await shows(news, 'Peasant has died in retirement');
    await gm.press(/^Undo/, gm.result);
    await shows(news, 'is Desperate');
    await gm.press('Rescue', news);
    await gm.confirm();
    await gm.press('Close session 2');
    await gm.roll(['the Luck check', 3], ['the complication check', 20]);
    await shows(news, 'Peasant may return');
    await gm.press('Return to play', news);
    await gm.confirm();
    expect(status().Peasant.retirement).toMatchObject({ status: 'active', trauma: 0 });
  });
});
