import { expect, test } from 'vitest';
import { inBrowser } from '../support/launch.ts';
import { openSite } from '../support/site.ts';
import { gmAt, shows, WOUNDS } from '../web/gm.ts';
import { anotherTab, PARTY, scratch, setHidden, showsMarked } from './table.ts';

const holdsLock = (page) => page.evaluate(async () => (await navigator.locks.query()).held.length > 0);

inBrowser('the static site’s tabs', () => {
  test('a second is live, and carries on with a half-entered roll when the first is closed', async () => {
    const table = await openSite({ steps: PARTY });
    const { page, status } = table;
    const second = await anotherTab(table);
    await scratch(second);
    await showsMarked(page, 1);
    await gmAt(page).press(/^Undo/, page.getByRole('banner'));
    await showsMarked(second, 0);

    const gm = gmAt(second);
    await gm.tick('I roll my own', second);
    await gm.press('Hit: Mara');
    await second.keyboard.type('16');
    await gm.press('Confirm');
    await shows(gm.dialog, 'd10 for Shock');
    await page.close();
    await gm.roll(['Shock', 9]);
    await showsMarked(second, 16);
    expect(status().Mara.wounds.PHY.marked).toBe(16);
  });

  test('a step whose answer is lost with the first tab counts once', async () => {
    const table = await openSite({ steps: PARTY });
    const { page, withCampaign } = table;
    const second = await table.context.newPage();
    await second.addInitScript(() => {
      const { set } = Object.getOwnPropertyDescriptor(BroadcastChannel.prototype, 'onmessage');
      Object.defineProperty(BroadcastChannel.prototype, 'onmessage', {
        set(hear) {
          set.call(this, (event) => window.deaf || hear(event));
        },
      });
    });
    await second.goto(page.url());
    await gmAt(second).press('Hit: Mara');
    await second.keyboard.type('1');
    await second.evaluate(() => Object.assign(window, { deaf: true }) && undefined);
    await gmAt(second).press('Confirm');
    await showsMarked(page, 1);
    await page.close();
    await gmAt(second).dialog.waitFor({ state: 'detached' });
    await showsMarked(second, 1);
    expect(withCampaign((campaign) => campaign.log().length)).toBe(3);
  });

  test('leaving the page and coming Back', async () => {
    const { page } = await openSite({
      steps: PARTY,
      browser: { ignoreDefaultArgs: ['--disable-back-forward-cache'] },
    });
    for (const marked of [1, 2, 3]) {
      await page.goto('data:text/html,elsewhere');
      await page.evaluate(() => void setTimeout(() => history.back()));
      await scratch(page);
      await showsMarked(page, marked);
    }
  });

  // Whether a browser keeps a page that is left is its own choice, so the test above may only reload.
  test('a page that is kept for Back lets go of the campaigns meanwhile', async () => {
    const table = await openSite({ steps: PARTY });
    const { page } = table;
    const transit = (type) =>
      page.evaluate((type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true })), type);
    await transit('pagehide');
    await expect.poll(() => holdsLock(page)).toBe(false);
    await scratch(await anotherTab(table));
    await transit('pageshow');
    await showsMarked(page, 1);
  });

  test('a hidden tab lets go of the campaigns, since a tablet would suspend it, and catches up when it is shown', async () => {
    const table = await openSite({ steps: PARTY });
    const { page } = table;
    await setHidden(page, true);
    await expect.poll(() => holdsLock(page)).toBe(false);
    const second = await anotherTab(table);
    await scratch(second);
    await setHidden(second, true);
    await setHidden(page, false);
    await showsMarked(page, 1);
    await scratch(page);
    await showsMarked(page, 2);
  });

  test('the table screen opens in a second window, is sent no secret, and outlasts the GM’s', async () => {
    const steps = [
      ...PARTY,
      { do: 'add', name: 'Wight', npc: true, wounds: WOUNDS },
      { do: 'note', who: 'Mara', notes: 'the heir' },
    ];
    const table = await openSite({ steps });
    const { context, page } = table;
    await context.addInitScript(() => {
      window.heard = '';
      const text = (_, value) =>
        value instanceof ArrayBuffer || ArrayBuffer.isView(value) ? new TextDecoder().decode(value) : value;
      window.BroadcastChannel = class extends BroadcastChannel {
        constructor(name) {
          super(name);
          this.addEventListener('message', ({ data }) => {
            window.heard += JSON.stringify(data, text);
          });
        }
      };
    });
    const gm = gmAt(page);
    await gm.go('Players');
    await shows(gm.main, 'Phones need scarbook’s server', 'npm start', 'Wight');
    await gm.accessible();
    const [screen] = await Promise.all([
      context.waitForEvent('page'),
      gm.press('Open it in a second window'),
    ]);
    await shows(screen.getByRole('main'), 'Mara');

    const second = await anotherTab(table);
    await gmAt(second).go('Party');
    await scratch(second, 3);
    await shows(screen.getByRole('main'), '3/40');
    const received = await screen.evaluate(() => heard + JSON.stringify(sessionStorage));
    expect(received).toContain('Mara');
    expect(received).not.toMatch(/Wight|heir/);

    await page.close();
    await scratch(second);
    await shows(screen.getByRole('main'), '4/40');
  });
});
