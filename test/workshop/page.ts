import { openTable } from '../support/browser.ts';
import { gmAt, shows } from '../web/gm.ts';

/** What an author does in the workshop, by the names that the page gives things. */
export function authorAt(page) {
  const gm = gmAt(page);
  const region = (name) => page.getByRole('region', { name, exact: true });
  const editor = page.locator('.cm-content');
  const author = {
    ...gm,
    region,
    editor,
    errors: region('Errors'),
    /** The editor draws only the lines in view, so this is the draft as it is stored. */
    text: () =>
      page.evaluate(() => {
        const id = new URLSearchParams(location.hash.slice(1)).get('draft');
        return JSON.parse(localStorage.getItem(`scarbook.workshop.${id}`)).text;
      }),
    /** Pastes over what `keys` select. */
    async paste(text, keys = 'ControlOrMeta+a') {
      await editor.focus();
      await page.keyboard.press(keys);
      await editor.evaluate((element, pasted) => {
        // Firefox empties the clipboardData of an event that a script makes.
        const clipboardData = { getData: () => pasted };
        element.dispatchEvent(
          Object.assign(new Event('paste', { bubbles: true, cancelable: true }), { clipboardData }),
        );
      }, text);
    },
    async write(text) {
      await gm.pick('Text', page);
      await author.paste(text);
      await shows(page.locator('.errors[aria-busy=false]'), /error/);
    },
    async step(name, fields = {}) {
      await gm.press(`${name}: Mara`);
      for (const [label, value] of Object.entries(fields)) await gm.fill(label, value);
      await gm.press('Confirm', gm.dialog);
    },
  };
  return author;
}

/** The workshop's first screen, on either host. */
export async function openWorkshop(options = {}) {
  const table = await openTable(options);
  await table.page
    .getByRole('link', { name: /^(Workshop|Write your own rulebook|Scrivi il tuo regolamento)$/ })
    .click();
  return { ...table, author: authorAt(table.page) };
}

/** A new draft with this text. */
export async function openDraft(text, options) {
  const table = await openWorkshop(options);
  await table.author.press(/^Hit points/);
  if (text) await table.author.write(text);
  return table;
}
