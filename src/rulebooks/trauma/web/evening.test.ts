import { expect, test } from 'vitest';
import { inBrowser, openTable } from '../../../../test/support/browser.ts';
import { gmAt, shows } from '../../../../test/web/gm.ts';

inBrowser('an evening', () => {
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
});
