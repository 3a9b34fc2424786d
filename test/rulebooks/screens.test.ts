import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tableView } from '../../dist/api/views/table.js';
import { builtIn, defineRulebook, loadRules, whole, z } from '../../dist/index.js';
import { inBrowser, openTable, PHONE, startTable } from '../support/browser.ts';
import { ROOT, scratchCli } from '../support/cli.ts';
import { gmAt, shows, WOUNDS } from '../web/gm.ts';

async function tableWith(files, options) {
  const rulebookFiles = files.map((file) => resolve(ROOT, file));
  const table = await openTable({
    rules: await loadRules(rulebookFiles, builtIn),
    rulebookFiles,
    ...options,
  });
  return { ...table, gm: gmAt(table.page) };
}

describe('a rulebook’s screens', () => {
  const define = (screens) =>
    defineRulebook({
      name: 'tired',
      sheet: z.object({ level: whole(0, 6) }),
      status: { level: (sheet) => sheet.level },
      actions: { nap: { rule() {} }, dawn: { who: 'everyone', rule() {} } },
      screens,
    });
  const news = (item) => ({
    betweenSessions: {
      news: { title: 'News', nobody: 'None', items: [{ when: {}, text: '{name}', tone: 'good', ...item }] },
    },
  });

  test.each([
    [{ icon: 'swrod' }, 'screens.icon', 'Did you mean “sword”'],
    [{ order: 'first' }, 'screens.order', 'a number'],
    [{ steps: { naps: {} } }, 'screens.steps.naps', 'Did you mean “nap”'],
    [{ steps: { nap: { onCard: { levle: 1 } } } }, 'screens.steps.nap.onCard.levle', 'Did you mean “level”'],
    [{ aftermath: 'dawn' }, 'screens.aftermath', 'Choose from: nap'],
    [{ away: 'Gone {far' }, 'screens.away', 'Gone {far'],
    [news({ text: '{name} has {gold}' }), 'screens.betweenSessions.news.items.0.text', 'gold'],
    [{ example: { party: {}, story: [{ who: 'Mara' }] } }, 'screens.example.story.0', '“do” is missing'],
  ])('are refused on loading if they are wrong: %j', (screens, path, text) => {
    const steps = path.split('.').map((part) => (/^\d/.test(part) ? Number(part) : part));
    expect(() => define(screens)).toThrow(
      expect.objectContaining({ path: steps, message: expect.stringContaining(text) }),
    );
  });

  const secret = { name: 'Dream', about: 'dream', reveal: { do: 'dawn' } };
  test.each([
    ['throws', () => JSON.parse('{'), '(screens.secrets): '],
    ['gives no list', () => 'none', '(screens.secrets): This must be a list'],
    ['gives no message', () => [{ ...secret, about: 7 }], '(screens.secrets.0.about)'],
    [
      'gives no step',
      () => [secret, { ...secret, reveal: {} }],
      '(screens.secrets.1.reveal): “do” is missing',
    ],
  ])('leave the table open if `secrets` %s', async (_, secrets, fault) => {
    const steps = [{ do: 'add', name: 'Mara', tired: { level: 1 } }, { do: 'encounter-start' }];
    const { withCampaign } = await startTable({ rules: builtIn.with(define({ secrets })), steps });
    expect(withCampaign((campaign) => tableView(campaign, 'en'))).toMatchObject({
      characters: [{ name: 'Mara' }],
      secrets: [{ name: 'Tired', about: expect.stringContaining(fault), reveal: null }],
    });
  });
});

