import { gmAt, shows, WOUNDS } from '../web/gm.ts';

export const PARTY = [
  { do: 'campaign', title: 'The Red Ford', rulebooks: ['wounds'] },
  { do: 'add', name: 'Mara', wounds: WOUNDS },
];

/** A blow that rolls no die and leaves a mark for each point. */
export async function scratch(page, hp = 1) {
  const gm = gmAt(page);
  await gm.press('Hit: Mara');
  await gm.dialog.waitFor();
  await page.keyboard.type(String(hp));
  await gm.confirm();
}

export const showsMarked = (page, boxes) =>
  page.getByRole('img', { name: new RegExp(`^PHY: ${boxes} of 40 boxes marked`) }).waitFor();

export async function cachedForOffline(page) {
  const gm = gmAt(page);
  await gm.go('Files');
  await shows(gm.main, 'opens here with no network');
  await gm.go('Party');
}

/** A test's browser shows every tab at once, so the page is only told that it is hidden. */
export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

export async function anotherTab({ context, page }) {
  const tab = await context.newPage();
  await tab.goto(page.url());
  return tab;
}
