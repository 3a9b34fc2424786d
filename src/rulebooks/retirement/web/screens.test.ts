import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { builtIn, loadRules } from '../../../../dist/index.js';
import { LAN } from '../../../../test/server/table.ts';
import { firstPlayersPage, inBrowser, openTable } from '../../../../test/support/browser.ts';
import { gmAt, shows } from '../../../../test/web/gm.ts';

const MARA = { do: 'add', name: 'Mara', retirement: { luck: 10 } };

inBrowser('a campaign of retirement alone', () => {
  test('the card of someone killed offers to recover the body, once', async () => {
    const steps = [
      ...['Mara', 'Odo', 'Pia'].map((name) => ({ do: 'add', name, retirement: { luck: 10 } })),
      { do: 'kill', who: ['Odo', 'Pia'] },
    ];
    const faces = [11, 10];
    const { page, status } = await openTable({ steps, faces: () => faces.shift() });
    const gm = gmAt(page);
    await gm.button('Goes down: Mara').waitFor();
    for (const name of ['Odo', 'Pia']) {
      await gm.press(`Recover the body: ${name}`);
      await shows(gm.dialog, '50%');
      expect(await gm.dialog.getByRole('radio').count()).toBe(0);
      await gm.confirm();
    }
    await gm.button('Goes down: Pia').waitFor();
    expect(status()).toMatchObject({ Odo: { dead: true }, Pia: { dead: false } });
    await gm.press(/^The dead/);
    await gm.card('Odo').waitFor();
    expect(await gm.button(/Recover the body|Goes down/, gm.card('Odo')).count()).toBe(0);
  });

  test('has no Camp, day count, parley, phase or aftermath, for the GM or the players', async () => {
    const { page } = await openTable({
      steps: [MARA, { ...MARA, name: 'Odo' }],
      screen: 'encounter',
      addresses: () => [LAN],
    });
    const gm = gmAt(page);
    const never = async (on) =>
      expect(await on.locator('body').textContent()).not.toMatch(
        /Camp(?!aign)|\bday\b|Day \d|parley|truce|phase|movement/i,
      );
    await gm.button('Start the battle').waitFor();
    await never(page);
    await gm.press('Start the battle');
    await gm.press('Next turn: Mara');
    await gm.press('Next turn: Odo');
    await gm.press('Next round');
    await shows(gm.main, 'Round 2', 'Between turns');
    await never(page);
    await gm.press('End the encounter');
    await gm.button('Start the battle').waitFor();
    expect(await gm.dialog.count()).toBe(0);
    await gm.go('Chronicle');
    await shows(gm.main, 'Session 1', 'Mara');
    await never(page);

    const player = await firstPlayersPage(page);
    await shows(player.locator('body'), 'Session 1', 'Mara');
    await never(player);
  });

  test('still opens Camp by its address, and shows the day once one has passed', async () => {
    const { page } = await openTable({ steps: [MARA], screen: 'camp' });
    const gm = gmAt(page);
    await shows(gm.main, 'Only the date changes');
    await gm.press('End the day');
    await shows(page.getByRole('banner'), 'Day 2');
  });

  test('goes on from a parley, and from a phase, that it no longer shows', async () => {
    const rulebookFiles = [resolve('test/fixtures/siege.ts')];
    const rules = await loadRules(rulebookFiles, builtIn);
    const steps = [MARA, { do: 'campaign', rulebooks: ['siege'] }, { do: 'encounter-start' }];
    const { page, withCampaign } = await openTable({ rules, rulebookFiles, steps, screen: 'encounter' });
    const gm = gmAt(page);
    const submit = (step) => withCampaign((campaign) => campaign.submit(step));
    submit({ do: 'campaign', rulebooks: ['retirement'] });
    await expect.poll(() => gm.button('Call a truce').count()).toBe(0);
    await gm.press('End the volley');
    await shows(gm.main, 'Between turns');
    submit({ do: 'encounter-kind', kind: 'social' });
    await gm.press('It comes to blows');
    await gm.press('Next turn: Mara');
    await shows(gm.main, 'Mara’s turn');
  });
});