inBrowser('a GM’s own rulebook', () => {
  const SIEGE = ['test/fixtures/siege.ts'];
  const MARA = { do: 'add', name: 'Mara', siege: { grit: 3, strain: 2 } };

  test('has its example party, card buttons, heading for the absent, and part of Between sessions', async () => {
    const { page, gm, status } = await tableWith(SIEGE, {});
    await gm.tick(/^Siege/, page);
    await gm.press('Open an example party');
    await gm.button('Confess: Mara').waitFor();
    await gm.press(/^Captives \(1\)/);
    await shows(gm.card('Tancred'), 'Held in the keep', 'Ransom');
    expect(await gm.button('Confess: Tancred').count()).toBe(0);

    await gm.go('Between sessions');
    await shows(gm.main, 'Confession', 'Hear Mara first.');
    expect(await gm.button('Close session 1').isDisabled()).toBe(true);
    await gm.accessible();
    await gm.press('Hear Mara, at 3 strain');
    await gm.confirm();
    const news = page.getByRole('region', { name: 'Word from the cells' });
    await shows(news, 'Tancred awaits a ransom');
    await gm.press('Ransom', news);
    await gm.confirm();
    await shows(news, 'No word.');
    await gm.press('Close session 1');
    await gm.button('Close session 2').waitFor();
    expect(status()).toMatchObject({
      Mara: { siege: { strain: 0 } },
      Tancred: { siege: { captive: false } },
    });

    await gm.go('Your book’s numbers');
    await shows(gm.main, 'The strain that a day of leave takes off.');
  });

  test('has its phase, secrets and aftermath', async () => {
    const steps = [MARA, { do: 'encounter-start' }, { do: 'trap', place: 'the postern' }];
    const { page, gm, status } = await tableWith(SIEGE, { steps, screen: 'players' });
    const hidden = page.getByRole('region', { name: 'Still hidden' });
    await shows(hidden, 'A trap that nobody has sprung', 'Traps stay hidden until they are sprung.');
    await gm.press('Reveal: The postern');
    await shows(hidden, 'There is nothing to reveal');

    await page.getByRole('link', { name: /^Encounter/ }).click();
    await shows(gm.main, 'Volley phase');
    await gm.press('End the volley');
    await gm.press('End the encounter');
    await gm.tick('Strain');
    await gm.fill('Points', 4);
    await gm.accessible();
    await gm.confirm();
    expect(status().Mara.siege.strain).toBe(6);
    await gm.press(/^Undo/, gm.result);
    await gm.press('End the encounter');
    await gm.confirm();
    await gm.button('Start the battle').waitFor();
    expect(status().Mara.siege.strain).toBe(2);
  });

  test('whose `secrets` fails has the fault shown in their place', async () => {
    const cli = scratchCli();
    const siege = readFileSync(join(ROOT, SIEGE[0]), 'utf8');
    cli.write('siege.ts', siege.replace('traps.map(', 'traps.mpa('));
    const steps = [MARA, { do: 'encounter-start' }];
    const { page, gm } = await tableWith([join(cli.folder, 'siege.ts')], { steps, screen: 'players' });
    const hidden = page.getByRole('region', { name: 'Still hidden' });
    await shows(hidden, 'Its secrets cannot be listed', /siege\.ts:\d+.*mpa/);
    expect(await gm.button(/^Reveal/).count()).toBe(0);
  });

  test('has its kinds of day and its phase in its own words', async () => {
    const browser = { viewport: PHONE, locale: 'it-IT' };
    const { page, gm, status } = await tableWith(SIEGE, { steps: [MARA], screen: 'camp', browser });
    await gm.pick('Licenza', page);
    expect(await gm.main.locator('.tiles .chip').allTextContents()).toEqual(['Guardia', 'Licenza']);
    expect(await page.getByRole('checkbox', { name: 'Eased' }).isChecked()).toBe(true);
    await page.getByRole('checkbox', { name: 'Eased' }).uncheck();
    await gm.pick('Guardia', page);
    await gm.pick('Licenza', page);
    await gm.press('Chiudi la giornata');
    await expect.poll(() => status().Mara.siege.strain).toBe(0);
    await gm.go('Incontro');
    await gm.press('Inizia la battaglia');
    await shows(gm.main, 'Fase di tiro');
    await gm.accessible();
  });
});

inBrowser('steps of one name', () => {
  const FILES = ['test/fixtures/vitality.ts', 'examples/death-saves/rulebook.ts'];
  const sheets = { wounds: WOUNDS, vitality: { vigour: 20, lost: 10 }, 'death-saves': { maxHp: 12 } };
  const steps = [
    { do: 'add', name: 'Mara', ...sheets },
    { do: 'add', name: 'Ivo', vitality: sheets.vitality },
    { do: 'add', name: 'Tam', 'death-saves': sheets['death-saves'] },
    { do: 'hit', who: 'Mara', trait: 'PHY', hp: 5 },
  ];
  const harm = ({ wounds, vitality, 'death-saves': saves }) => [
    wounds?.PHY.marked,
    vitality?.left,
    saves?.hp,
  ];

  test('are told apart, each with its own form and sheet, through an undo and a reload', async () => {
    const { page, gm, status } = await tableWith(FILES, { steps });
    const take = async (button, points) => {
      await gm.press(button);
      await page.getByRole('dialog', { name: button }).waitFor();
      expect(await gm.dialog.getByRole('radio').count()).toBe(0);
      await gm.fill('Points', points);
      await gm.confirm();
    };
    await take('Damage (Vitality): Mara', 3);
    await take('Damage (Death saves): Mara', 7);
    expect(harm(status().Mara)).toEqual([5, 7, 5]);
    await take('Damage (Death saves): Tam', 2);
    await take('Heal (Vitality): Ivo', 4);
    expect([harm(status().Ivo), harm(status().Tam)]).toEqual([
      [undefined, 14, undefined],
      [undefined, undefined, 10],
    ]);
    await gm.press(/^Undo/, gm.result);
    await shows(gm.card('Ivo'), '10 of 20');

    await gm.more('Mara', 'Heal (Wounds)');
    await gm.pick(/^PHY/);
    await gm.fill('Points', 2);
    await gm.confirm();

    await page.keyboard.press('Control+k');
    await gm.dialog.getByRole('combobox').fill('mara heal');
    expect((await gm.dialog.getByRole('option').allTextContents()).sort()).toEqual(
      ['Vitality', 'Wounds'].map((title) => `Mara Heal (${title})`),
    );
    await gm.dialog.getByRole('combobox').fill('mara heal vit');
    await page.keyboard.press('Enter');
    await gm.fill('Points', 5);
    await page.reload();
    await page.getByRole('dialog', { name: 'Heal (Vitality): Mara' }).waitFor();
    await gm.confirm();
    expect(harm(status().Mara)).toEqual([3, 12, 5]);
  });

  test('have their titles in Italian too, where the labels only nearly agree, on a phone', async () => {
    const { page, gm, status } = await tableWith(FILES, {
      steps,
      browser: { viewport: PHONE, locale: 'it-IT' },
    });
    await gm.button('Danni (Tiri contro la morte): Tam').waitFor();
    await gm.accessible();
    await gm.press('Cura (Vitalità): Mara');
    await page.getByRole('dialog').getByRole('textbox').fill('1');
    await gm.tick('Del tutto');
    await gm.accessible();
    await gm.press('Conferma');
    await shows(gm.card('Mara'), '20 su 20');
    expect(harm(status().Mara)).toEqual([5, 20, 12]);
  });
});
