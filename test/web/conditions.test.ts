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
import { LOOKUPS, loseNextAnswer, SUBMISSIONS } from './network.ts';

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

  test.each([
    ['counter', { value: 7 }, /Damage 7/, (gm) => gm.fill('Amount', 5), 'Damage 12'],
    ['condition', { days: 2 }, /Damage 2/, (gm) => gm.fill('How many days', 5), 'Damage 5'],
    ['condition', { days: 2 }, /Damage 2/, (gm) => gm.pick('Until ended'), /Damage(?! 2)/],
    ['condition', { days: 2 }, /Damage 2/, () => {}, 'Damage 2'],
  ])('a secret %s stays so when it is changed from someone else’s open one: %#', async (...given) => {
    const [step, fields, chip, change, after] = given;
    const put = { do: step, name: 'Damage', ...fields };
    const { page } = await openTable({
      steps: [...PARTY, { ...put, who: 'Mara' }, { ...put, who: 'Ivo', secret: true }],
    });
    const gm = gmAt(page);
    await gm.press(chip, gm.card('Mara'));
    await gm.tick('Ivo');
    await change(gm);
    await gm.confirm();
    await shows(gm.card('Ivo'), after);
    const secrets = (name) => gm.card(name).getByRole('img', { name: 'Secret' }).count();
    expect([await secrets('Mara'), await secrets('Ivo')]).toEqual([0, 1]);
  });

  test('a counter is added to though the first of several lacks it, and each keeps their maximum', async () => {
    const put = (who, value, max) => ({ do: 'counter', who, name: 'Damage', value, max });
    const { page } = await openTable({
      steps: [...PARTY, { do: 'add', name: 'Odo' }, put('Ivo', 7, 30), put('Odo', 1, 20)],
    });
    const gm = gmAt(page);
    await gm.press('Damage 7/30');
    for (const name of ['Mara', 'Odo']) await gm.tick(name);
    await gm.fill('Amount', 5);
    await page.waitForResponse((answer) => answer.request().postData()?.includes('"change":"5"'));
    expect(await gm.dialog.textContent()).not.toContain('What it may do');
    await gm.confirm();
    for (const [name, count] of Object.entries({ Mara: /Damage 5(?!\/)/, Ivo: '12/30', Odo: '6/20' }))
      await shows(gm.card(name), count);

    await gm.press('Damage 12/30');
    await gm.fill('Maximum', '');
    await gm.confirm();
    await shows(gm.card('Ivo'), /Damage 12(?!\/)/);
  });

  test('a tap on a counter lands once, though its answer is lost and it is tapped again', async () => {
    const steps = [...PARTY, { do: 'counter', who: 'Ivo', name: 'Arrows', value: 20 }];
    const { page, withCampaign } = await openTable({ steps });
    const gm = gmAt(page);
    const tap = () => gm.button('One less: Arrows, Ivo').press('Enter');
    const alert = gm.card('Ivo').getByRole('alert');
    await page.route(LOOKUPS, (route) => route.abort());
    await loseNextAnswer(page);
    await tap();
    await shows(alert, 'not answering');
    await page.reload();
    await Promise.all([page.waitForResponse(SUBMISSIONS), tap()]);
    expect(withCampaign((campaign) => campaign.state.characters[1].counters[0].value)).toBe(19);

    // Once the page has found that it landed, the next tap is another.
    await loseNextAnswer(page);
    await tap();
    await alert.waitFor();
    await page.unroute(LOOKUPS);
    withCampaign((campaign) => campaign.submit({ do: 'note', who: 'Mara', notes: 'wet' }));
    await alert.waitFor({ state: 'detached' });
    await tap();
    await shows(gm.card('Ivo'), 'Arrows 17');
  });

  test('someone who is bleeding out is asked about before hours pass', async () => {
    const steps = [
      { do: 'add', name: 'Ivo', dcc: { hp: 5, level: 1 } },
      { do: 'condition', who: 'Ivo', name: 'drunk', hours: 2 },
      { do: 'damage', who: 'Ivo', points: 5 },
    ];
    const { page, status } = await openTable({ steps, screen: 'camp' });
    const gm = gmAt(page);
    await gm.press('Pass hours');
    await shows(gm.dialog, 'Ivo is still bleeding out');
    await gm.fill('Hours', 2);
    await gm.accessible();
    await gm.press('Heal: Ivo', gm.dialog);
    await page.keyboard.type('2');
    await page.keyboard.press('Enter');
    await shows(gm.dialog, /^Pass hours(?!.*still bleeding)/);
    await gm.confirm();
    await shows(gm.result, '2 hours pass');
    expect(status().Ivo).toMatchObject({ dead: false, dcc: { hp: 2 } });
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
