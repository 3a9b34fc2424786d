import { expect, test } from 'vitest';
import { inBrowser, openTable } from '../support/browser.ts';
import { gmAt, shows } from './gm.ts';
import { loseNextAnswer, overtake } from './network.ts';

inBrowser('foes who are added in a battle', () => {
  const BANDITS = { do: 'add', name: 'Bandit', count: 2, dcc: { hp: 9 } };

  async function fillIn() {
    const steps = [{ do: 'add', name: 'Mara', dcc: { hp: 9 } }, { do: 'encounter-start' }];
    const { page, withCampaign } = await openTable({ steps });
    const gm = gmAt(page);
    await gm.press('Add a character');
    await gm.fill('Name', 'Bandit');
    await gm.tick(/NPC/);
    await gm.dialog.getByLabel(/^(Count|How many)/).fill('2');
    await gm.fill('Maximum HP or hit dice', 4);
    const foes = () =>
      withCampaign(({ state }) =>
        state.characters.flatMap(({ name, side }) => (side === 'foes' ? name : [])),
      );
    return { page, gm, foes, elsewhere: () => withCampaign((campaign) => campaign.submit(BANDITS)) };
  }

  test('are numbered after those whom another device has added meanwhile', async () => {
    const { page, gm, foes, elsewhere } = await fillIn();
    elsewhere();
    await page.getByText('Bandit 2').first().waitFor({ state: 'attached' });
    await gm.confirm();
    expect(foes()).toEqual(['Bandit 3', 'Bandit 4']);
  });

  test('never have another device’s namesakes join in their place', async () => {
    const { page, gm, foes, elsewhere } = await fillIn();
    await overtake(page, elsewhere);
    await gm.press('Confirm', gm.dialog);
    await shows(gm.dialog.getByRole('alert'), 'Bandit');
    expect(foes()).toEqual([]);
    await page.getByText('Bandit 2').first().waitFor({ state: 'attached' });
    await gm.confirm();
    expect(foes()).toEqual(['Bandit 3', 'Bandit 4']);
  });

  test('are hidden from the players, unless the GM says that they are seen', async () => {
    const { page, gm } = await fillIn();
    await gm.dialog.getByRole('heading', { name: 'Add foes' }).waitFor();
    await gm.tick('The players can see them');
    await gm.press('Confirm and add another');
    await expect.poll(() => gm.dialog.getByLabel('Name', { exact: true }).inputValue()).toBe('');
    await gm.fill('Name', 'Sniper');
    await gm.fill('Maximum HP or hit dice', 4);
    await gm.dialog.getByLabel('The players can see them').uncheck();
    await gm.confirm();
    await gm.go(/^Encounter/);
    await gm.card('Sniper').waitFor();
    expect(await page.locator('.combatant:has(.combatant-side > span) h2').allTextContents()).toEqual([
      'Sniper',
    ]);
  });

  test('come once though the answer is lost', async () => {
    const { page, gm, foes } = await fillIn();
    await loseNextAnswer(page);
    await gm.confirm();
    expect(foes()).toEqual(['Bandit', 'Bandit 2']);
  });
});

inBrowser('the hit points that a retirement campaign gains', () => {
  async function fillIn() {
    const steps = ['Mara', 'Ivo'].map((name) => ({ do: 'add', name, retirement: { luck: 9 } }));
    const { page, withCampaign } = await openTable({ steps });
    const gm = gmAt(page);
    await page.locator('.invitation + button').click();
    for (const name of ['Mara', 'Ivo']) {
      await gm.fill(`Maximum HP: ${name}`, 7);
      await gm.fill(`Level: ${name}`, 1);
    }
    return {
      page,
      gm,
      elsewhere: (step) => withCampaign((campaign) => campaign.submit(step)),
      points: () => withCampaign(({ state }) => state.characters.map(({ sheets }) => sheets.dcc?.hp)),
    };
  }
  const give = (who) => ({ do: 'add-sheet', who, dcc: { hp: 3 } });

  test('leave alone someone who has got theirs from another device', async () => {
    const { page, gm, elsewhere, points } = await fillIn();
    await overtake(page, () => elsewhere(give('Mara')));
    await gm.press('Confirm', gm.dialog);
    await shows(gm.dialog.getByRole('alert'), 'Mara');
    await gm.dialog.getByRole('row', { name: 'Mara' }).waitFor({ state: 'detached' });
    await gm.confirm();
    expect(points()).toEqual([3, 7]);
  });

  test('are no longer asked for once another device has given them all', async () => {
    const { gm, elsewhere } = await fillIn();
    elsewhere(give(['Mara', 'Ivo']));
    await gm.dialog.waitFor({ state: 'detached' });
    await shows(gm.card('Ivo'), '3');
  });

  test('come once though the answer is lost', async () => {
    const { page, gm, points } = await fillIn();
    await loseNextAnswer(page);
    await gm.confirm();
    expect(points()).toEqual([7, 7]);
  });
});
