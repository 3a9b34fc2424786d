import { expect, test } from 'vitest';
import { inBrowser, openPage, openTable, PHONE } from '../support/browser.ts';
import { gmAt, shows, WOUNDS } from './gm.ts';

const party = ['Mara', 'Ivo', 'Brenna', 'Odo'].map((name) => ({
  do: 'add',
  name,
  trauma: { will: 4 },
  wounds: WOUNDS,
}));
const underWay = [...party, { do: 'encounter-start', sides: { party: ['Mara', 'Ivo', 'Brenna'] } }];
const rowsOn = (page) => page.getByRole('list', { name: 'Turn order' });
const orderOn = (page) =>
  expect.poll(async () => (await rowsOn(page).locator('.initiative, h2').allTextContents()).join(' '));

inBrowser('a battle', () => {
  test('keeps its initiatives for someone who joins late, and a foe that was only typed', async () => {
    const { page } = await openTable({ steps: underWay, screen: 'encounter' });
    const gm = gmAt(page);
    await gm.press('Turn order');
    for (const [name, initiative] of Object.entries({ Brenna: 5, Ivo: 12, Mara: 18 }))
      await gm.fill(`Initiative of ${name}`, initiative);
    await gm.fill('A foe without a sheet', 'Bandit');
    await page.reload();
    await shows(gm.dialog, 'In this order Mara, Ivo, Brenna, Bandit');
    await gm.confirm();

    await gm.press('Turn order');
    await gm.fill('Initiative of Bandit', 14);
    await gm.fill('A foe without a sheet', 'odo');
    await shows(gm.dialog, 'In this order Mara, Bandit, Ivo', 'The name Odo is taken');
    await gm.accessible();
    await gm.fill('A foe without a sheet', '');
    await gm.confirm();
    await gm.press('Next turn: Mara');

    await gm.press('Bring in Odo');
    await gm.fill('Initiative', 9);
    await gm.confirm();
    await orderOn(page).toBe('18 Mara 14 Bandit 12 Ivo 9 Odo 5 Brenna');
    await gm.button('Next turn: Bandit').waitFor();
    await gm.accessible();
  });

  test('has its order edited on the laptop while the phone moves it on', async () => {
    const { page, address } = await openTable({ steps: underWay, screen: 'encounter' });
    const [laptop, phone] = [page, await openPage(`${address}&screen=encounter`, { viewport: PHONE })].map(
      gmAt,
    );
    await laptop.press('Turn order');
    await laptop.press('Move Mara later');
    await phone.press('Next turn: Mara');
    await phone.press('Next turn: Ivo');
    await phone.button('Next turn: Brenna').waitFor();
    await laptop.confirm();
    await orderOn(page).toBe('Ivo Mara Brenna');
    await laptop.button('Next turn: Brenna').waitFor();

    await laptop.press('Turn order');
    await phone.press('End the encounter');
    await phone.confirm();
    await laptop.press('Start the battle');
    await laptop.button('Next turn: Mara').waitFor();
    expect(await laptop.dialog.count()).toBe(0);
  });

  test('starts with a side that was only typed', async () => {
    const { page } = await openTable({ steps: party, screen: 'encounter' });
    const gm = gmAt(page);
    await gm.fill('Another side', 'Wolves', page);
    await gm.press('Start the battle');
    await page.getByRole('region', { name: 'Wolves' }).waitFor();
  });
});

inBrowser('a long camp', () => {
  test('is called by all its days, and tells of a death first', async () => {
    const days = [4, 60].map((days) => ({ do: 'end-day', kind: 'rest', days }));
    const hurt = { do: 'hit', who: ['Mara', 'Ivo'], trait: 'MEN', hp: 15, dice: [9, 9] };
    const { page } = await openTable({
      steps: [...party, hurt, { do: 'treat', who: 'Mara' }, days],
      screen: 'chronicle',
    });
    await shows(gmAt(page).main, '64 days pass');
    await shows(page.locator('.explanation p').first(), /^Day 35 Ivo: .*dies$/);
  });
});

inBrowser('a mistake', () => {
  test('in a link’s source shows beside its switch, where another is chosen', async () => {
    const traumaSources = [
      { name: 'a maiming', points: 4 },
      { name: 'revived from death', points: 8 },
    ];
    const steps = [
      party[0],
      { do: 'settings', links: { traumaFromWounds: true }, trauma: { traumaSources } },
    ];
    const { page } = await openTable({ steps, screen: 'numbers' });
    const gm = gmAt(page);
    await gm.pick(/^Links/, page);
    await shows(gm.main, 'The list has no “a horrible wound”');
    await gm.accessible();
    await page.getByLabel('Source of trauma for a mortal wound').selectOption('a maiming');
    await expect.poll(() => gm.main.textContent()).not.toContain('The list has no');
  });
});
