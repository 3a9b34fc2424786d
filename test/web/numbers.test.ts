import { expect, test } from 'vitest';
import { inBrowser, openTable } from '../support/browser.ts';
import { gmAt, shows, WOUNDS } from './gm.ts';

inBrowser('your book’s numbers', () => {
  test('replace a stand-in row by row, reach play, and can be put back', async () => {
    const steps = [{ do: 'add', name: 'Ivo', trauma: { will: 0, points: 10 } }];
    const { page, withCampaign } = await openTable({ steps, screen: 'numbers' });
    const gm = gmAt(page);
    const settings = () => withCampaign((campaign) => campaign.state.scene.settings.trauma);
    const group = (name) => page.getByRole('group', { name, exact: true });

    await gm.fill('INT', -4, group('Degree 2'));
    await gm.tick('6', group('Degree 2').getByRole('group', { name: 'Flees on d6' }));
    await gm.press('Same in my book: Degree 1');
    expect(await page.getByRole('radio', { name: 'Links' }).count()).toBe(0);
    await gm.accessible();
    await gm.press('Save: Degree table');
    await gm.button('Back to the default: Degree table').waitFor();
    expect(settings().degrees.map(({ standIn }) => standIn)).toEqual([
      undefined,
      undefined,
      true,
      true,
      true,
    ]);

    await gm.fill('Trauma points', 'lots', group('Trauma sources 1'));
    await gm.press('Save: Trauma sources');
    await shows(page.getByRole('alert'), 'lots');
    await gm.fill('Trauma points', '1d4', group('Trauma sources 1'));
    await gm.press('Save: Trauma sources');
    await gm.button('Back to the default: Trauma sources').waitFor();
    await gm.press('Same in my book: A battle makes the day unsafe');
    await gm.button('Back to the default: A battle makes the day unsafe').waitFor();

    await gm.go('Party');
    await shows(gm.card('Ivo'), 'INT −4', 'flees on a d6 of 6');
    expect(await gm.card('Ivo').textContent()).not.toContain('stand-in');
    await gm.press('Trauma: Ivo');
    await page.getByRole('radio', { name: 'A skirmish 1d4', exact: true }).waitFor();
    await page.getByRole('radio', { name: /^A hard battle 3 ?stand-in$/ }).waitFor();
    await page.keyboard.press('Escape');

    await gm.go('Your book’s numbers');
    await gm.press('Back to the default: Degree table');
    await shows(group('Degree 2'), 'stand-in');
    expect(Object.keys(settings())).toEqual(['traumaSources', 'unsafeAfterBattle']);
  });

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
