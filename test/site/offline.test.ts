import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stampVersion } from '../../scripts/site.mjs';
import { SITE_FOLDER } from '../support/file-server.mjs';
import { BROWSER, inBrowser, launchProfile } from '../support/launch.ts';
import { scratchFolder } from '../support/scratch.ts';
import { download, openSite } from '../support/site.ts';
import { gmAt, shows } from '../web/gm.ts';
import { anotherTab, cachedForOffline, PARTY, scratch, showsMarked } from './table.ts';

const versionOf = (page) => page.locator('meta[name=version]').getAttribute('content');

/** The folder of a build in which the first file whose path starts with `path` ends with `text`. */
function anotherBuild(path, text) {
  const folder = scratchFolder();
  cpSync(SITE_FOLDER, folder, { recursive: true });
  const file = readdirSync(folder, { recursive: true }).find((name) => name.startsWith(path));
  appendFileSync(join(folder, file), text);
  stampVersion(folder);
  return folder;
}

/** Puts another build on the server, and returns its version. */
function publish(site, change) {
  site.folder = anotherBuild('font-licences.txt', change);
  return readFileSync(join(site.folder, 'index.html'), 'utf8').match(/"version" content="(\w+)/)[1];
}

const FAILS = '\nthrow new Error("cut short");';

const lookForUpdate = (page) => page.evaluate(() => dispatchEvent(new Event('online')));

inBrowser('the static site', () => {
  test('plays on with no network, after a reload and a restart, on screens that it had never opened', async () => {
    const elsewhere = [];
    const { site, profile, context, page, status } = await openSite({
      steps: PARTY,
      before: ({ site, context }) =>
        context.on(
          'request',
          (request) =>
            /^(blob|data):/.test(request.url()) ||
            request.url().startsWith(site.address) ||
            elsewhere.push(request.url()),
        ),
    });
    const gm = gmAt(page);
    await scratch(page);
    await cachedForOffline(page);
    await site.stop();
    await scratch(page);
    await page.reload();
    await showsMarked(page, 2);
    await scratch(page);

    await gm.go('Odds lab');
    await page.locator('.lab-results[aria-busy=false] svg').first().waitFor();
    await gm.go('Files');
    const sheet = Buffer.from('Nome;PHY;MEN;SPI;AST\r\nNiccolò;10;10;10;10\r\n', 'latin1');
    await page
      .locator('input[multiple]')
      .setInputFiles({ name: 'gruppo.csv', mimeType: 'text/csv', buffer: sheet });
    await gm.press('Import', gm.dialog);
    await gm.card('Niccolò').waitFor();
    await gm.go('Files');
    expect(readFileSync(await download(page, gm.button(/^Download: Everyone/)), 'utf8')).toContain('Niccolò');
    await context.close();

    const again = await (await launchProfile(profile)).newPage();
    await again.goto(site.address);
    await scratch(again);
    await showsMarked(again, 4);
    expect(status().Mara.wounds.PHY.marked).toBe(4);
    expect([...elsewhere, ...site.asked.filter((path) => !path.startsWith(site.path))]).toEqual([]);
  });

  test('shows the welcome, in Italian too, before the backend has arrived, and then starts what was asked', async () => {
    const { site, page } = await openSite({
      browser: { locale: 'it-IT' },
      before: ({ site }) => Object.assign(site, { withholds: (name) => name.endsWith('.wasm') }),
    });
    const gm = gmAt(page);
    await gm.tick(/^Ferite/, page);
    await gm.press('Apri un gruppo di esempio');
    site.withholds = () => false;
    site.retry();
    await page.getByRole('article').first().waitFor();
  });

  test('says so if the backend does not load, and leaves no error uncaught', async () => {
    const folder = anotherBuild(join('assets', 'backend-'), FAILS);
    const { page } = await openSite({ before: ({ site }) => Object.assign(site, { folder }) });
    await shows(gmAt(page).main, 'scarbook cannot start');
  });

  test('plays on if the odds do not load, and the lab says why it has no answer', async () => {
    const folder = anotherBuild(join('assets', 'odds-'), FAILS);
    const { page } = await openSite({ steps: PARTY, before: ({ site }) => Object.assign(site, { folder }) });
    await scratch(page);
    await showsMarked(page, 1);
    await gmAt(page).go('Odds lab');
    await shows(gmAt(page).main, 'cut short');
  });

  test.runIf(BROWSER === 'chromium')('can be installed', async () => {
    const { context, page } = await openSite({ steps: PARTY });
    await cachedForOffline(page);
    const session = await context.newCDPSession(page);
    expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
    expect((await session.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  });

  test('takes a new version only when the GM agrees, even after a restart, and in every tab', async () => {
    const { site, profile, context, page } = await openSite({ steps: PARTY });
    await cachedForOffline(page);
    const old = await versionOf(page);
    publish(site, 'second');
    await lookForUpdate(page);
    await gmAt(page).press('Later');
    await scratch(page);
    await context.close();

    const newest = publish(site, 'third');
    const restarted = await launchProfile(profile);
    const first = await restarted.newPage();
    await first.goto(site.address);
    await showsMarked(first, 1);
    expect(await versionOf(first)).toBe(old);
    await expect
      .poll(() => first.evaluate(() => caches.keys()), { timeout: 20_000 })
      .toEqual([expect.stringContaining(old), expect.stringContaining(newest)]);

    const second = await anotherTab({ context: restarted, page: first });
    await gmAt(second).press('Hit: Mara');
    await second.keyboard.type('2');
    await gmAt(first).button('Update now').waitFor();
    await site.stop();
    await gmAt(first).press('Update now');
    for (const tab of [first, second])
      await expect.poll(() => versionOf(tab), { timeout: 20_000 }).toBe(newest);
    await gmAt(second).confirm();
    await showsMarked(first, 3);
    await cachedForOffline(first);
    expect(await gmAt(first).button('Update now').count()).toBe(0);
  });

  test('caches itself again when another site of its origin has cleared the caches', async () => {
    const { page } = await openSite({ steps: PARTY });
    await cachedForOffline(page);
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await page.reload();
    await cachedForOffline(page);
    await shows(gmAt(page).main, 'Mara');
  });
});
