import { expect } from 'vitest';
import { expectAccessible } from '../support/browser.ts';

export const WOUNDS = { PHY: 10, MEN: 10, SPI: 10, AST: 10 };

/** Waits until an element's text has each of `parts`. */
export async function shows(locator, ...parts) {
  for (const part of parts) {
    const text = expect.poll(() => locator.textContent(), { timeout: 20_000 });
    await (typeof part === 'string' ? text.toContain(part) : text.toMatch(part));
  }
}

/** What a GM does at the table, by the names that the page gives things. */
export function gmAt(page) {
  const dialog = page.getByRole('dialog');
  const result = page.getByRole('region', { name: 'Result' });
  const button = (name, within = page) =>
    within.getByRole('button', { name, exact: typeof name === 'string' });
  const gm = {
    dialog,
    result,
    button,
    main: page.getByRole('main'),
    card: (name) => page.getByRole('article', { name, exact: true }),
    press: (name, within = page) => button(name, within).click(),
    fill: (label, text, within = dialog) => within.getByLabel(label, { exact: true }).fill(String(text)),
    pick: (name, within = dialog) => within.getByRole('radio', { name }).check(),
    tick: (name, within = dialog) =>
      within.getByRole('checkbox', { name, exact: typeof name === 'string' }).check(),
    accessible: () => expectAccessible(page),
    async go(screen) {
      await page.getByRole('navigation').getByRole('link', { name: screen, exact: true }).click();
      await page.locator('.tab[aria-current]', { hasText: screen }).waitFor();
    },
    /** Confirms the open dialog and waits for it to close. */
    async confirm() {
      await gm.press('Confirm', dialog);
      await dialog.waitFor({ state: 'detached' });
    },
    /** Opens a step from a character's full list. */
    async more(name, step) {
      await gm.press(`More for ${name}`);
      await gm.press(step, dialog);
    },
    /** Answers "I roll my own" with a face for each die, checking what each is asked for. */
    async roll(...dice) {
      for (const [purpose, face] of dice) {
        await shows(page.locator('.die-needed'), purpose);
        await gm.press(String(face), dialog);
      }
      await dialog.waitFor({ state: 'detached' });
    },
    /** The first minute, with one rulebook. */
    async start(rulebook, title) {
      await gm.tick(new RegExp(`^${rulebook}`), page);
      await gm.fill('Name of the campaign', title, page);
      await gm.press('Start the campaign');
      await gm.press('Add a character');
    },
  };
  return gm;
}
