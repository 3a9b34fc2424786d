import { expect, test } from 'vitest';
import { LAN } from '../../../../test/server/table.ts';
import { firstPlayersPage, inBrowser, openTable } from '../../../../test/support/browser.ts';
import { gmAt, shows } from '../../../../test/web/gm.ts';

const adventurer = (name, damage) => ({
  do: 'add',
  name,
  dcc: { hp: 9, level: 2, damage },
  retirement: { luck: 10 },
});
const steps = [
  adventurer('Mara', 7),
  adventurer('Ivo', 9),
  adventurer('Odo', 9),
  { do: 'add', name: 'Ghoul', npc: true, dcc: { hp: 5, initiative: 1 } },
];

inBrowser('a party with hit points', () => {
  test('is offered no step that would ignore them', async () => {
    const { page } = await openTable({ steps });
    const gm = gmAt(page);
    const menuOf = async (name) => {
      await gm.press(`More for ${name}`);
      return gm.dialog.getByRole('group', { name: 'Retirement' }).getByRole('button');
    };
    const up = await menuOf('Mara');
    await expect.poll(() => up.allTextContents()).toEqual(['Change Luck', 'Set the question mark', 'Retire']);
    await page.keyboard.press('Escape');
    const down = await menuOf('Ivo');
    await expect
      .poll(() => down.allTextContents())
      .toEqual(['Recover the body', 'Change Luck', 'Set the question mark']);
    await gm.press('Recover the body', gm.dialog);
    await gm.tick('Odo');
    expect(await gm.dialog.getByRole('checkbox', { name: 'Mara' }).count()).toBe(0);
  });

  test('sees its scores on a phone', async () => {
    const peasant = { do: 'add', name: 'Cooper', dcc: { hp: 3, strength: 9, stamina: 14, initiative: -1 } };
    const { page } = await openTable({ steps: [peasant, ...steps], addresses: () => [LAN] });
    await shows(gmAt(await firstPlayersPage(page)).card('Cooper'), 'Level 0', 'Str 9Sta 14Init −1');
  });

  test('is told which hit points are meant, and what a blow may do', async () => {
    const { page } = await openTable({ steps });
    const gm = gmAt(page);
    await gm.more('Mara', /^Correct/);
    await gm.dialog.getByRole('combobox').selectOption('dcc.hp');
    await gm.fill('Maximum HP', 12);
    await gm.dialog.getByRole('textbox').fill('a slip');
    await gm.confirm();
    await shows(gm.result, 'Maximum HP corrected, 9 → 12');
    await gm.press('Damage: Mara');
    await gm.fill('Hit points', '1d8');
    await shows(gm.dialog, 'Starts bleeding out 50%', /(?<!Maximum )HP 5 → /);
    expect(await gm.card('Ghoul').textContent()).not.toMatch(/Level|Init/);
  });
});
