import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { builtIn, loadRules } from '../../dist/index.js';
import { inBrowser, openPage, openTable, PHONE } from '../support/browser.ts';
import { FIGHTS } from './fight.ts';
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

  test('draws a GM’s own rulebook in its rows, and takes its aftermath twice', async () => {
    const rulebookFiles = [resolve('test/fixtures/siege.ts')];
    const steps = [
      ...['Mara', 'Ivo'].map((name) => ({ do: 'add', name, siege: { grit: 3 } })),
      { do: 'encounter-start' },
    ];
    const rules = await loadRules(rulebookFiles, builtIn);
    const { page, status } = await openTable({ rules, rulebookFiles, steps, screen: 'encounter' });
    const gm = gmAt(page);
    await gm.press('Strain: Mara');
    await gm.fill('Points', 4);
    await gm.confirm();
    await shows(gm.card('Mara'), 'Strain 4/9', 'Spent', 'Confess');
    expect(await gm.card('Ivo').textContent()).not.toContain('Spent');

    await gm.press('End the encounter');
    await gm.tick('Strain');
    await gm.fill('Points', 1);
    await gm.press('Strain: add another');
    const second = page.getByRole('group', { name: 'Strain 2' });
    await gm.fill('Points', 2, second);
    await gm.tick('Ivo', second);
    await gm.confirm();
    expect(status()).toMatchObject({ Mara: { siege: { strain: 5 } }, Ivo: { siege: { strain: 3 } } });
  });

  test('leaves out an earlier fight’s NPCs in one tap, and offers to remove them when it ends', async () => {
    const steps = [party[0], { do: 'add', name: 'Ghoul', npc: true, count: 2 }];
    const { page, status } = await openTable({ steps, screen: 'encounter' });
    const gm = gmAt(page);
    await gm.press('None of the NPCs is here');
    await gm.press('Start the battle');
    await orderOn(page).toBe('Mara');
    await gm.more('Mara', 'Change sides');
    await gm.pick('Foes');
    await gm.confirm();
    await gm.press('End the encounter');
    await gm.confirm();
    await gm.press('Remove NPCs');
    await gm.confirm();
    expect(Object.keys(status())).toEqual(['Mara']);
  });

  test('starts with a side that was only typed', async () => {
    const { page } = await openTable({ steps: party, screen: 'encounter' });
    const gm = gmAt(page);
    await gm.fill('Another side', 'Wolves', page);
    await gm.press('Start the battle');
    await page.getByRole('region', { name: 'Wolves' }).waitFor();
  });
});

const HEIGHT = 768;

/** Those of some elements that are cut off, covered, or out of the window. */
const outOfSight = (locator) =>
  locator.evaluateAll((all) =>
    all
      .filter((each) => {
        const { left, right, top, bottom } = each.getBoundingClientRect();
        const corners = [
          [left + 6, top + 3],
          [right - 6, bottom - 3],
        ];
        return corners.some(([x, y]) => !each.contains(document.elementFromPoint(x, y)));
      })
      .map((each) => each.textContent),
  );

inBrowser('five against six', () => {
  test.each([
    [1024, 'dcc', 'en-GB', true, { do: 'damage', who: 'Mara', points: 2 }],
    [1024, 'wounds', 'it-IT', true, { do: 'roll-initiative' }],
    [1366, 'dcc', 'en-GB', false, { do: 'damage', who: 'Mara', points: 2 }],
    [1366, 'dcc', 'it-IT', true, { do: 'roll-initiative' }],
    [1366, 'wounds', 'en-GB', false, { do: 'roll-initiative' }],
    [1366, 'wounds', 'it-IT', true, { do: 'hit', who: 'Bandit 4', trait: 'MEN', hp: 12, dice: [1] }],
  ])(
    'fit one screen with no scrolling: %i wide, %s, %s, touch %s',
    async (width, game, locale, hasTouch, step) => {
      const { page, withCampaign } = await openTable({
        screen: 'encounter',
        steps: FIGHTS[game],
        browser: { viewport: { width, height: HEIGHT }, locale, hasTouch },
      });
      const rows = page.getByRole('article');
      await rows.first().waitFor();
      withCampaign((campaign) => campaign.submit(step));
      await page.locator('.result-panel').waitFor();
      await gmAt(page).accessible();

      expect(await rows.count()).toBe(11);
      expect(await outOfSight(rows)).toEqual([]);
      expect(await outOfSight(page.locator('.turn-now, .turns > .grand, .result-panel'))).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(HEIGHT);
    },
  );

  test('are run on a phone, with buttons for fingers, and the turn follows the order down', async () => {
    const { page, status } = await openTable({
      screen: 'encounter',
      steps: FIGHTS.dcc,
      browser: { viewport: PHONE, locale: 'it-IT', hasTouch: true },
    });
    const gm = gmAt(page);
    await shows(gm.card('Ivo'), 'ultimo round');
    await shows(gm.card('Brenna'), 'Poisoned');
    await gm.button(/^Recupera il corpo/, gm.card('Ysolde')).waitFor();
    const sizes = await page
      .locator('.combatant .button:visible')
      .evaluateAll((all) => all.flatMap((each) => [each.offsetWidth, each.offsetHeight]));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);

    await gm.button('Danno: Bandit 4').tap();
    await page.keyboard.type('4');
    await page.keyboard.press('Enter');
    await shows(gm.card('Bandit 4'), '5/9');
    expect(status()['Bandit 4'].dcc.hp).toBe(5);
    // Taps as quick as these would be taken for double clicks.
    for (const name of ['The wight', 'Ivo', 'Bandit', 'Bandit 3', 'Bandit 4', 'Bandit 5', 'Brenna', 'Odo'])
      await gm.button(`Prossimo turno: ${name}`).press('Enter');
    await shows(page.locator('[aria-current=step]'), 'Odo');
    await expect.poll(() => outOfSight(page.locator('[aria-current=step], .turns'))).toEqual([]);
    await gm.accessible();
  });

  test('have their whole cards a tap away, over the order', async () => {
    const { page } = await openTable({ screen: 'encounter', steps: FIGHTS.wounds });
    const gm = gmAt(page);
    await gm.press('Ivo', gm.card('Ivo'));
    await gm.dialog.getByRole('img', { name: 'PHY: 15 of 40' }).waitFor();
    await gm.accessible();
    await gm.press('Trauma', gm.dialog);
    await gm.fill('Trauma points', 3);
    await gm.confirm();
    await shows(gm.card('Ivo'), '3 trauma lands when the battle ends');
  });
});

