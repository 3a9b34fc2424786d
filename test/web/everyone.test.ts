import { expect, test } from 'vitest';
import { inBrowser, openTable, PHONE } from '../support/browser.ts';
import { gmAt, shows } from './gm.ts';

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
      ['Campo', 'peggiora'],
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
});
