/** Works the lab's builder in English, on either host. */

const button = (within, name) => within.getByRole('button', { name, exact: true });
const select = (page, name, label) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });

/** Makes the open question a fight, which has a foe, two entries and three asks at once. */
export function startFight(page) {
  return page.getByRole('radio', { name: 'A fight', exact: true }).check();
}

export function setCount(page, name, count) {
  return page.getByRole('spinbutton', { name: `${name}: how many` }).fill(String(count));
}

/** Changes entry `number` of the fight. `typed` has the step's boxes by their labels, and `more` is given the dialog. */
export async function editEntry(page, number, { target, percent, typed = {}, more }) {
  await page
    .getByRole('group', { name: 'Then they fight' })
    .locator('.lab-item')
    .nth(number - 1)
    .click();
  const dialog = page.getByRole('dialog');
  if (target) await select(dialog, 'To whom', target);
  if (percent !== undefined) await dialog.getByRole('spinbutton', { name: /^Chance/ }).fill(String(percent));
  for (const [label, text] of Object.entries(typed))
    await dialog.getByLabel(label, { exact: true }).fill(text);
  await more?.(dialog);
  await button(dialog, 'Done').click();
}

/** Adds something to vary, such as `vary(page, 'Foe', 'How many', '1..3')`. */
export async function vary(page, whose, what, values) {
  const item = `Vary, side by side ${(await page.getByRole('combobox', { name: /^Vary.*: whose$/ }).count()) + 1}`;
  await button(page, 'Add to “Vary, side by side”').click();
  await select(page, `${item}: whose`, whose);
  await select(page, `${item}: what`, what);
  if (values) await page.getByRole('textbox', { name: `${item}: values` }).fill(values);
}

/** Aims at the first ask that is yes or no, or at the one that is named, such as "Any of the party: Dead". */
export async function aim(page, percent, ask) {
  await page.getByRole('checkbox', { name: 'Find what comes closest to a chance' }).check();
  if (ask) await select(page, 'The aim: what', ask);
  await page.getByRole('spinbutton', { name: 'The chance to aim for' }).fill(String(percent));
}

/** The button that adopts the closest values, once the answer is in. */
export function closest(page) {
  return page.locator('.lab-results[aria-busy=false] .lab-adoption > fieldset').getByRole('button');
}
