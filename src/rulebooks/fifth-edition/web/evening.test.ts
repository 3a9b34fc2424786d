import { expect, test } from 'vitest';
import { LAN } from '../../../../test/server/table.ts';
import { firstPlayersPage, inBrowser, openTable, PHONE } from '../../../../test/support/browser.ts';
import { gmAt, shows } from '../../../../test/web/gm.ts';

const NAME = 'fifth-edition';

inBrowser('an evening of fifth edition', () => {
  test('from the first screen, through a fall in battle, to a long rest', async () => {
    const { page, status } = await openTable();
    const gm = gmAt(page);
    const take = async (step, name, points, ...ticks) => {
      await gm.press(`${step}: ${name}`);
      await gm.fill('Hit points', points);
      for (const tick of ticks) await gm.tick(tick);
      await gm.confirm();
    };
    await gm.start('Fifth edition', 'The Salt Road');
    await gm.dialog.locator('summary').click();
    const sheet = { Name: 'Mara', 'Maximum HP': 20, 'Hit Dice': 2, 'Constitution modifier': 2 };
    for (const [label, value] of Object.entries(sheet)) await gm.fill(label, value);
    await gm.accessible();
    await gm.confirm();
    await gm.more('Mara', 'Temporary HP');
    await gm.fill('Hit points', 4);
    await gm.confirm();
    await shows(gm.card('Mara'), 'HP20 of 20', 'Temp+4', 'Hit Dice2 of 2', 'Died8');
    expect(await gm.card('Mara').textContent()).not.toMatch(/Successes|Exhaustion/);

    await gm.go('Encounter');
    await gm.press('Start the battle');
    await gm.press('Add foes');
    for (const [label, value] of Object.entries({ Name: 'Wolf', 'How many': 2, 'Maximum HP': 11 }))
      await gm.fill(label, value);
    await gm.confirm();
    await take('Damage', 'Wolf', 6, 'Vulnerability');
    await shows(gm.result, 'takes 12 damage', 'dies at 0 HP');
    await take('Damage', 'Mara', 25);
    await shows(gm.card('Mara'), 'Unconscious', '0 passed, 0 failed');

    await gm.tick('I roll my own', page);
    await gm.press('Next turn: Mara');
    await page.reload();
    await gm.roll(['the death save', 9]);
    await shows(gm.card('Mara'), '0 passed, 1 failed');
    await take('Damage', 'Mara', 3, 'Critical hit');
    await shows(gm.card('Mara'), 'Dead');
    await gm.press(/^Undo/, gm.result);
    await shows(gm.card('Mara'), '0 passed, 1 failed');
    await gm.accessible();
    await take('Damage', 'Wolf 2', 11);

    await gm.press('End the encounter');
    await shows(gm.dialog, 'Mara is still dying');
    await gm.press('Heal: Mara', gm.dialog);
    await gm.fill('Hit points', 3);
    await gm.press('Confirm');
    await shows(gm.dialog, 'The aftermath');
    await gm.confirm();

    await gm.go('Party');
    await gm.more('Mara', 'Short rest');
    await gm.press('Confirm');
    await shows(gm.dialog, 'Spend a Hit Die');
    await gm.press('Yes', gm.dialog);
    await shows(page.locator('.die-needed'), 'a Hit Die');
    await gm.press('5', gm.dialog);
    await shows(gm.dialog, 'has 10 of 20 HP');
    await gm.press('No', gm.dialog);
    await shows(gm.card('Mara'), 'HP10 of 20', 'Hit Dice1 of 2');
    await gm.more('Mara', 'Exhaustion');
    await gm.fill('Levels', 2);
    await gm.confirm();
    await shows(gm.card('Mara'), 'Exhaustion2 of 6', '−4 to d20 tests');
    await gm.accessible();

    await gm.go('Camp');
    await gm.pick('Rest', gm.main);
    await gm.press('End the day');
    await shows(gm.result, 'finishes a long rest');
    await expect.poll(() => status().Mara[NAME]).toMatchObject({ hp: 20, unspent: 2, exhaustion: 1 });
    await gm.go('Your book’s numbers');
    await shows(gm.main, 'System Reference Document 5.2.1');
  }, 180_000);

  test('the example party, in Italian on a phone', async () => {
    const { page } = await openTable({ browser: { viewport: PHONE, locale: 'it-IT' } });
    const gm = gmAt(page);
    await gm.tick(/^Quinta edizione/, page);
    await gm.press('Apri un gruppo di esempio');
    await shows(gm.card('Mara'), 'PF19 su 31', 'Dadi Vita2 su 3');
    await shows(gm.card('Brenna'), 'Indebolimento1 su 6', '−1,5 m di velocità');
    await gm.accessible();
  });

  test.skipIf(process.env.SCARBOOK_HOST === 'site')('a player sees their saves and Hit Dice', async () => {
    const steps = [
      { do: 'add', name: 'Mara', [NAME]: { hp: 20, damage: 20, hitDice: 2 } },
      { do: 'add', name: 'Ivo', [NAME]: { hp: 9 } },
      { do: 'death-save', who: 'Mara', dice: [1] },
    ];
    const { page } = await openTable({ steps, addresses: () => [LAN] });
    const phone = gmAt(await firstPlayersPage(page));
    await shows(phone.card('Mara'), 'Failures2 of 3', 'Dying', 'Hit Dice2 of 2');
    await phone.accessible();
  });
});
