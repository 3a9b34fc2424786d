import { expect, test } from 'vitest';
import { inBrowser, openTable } from '../support/browser.ts';
import { gmAt, shows, WOUNDS } from './gm.ts';

inBrowser('the party', () => {
  test('the card of someone killed offers to recover the body, once', async () => {
    const steps = [
      ...['Mara', 'Odo', 'Pia'].map((name) => ({ do: 'add', name, retirement: { luck: 10 } })),
      { do: 'kill', who: ['Odo', 'Pia'] },
    ];
    const faces = [11, 10];
    const { page, status } = await openTable({ steps, faces: () => faces.shift() });
    const gm = gmAt(page);
    await gm.button('Goes down: Mara').waitFor();
    await gm.press(/^The dead/);
    for (const name of ['Odo', 'Pia']) {
      await gm.press(`Recover the body: ${name}`);
      await shows(gm.dialog, '50%');
      expect(await gm.dialog.getByRole('radio').count()).toBe(0);
      await gm.confirm();
    }
    await gm.button('Goes down: Pia').waitFor();
    expect(status()).toMatchObject({ Odo: { dead: true }, Pia: { dead: false } });
    expect(await gm.button(/Recover the body|Goes down/, gm.card('Odo')).count()).toBe(0);
  });

  test('the finder opens a step for someone by any part of their name', async () => {
    const steps = ['Mara', 'Jean-Luc D’Arcy'].map((name) => ({ do: 'add', name, wounds: WOUNDS }));
    const { page } = await openTable({ steps });
    const gm = gmAt(page);
    await gm.card('Mara').waitFor();
    for (const typed of ['luc hit', "d'arcy hit"]) {
      await page.keyboard.press('Control+k');
      await gm.dialog.getByRole('combobox').fill(typed);
      await page.keyboard.press('Enter');
      await page.getByRole('dialog', { name: /^Hit.*Jean-Luc/ }).waitFor();
      await page.keyboard.press('Escape');
      await gm.dialog.waitFor({ state: 'detached' });
    }
  });
});
