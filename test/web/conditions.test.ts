import { expect, test } from 'vitest';
import { builtIn, defineRulebook, list, secret, z } from '../../dist/index.js';
import { openLab } from '../lab/page.ts';
import { LAN } from '../server/table.ts';
import {
  expectAccessible,
  firstPlayersPage,
  inBrowser,
  openPage,
  openTable,
  PHONE,
} from '../support/browser.ts';
import { gmAt, shows } from './gm.ts';

const PARTY = [
  { do: 'add', name: 'Mara', trauma: { will: 1 } },
  { do: 'add', name: 'Ivo' },
];

inBrowser('conditions and counters', () => {
  test('are put on, changed and ended from a card, and a phone sees all but the secrets', async () => {
    const { page, status } = await openTable({ steps: PARTY, addresses: () => [LAN] });
    const gm = gmAt(page);
    const phone = await firstPlayersPage(page);
    await page.keyboard.press('Escape');
    await gm.go('Party');

    await gm.press('Condition or counter: Ivo');
    await gm.fill('Name', 'poisoned');
    await gm.pick('Hours');
    await gm.fill('How many hours', 3);
    await gm.accessible();
    await gm.confirm();
    await gm.press('Condition or counter: Mara');
    await gm.pick('Poisoned');
    await gm.pick('Days');
    await gm.tick(/^Secret/);
    await gm.confirm();
    await shows(gm.card('Mara'), 'Poisoned 1 day');
    await shows(phone.getByRole('main'), 'Poisoned 3 hours');
    expect(await phone.getByRole('article').textContent()).not.toContain('Poisoned');

    await gm.press(/Poisoned/, gm.card('Mara'));
    await gm.dialog.getByRole('checkbox', { name: /^Secret/ }).uncheck();
    await gm.confirm();
    await shows(phone.getByRole('article'), 'Poisoned 1 day');
    await gm.press(/Poisoned/, gm.card('Mara'));
    await gm.pick('Until ended');
    await gm.confirm();
    expect(status().Mara.daysLeft).toBeUndefined();
    await gm.press(/Poisoned/, gm.card('Mara'));
    await gm.press('End it now');
    await gm.dialog.waitFor({ state: 'detached' });
    await shows(gm.result, '“poisoned” ends');

    await gm.press('Condition or counter: Mara');
    await gm.dialog.getByRole('radio', { name: 'Counter' }).click();
    await gm.fill('Name', 'Damage');
    await gm.fill('Value', 7);
    await gm.fill('Maximum', 30);
    await gm.confirm();
    await gm.press('Damage 7/30');
    await gm.pick('Subtract');
    await gm.fill('Amount', 5);
    await gm.confirm();
    await shows(phone.getByRole('article'), 'Damage 2/30');
    await gm.accessible();
    await expectAccessible(phone);
  });

  test('every quick tap on a counter counts, from two devices at once', async () => {
    const steps = [...PARTY, { do: 'counter', who: 'Ivo', name: 'Arrows', value: 20 }];
    const { page, address } = await openTable({ steps });
    const other = await openPage(address, { viewport: PHONE, hasTouch: true });
    const tap = (each) =>
      each.getByRole('button', { name: 'One less: Arrows, Ivo' }).evaluate((button) => {
        for (let times = 0; times < 4; times++) button.click();
      });
    await Promise.all([page, other].map(tap));
    for (const each of [page, other]) await shows(gmAt(each).card('Ivo'), 'Arrows 12');
  });

  test('hours pass at camp once a condition counts them', async () => {
    const steps = [PARTY[1], { do: 'condition', who: 'Ivo', name: 'drunk', hours: 2 }];
    const gm = gmAt((await openTable({ steps })).page);
    await gm.go('Camp');
    await gm.press('Pass hours');
    await gm.fill('Hours', 2);
    await gm.confirm();
    await shows(gm.result, '2 hours pass', '“drunk” ends');
  });

  test('the lab can ask for a counter that only its question names', async () => {
    const { page, rows, startFrom } = await openLab([PARTY[0]]);
    const gm = gmAt(page);
    await startFrom(/your own/);
    await gm.press(/^Add a step: First/);
    await gm.dialog.getByRole('combobox', { name: 'Step' }).selectOption('core.counter');
    await gm.fill('Name', 'arrows');
    await gm.fill('Value', '1d2');
    await gm.press('Done');
    await gm.press('Add to “What to ask”');
    await page.getByRole('combobox', { name: 'What to ask 1: what' }).selectOption({ label: 'Arrows' });
    expect(await rows('Mara: Arrows')).toEqual([
      expect.stringMatching(/^1 50/),
      expect.stringMatching(/^2 50/),
    ]);
  });

  test('a list is drawn in the reader’s words, unless it is secret', async () => {
    const mind = defineRulebook({
      name: 'mind',
      sheet: z.object({ fears: z.array(z.string()), urges: z.array(z.string()) }),
      status: { fears: list('fears'), urges: secret(list('urges')) },
      actions: {},
      messages: { 'word.fire': { en: 'fire', it: 'fuoco' } },
    });
    const steps = [
      { do: 'add', name: 'Mara', mind: { fears: ['fire', 'bees'], urges: ['theft'] } },
      PARTY[1],
    ];
    const { page } = await openTable({ steps, rules: builtIn.with(mind), addresses: () => [LAN] });
    await shows(gmAt(page).card('Mara'), 'Fire, bees', 'Theft');
    const phone = await openPage((await firstPlayersPage(page)).url(), { locale: 'it-IT' });
    await shows(phone.getByRole('article'), 'Fuoco, bees');
    expect(await phone.getByRole('main').textContent()).not.toMatch(/theft/i);
  });
});