inBrowser('initiative', () => {
  const steps = [
    { do: 'add', name: 'Mara', dcc: { hp: 9, initiative: 2 } },
    { do: 'add', name: 'Odo', dcc: { hp: 9 } },
    { do: 'add', name: 'Bandit', count: 2, npc: true, dcc: { hp: 4 } },
    { do: 'encounter-start', sides: { party: ['Mara'], foes: ['Bandit', 'Bandit 2'] } },
  ];

  test('is one tap, with the table’s dice too, and then one for a latecomer alone', async () => {
    const { page } = await openTable({ steps, screen: 'encounter' });
    const gm = gmAt(page);
    await gm.tick('I roll my own', page);
    await gm.press('Roll initiative');
    await gm.roll(['Mara: d20 for initiative', 7], ['Bandit: d20 for initiative', 15]);
    await orderOn(page).toBe('15 Bandit 15 Bandit 2 9 Mara');
    await gm.press('Bring in Odo');
    await gm.confirm();
    await gm.press('Roll for the rest');
    await gm.roll(['Odo: d20', 11]);
    await orderOn(page).toBe('15 Bandit 15 Bandit 2 11 Odo 9 Mara');
  });

  test('is typed once for copies, or for each, and the rest are rolled with any dice', async () => {
    const { page } = await openTable({ steps, screen: 'encounter', faces: ({ sides }) => sides });
    const gm = gmAt(page);
    await gm.press('Turn order');
    await gm.fill('Initiative of Bandit', 7);
    await gm.fill('A foe without a sheet', 'Rats');
    await gm.fill('Dice', 'd6');
    await gm.press('Roll for the rest', gm.dialog);
    await orderOn(page).toBe('8 Mara 7 Bandit 7 Bandit 2 6 Rats');
    await gm.press('Turn order');
    await gm.dialog.getByLabel('Copies share one initiative').uncheck();
    await gm.fill('Initiative of Bandit 2', 1);
    await gm.confirm();
    await orderOn(page).toBe('8 Mara 7 Bandit 6 Rats 1 Bandit 2');
  });
});

inBrowser('someone who is bleeding out', () => {
  const steps = [
    ...['Mara', 'Ivo'].map((name) => ({ do: 'add', name, dcc: { hp: 5, level: 1 } })),
    { do: 'encounter-start' },
    { do: 'damage', who: ['Mara', 'Ivo'], points: 5 },
  ];

  test('is asked about as the battle ends, and again as the day does, and the GM may go on', async () => {
    const { page, status } = await openTable({ steps, screen: 'encounter' });
    const gm = gmAt(page);
    await gm.press('End the encounter');
    await shows(gm.dialog, 'Mara is still bleeding out', 'Ivo is still bleeding out');
    await gm.accessible();
    await gm.press('Heal: Mara', gm.dialog);
    await page.keyboard.type('2');
    await page.keyboard.press('Enter');
    await shows(gm.dialog, /^The aftermath.*Ivo is still bleeding out/);
    await expect.poll(() => gm.dialog.textContent()).not.toContain('Mara is still');
    await gm.confirm();
    expect(status()).toMatchObject({ Mara: { dcc: { hp: 2 } }, Ivo: { dcc: { life: 'bleeding' } } });

    await gm.go('Camp');
    await gm.press('End the day');
    await shows(gm.dialog, 'Ivo is still bleeding out');
    await gm.press('Heal: Ivo', gm.dialog);
    await page.keyboard.type('1');
    await page.keyboard.press('Enter');
    await gm.dialog.getByRole('heading', { name: 'End the day' }).waitFor();
    await shows(gm.dialog, 'That is settled');
    await gm.press('Let the days pass');
    await shows(page.getByRole('banner'), 'Day 2');
    expect(status().Ivo).toMatchObject({ dead: false, dcc: { hp: 2 } });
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
