import { expect, test } from 'vitest';
import { inBrowser, openTable, PHONE } from '../support/browser.ts';
import { gmAt, shows, WOUNDS } from './gm.ts';

const SHEETS = { wounds: WOUNDS, trauma: { will: 2 }, retirement: { luck: 9 } };
const SCREENS = 'party encounter camp sessions chronicle numbers lab workshop players files campaigns'.split(
  ' ',
);

/** Opens a screen by its address, and waits until it is drawn. */
async function visit(page, screen) {
  await page.evaluate((name) => {
    document.querySelector('h1').dataset.left = '';
    location.hash = `screen=${name}`;
  }, screen);
  await page.locator('h1:not([data-left])').waitFor();
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
}

/** Whatever has more in it than its width shows: the page, or a part that scrolls. */
const spilling = (page) =>
  page.evaluate(() =>
    [
      ...document.querySelectorAll(
        'html, dialog, .result-panel-text, .step-odds, .card, .panel, .chip, .button',
      ),
    ]
      .filter((each) => each.scrollWidth > each.clientWidth + 1)
      .map((each) => `${each.className}: ${each.textContent.slice(0, 40)}`),
  );

inBrowser('for everyone', () => {
  test('every screen works at 375 px, in the dark, in Italian', async () => {
    const { page, status } = await openTable({
      browser: { viewport: PHONE, hasTouch: true, locale: 'it-IT', colorScheme: 'dark' },
    });
    const gm = gmAt(page);
    for (const rulebook of [/^Ritiro/, /^Trauma/, /^Ferite/]) await gm.tick(rulebook, page);
    await gm.accessible();
    await gm.press('Apri un gruppo di esempio');
    await shows(gm.card('Mara'), 'Ferito', 'Medicato', 'una mascella ustionata');
    await gm.accessible();

    // Three taps and a number.
    await gm.button('Colpo: Odo').tap();
    await page.getByRole('radio', { name: /AST/ }).tap();
    await expect
      .poll(() =>
        page.getByLabel('HP', { exact: true }).evaluate((field) => field === document.activeElement),
      )
      .toBe(true);
    await page.keyboard.type('4');
    await gm.accessible();
    await gm.button('Conferma').tap();
    await shows(page.getByRole('region', { name: 'Esito' }), 'Graffiato');
    expect(status().Odo.wounds.AST.marked).toBe(4);

    for (const [screen, text] of [
      ['Campo', 'Muore tra'],
      ['Tra le sessioni', 'Notizie da casa'],
      ['Cronaca', 'Sessione 1'],
      ['Incontro', 'Fonti di terrore'],
    ]) {
      await gm.go(screen);
      await shows(gm.main, text);
      await gm.accessible();
    }
    await gm.press('Inizia la battaglia');
    await shows(gm.main, 'Fase di movimento');
    await gm.accessible();

    await gm.press('Altro');
    await page.getByRole('link', { name: 'I numeri del manuale' }).click();
    await gm.pick('Trauma', page);
    expect(await page.getByLabel('Nome').first().inputValue()).toBe('una scaramuccia');
    await gm.accessible();

    await gm.press('Altro');
    await gm.press('Luce del giorno');
    await gm.press('English');
    await page.reload();
    await shows(gm.main, 'Degree table');
    const root = await page.evaluate(() => [
      document.documentElement.lang,
      getComputedStyle(document.documentElement).colorScheme,
    ]);
    expect(root).toEqual(['en', 'light']);
  });

  test('the longest and oddest names fit every screen of a phone, as text', async () => {
    const [long, retired, npc] = ['W', 'M', 'N'].map((letter) => letter.repeat(80));
    const odd = '<b>Zoë</b> 🧙 & "co"';
    const steps = [
      ...[long, retired, odd].map((name) => ({ do: 'add', name, ...SHEETS })),
      { do: 'add', name: npc, npc: true, ...SHEETS },
      { do: 'saved', who: long, scar: long },
      { do: 'retire', who: retired, die: 'd8', complications: [long] },
    ];
    const { page } = await openTable({ steps, faces: () => 6, browser: { viewport: PHONE } });
    const gm = gmAt(page);
    const fits = async (where) => expect.soft(await spilling(page), where).toEqual([]);
    await gm.card(odd).waitFor();
    await gm.press(`Hit: ${long}`);
    await gm.fill('HP', 25);
    await shows(gm.dialog, 'Shock');
    await fits('a hit');
    await gm.confirm();
    await shows(gm.result, '25 WP');
    for (const screen of [...SCREENS.toReversed(), 'character&who=1', 'encounter']) {
      await visit(page, screen);
      await fits(screen);
    }
    await gm.press('Start the battle');
    await gm.press(`Next turn: ${long}`);
    await shows(gm.main, `${long}’s turn`);
    await fits('a battle');
    await gm.press('End the encounter');
    await fits('the aftermath');
    const { y } = await gm.dialog.getByRole('heading').boundingBox();
    expect(y).toBeGreaterThan(0);
  });

  test.each([
    ['wounds', /trauma|luck|\bwill,|retire|complication|terror|sorcerer/i],
    ['trauma', /wounds|PHY,|luck|retire|complication|sorcerer/i],
    ['retirement', /wound|degree|terror|\bwill\b|PHY,/i],
  ])('a table that plays only %s sees no other game on any screen', async (rulebook, others) => {
    const { page } = await openTable({ steps: [{ do: 'add', name: 'Mara', [rulebook]: SHEETS[rulebook] }] });
    const gm = gmAt(page);
    await gm.card('Mara').waitFor();
    // The workshop offers copies of other games.
    for (const screen of SCREENS.toReversed().filter((each) => each !== 'workshop')) {
      await visit(page, screen);
      const hints = await page
        .locator('[placeholder]')
        .evaluateAll((all) => all.map((each) => each.placeholder));
      expect.soft(`${await gm.main.textContent()} ${hints}`, screen).not.toMatch(others);
    }
  });

  test('the keyboard keeps its place when a step takes away its button or its card', async () => {
    const steps = [
      ...['Mara', 'Ivo'].map((name) => ({ do: 'add', name, ...SHEETS })),
      { do: 'hit', who: 'Mara', trait: 'PHY', hp: 3 },
    ];
    const { page } = await openTable({ steps });
    const gm = gmAt(page);
    await gm.button('Treat: Mara').press('Enter');
    await page.keyboard.press('Enter');
    await gm.card('Mara').locator('a:focus').waitFor();
    await gm.button('Kill: Ivo').press('Enter');
    await page.keyboard.press('Enter');
    await page.locator('main:focus').waitFor();
    await gm.more('Mara', 'Retire');
    await gm.dialog.locator('[type=radio]:focus').waitFor();
  });

  test('the dagger is explained once, in the page or its dialog, and only where there is one', async () => {
    const { page } = await openTable({
      steps: ['Mara', 'Ivo'].map((name) => ({ do: 'add', name, ...SHEETS })),
    });
    const gm = gmAt(page);
    const keys = (within) => within.locator('.stand-in-key:visible').count();
    await gm.card('Mara').waitFor();
    expect(await keys(page)).toBe(1);
    await gm.pick('Compact', page);
    await shows(gm.card('Mara'), 'stand-in');
    await page.setViewportSize(PHONE);
    expect(await keys(page)).toBe(1);
    await gm.press('Trauma: Mara');
    expect(await keys(gm.dialog)).toBe(1);
    await page.keyboard.press('Escape');
    await gm.go('Between sessions');
    expect(await keys(page)).toBe(0);
  });
});
