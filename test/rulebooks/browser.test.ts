import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtIn, loadRules } from '../../dist/index.js';
import { LAN } from '../server/table.ts';
import {
  button,
  expectAccessible,
  firstPlayersPage,
  inBrowser,
  openTable,
  seen,
} from '../support/browser.ts';
import { ROOT } from '../support/cli.ts';

async function tableWith(example, steps) {
  const rulebookFiles = [join(ROOT, 'examples', example, 'rulebook.ts')];
  const rules = await loadRules(rulebookFiles, builtIn);
  const table = await openTable({ rules, rulebookFiles, steps, addresses: () => [LAN] });
  await table.page.getByRole('checkbox', { name: 'I roll my own' }).check();
  return table;
}

/** Answers the dialog that asks for the table's dice, one face at a time. */
async function roll(page, ...faces) {
  for (const face of faces) {
    const answered = page.waitForResponse((response) => response.request().method() !== 'GET');
    await button(page.getByRole('dialog', { name: /^Roll: / }), String(face)).click();
    await answered;
  }
}

inBrowser('the example rulebooks', () => {
  test('death saves: a fall, a save with its odds, an undo, and the player’s view', async () => {
    const party = ['Tam', 'Wren'].map((name) => ({ do: 'add', name, 'death-saves': { maxHp: 12 } }));
    const { page, status } = await tableWith('death-saves', party);
    const card = page.getByRole('article', { name: 'Tam' });
    await seen(card, '12 of 12');
    expect(await button(card, 'Death save: Tam').count()).toBe(0);

    await button(card, 'Damage: Tam').click();
    await page.getByRole('textbox', { name: 'Points' }).fill('14');
    await button(page, 'Confirm').click();
    await seen(card, 'Dying');

    const save = async (face) => {
      await button(card, 'Death save: Tam').click();
      await seen(page.getByRole('dialog'), 'Failures 0 → 1 (40%) or 2 (5%)');
      await button(page, 'Confirm').click();
      await roll(page, face);
    };
    await save(20);
    await seen(card, '1 of 12');
    await page
      .getByRole('button', { name: /^Undo: Death save/ })
      .first()
      .click();
    await seen(card, '0 of 12');
    await save(1);
    await seen(card, '2 of 3');
    await expectAccessible(page);
    expect(status().Tam['death-saves']).toMatchObject({ hp: 0, failures: 2, dying: true });

    const player = await firstPlayersPage(page);
    await seen(player.getByRole('article', { name: 'Tam' }), '2 of 3');
    await seen(player, '1 on the death save: a failure');
    await expectAccessible(player);
  });

  test('stress: a character is added, and resists into a trauma', async () => {
    const { page, status } = await tableWith('stress', [
      { do: 'add', name: 'Arcy', stress: { insight: 0, prowess: 0, resolve: 0 } },
    ]);
    await button(page, 'Add a character').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Vey');
    for (const [name, value] of Object.entries({ Insight: '1', Prowess: '2', Resolve: '0', Stress: '6' }))
      await page.getByRole('spinbutton', { name }).fill(value);
    await button(page, 'Confirm').click();
    const card = page.getByRole('article', { name: 'Vey' });
    await seen(card, '6 of 9');

    await button(card, 'Resist: Vey').click();
    await page.getByRole('radio', { name: 'Prowess' }).check();
    await button(page, 'Confirm').click();
    await roll(page, 3, 2);
    await seen(card, '1 of 4');
    await seen(page, 'resists with Prowess: 3, 2');
    await expectAccessible(page);
    expect(status().Vey.stress).toMatchObject({ marked: 0, traumas: 1 });
  });
});
