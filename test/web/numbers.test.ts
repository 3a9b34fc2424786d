import { expect, test } from 'vitest';
import { inBrowser, openTable } from '../support/browser.ts';
import { gmAt, shows, WOUNDS } from './gm.ts';

inBrowser('your book’s numbers', () => {
  test('neither show nor log a save that changes nothing', async () => {
    const { page, withCampaign } = await openTable({
      steps: [{ do: 'add', name: 'Mara', wounds: WOUNDS }],
      screen: 'numbers',
    });
    const gm = gmAt(page);
    // An emptied field means its default, which it has already.
    const field = page.getByRole('spinbutton').first();
    await field.fill('');
    await gm.press(/^Save: /);
    await gm.button(/^Save: /).waitFor({ state: 'detached' });
    await expect.poll(() => field.inputValue()).not.toBe('');
    expect([await gm.result.textContent(), withCampaign((campaign) => campaign.ledger.head().seq)]).toEqual([
      '',
      1,
    ]);
  });

  test('draw a wound sheet as it is typed, and explain stranded marks before giving it', async () => {
    const steps = [
      { do: 'add', name: 'Mara', wounds: WOUNDS, retirement: { luck: 9 } },
      { do: 'hit', who: 'Mara', trait: 'MEN', hp: 9 },
    ];
    const { page, status, withCampaign } = await openTable({ steps, screen: 'numbers' });
    const gm = gmAt(page);
    await gm.pick('Wounds', page);
    await gm.press('New sheet');
    await gm.press('Add a column');
    const typed = {
      'Sheet name': 'Frail',
      'Name, column 1': 'Lieve',
      'Boxes, column 1': 4,
      'Name, column 2': 'Ferito',
      'Boxes, column 2': 3,
      'Shock, column 2': 5,
      'Box with −1': 3,
      'Box with −2': 5,
      'Box with −3': 7,
      'Double border': 6,
      'Death boxes': 2,
    };
    for (const [label, value] of Object.entries(typed)) await gm.fill(label, value, page);
    await page.getByRole('img', { name: '7 boxes in 2 columns' }).waitFor();
    await gm.accessible();
    await gm.press('Save: Wound sheets');
    await gm.press('Give to characters');
    for (const name of ['PHY', 'MEN', 'Mara'])
      await gm.dialog.getByRole('checkbox', { name, exact: true }).click();
    await shows(gm.dialog, 'MEN marks do not carry over');
    await gm.accessible();
    await gm.press('Confirm');
    await shows(gm.dialog.locator('.dialog-foot'), 'do not carry over');
    expect(status().Mara.wounds.MEN.marked).toBe(9);
    await gm.tick('Change Mara’s MEN all the same');
    await gm.confirm();
    expect(status().Mara.wounds.MEN).toMatchObject({ marked: 7, modifier: -3 });

    await gm.pick('Links', page);
    await shows(gm.main, 'Our own rules');
    // The other two links need a game that this table does not play.
    expect(await gm.main.getByRole('checkbox').count()).toBe(1);
    await page.getByLabel(/has been saved/).click();
    await expect
      .poll(() => withCampaign((campaign) => campaign.state.scene.settings.links))
      .toEqual({ savedFromDeath: true });

    await gm.go('Party');
    await gm.press('Add a character');
    await gm.fill('Name', 'Odo');
    await gm.dialog.getByLabel('Retirement sheet').first().uncheck();
    for (const trait of Object.keys(WOUNDS))
      await gm.dialog.getByLabel(`Sheet for ${trait}`).selectOption('Frail');
    await gm.confirm();
    await gm.card('Odo').getByRole('img', { name: 'AST: 0 of 7 boxes' }).waitFor();
    expect(await gm.card('Odo').textContent()).not.toContain('stand-in');
  });
});
