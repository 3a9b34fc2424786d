import { expect, test } from 'vitest';
import { button, expectAccessible, inBrowser, openPage, PHONE, seen } from '../support/browser.ts';
import { setHidden, sharedTable } from './pages.ts';

const ON_A_PHONE = { viewport: PHONE, hasTouch: true };
const card = (page) => page.getByRole('article', { name: 'Mara' });

inBrowser('a page’s connection', () => {
  test('leaves room for more than six tabs, the GM’s and the players’, seen or opened in the background', async () => {
    const { address, home, link, ok, play } = await sharedTable();
    const player = home + (await link('ben', [1])).path;
    const gm = await openPage(`${address}&screen=players`);
    const open = async (url, hidden) => {
      const tab = await gm.context().newPage();
      if (hidden) await tab.addInitScript(setHidden, true);
      await tab.goto(url);
      await card(tab).waitFor();
      return tab;
    };
    const visible = [];
    for (const url of [address, address, ...Array(5).fill(player)]) visible.push(await open(url));
    const behind = await open(player, true);

    await button(gm, 'Reveal: Wight').click();
    for (const tab of visible.slice(2)) await seen(tab, 'Met on the way');
    await play({ do: 'end-day' });
    for (const tab of visible) await seen(tab, 'Day 2');
    expect((await ok('GET', '/sharing')).links.map(({ watching }) => watching)).toEqual([0, 5]);
    await behind.evaluate(setHidden, false);
    await seen(behind, 'Day 2');
  });

  test('is said to be lost within 15 seconds of the GM’s computer falling silent, and comes back', async () => {
    const { player, play, ok } = await sharedTable();
    const page = await openPage('about:blank', ON_A_PHONE);
    await page.clock.install();
    await page.goto(player);
    await expect
      .poll(async () => (await ok('GET', '/sharing')).links[0].watching, { timeout: 20_000 })
      .toBe(1);
    await card(page).waitFor();

    // No connection is closed or refused: the page's time passes, and its next request hangs.
    const hung = [];
    await page.route('**/live?*', (route) => void hung.push(route));
    await page.clock.fastForward(15_000);
    await seen(page, 'No word from the GM’s computer');
    expect(await card(page).count()).toBe(1);

    await play({ do: 'end-day' });
    await page.unroute('**/live?*');
    await page.clock.fastForward(15_000);
    await seen(page, 'Day 2');
    // The hung request may be answered before the clock jumps, which is then a second silence.
    await expect.poll(() => page.getByRole('alert').count(), { timeout: 20_000 }).toBe(0);
  });

  test('ends when the GM’s phone turns sharing off: it asks, then every phone says what happened', async () => {
    const { phone: address, player, ok, share } = await sharedTable();
    const ada = await openPage(player, { ...ON_A_PHONE, locale: 'it-IT' });
    const phone = await openPage(`${address}&screen=players`, ON_A_PHONE);
    const dialog = phone.getByRole('dialog');
    await phone.getByText('Connected', { exact: true }).waitFor();
    await button(phone, 'Turn sharing off').click();
    await seen(dialog, 'This device loses the table');
    await expectAccessible(phone);
    expect((await ok('GET', '/sharing')).on).toBe(true);

    await button(dialog, 'Turn sharing off').click();
    await seen(ada, 'La condivisione è stata spenta');
    await phone.waitForEvent('requestfailed', (request) => request.url().includes('/live'));
    await seen(phone, 'Sharing has been turned off');
    expect(await phone.locator('body').textContent()).not.toMatch(/not answering|Sharing is on|Connected/);

    await share(true);
    await seen(phone, 'Sharing is on');
    await ada.getByRole('alert').waitFor({ state: 'detached' });
    expect(await phone.getByRole('alert').count()).toBe(0);
  });

  test('ends when the GM’s phone revokes its own link: it asks, then says so and shows nothing', async () => {
    const { phone: address, ok } = await sharedTable();
    const phone = await openPage(`${address}&screen=players`, ON_A_PHONE);
    await button(phone.getByRole('region', { name: 'Your own phone' }), 'Revoke').click();
    await seen(phone, 'This device is using that link');
    await button(phone.getByRole('dialog'), 'Revoke').click();
    await phone.waitForResponse((response) => response.url().includes('/live') && response.status() === 401);
    await seen(phone, 'This link has been revoked');
    expect(await phone.content()).not.toMatch(/Wight|Sunken Abbey/);
    expect((await ok('GET', '/sharing')).gmPhone).toBeNull();
  });
});
