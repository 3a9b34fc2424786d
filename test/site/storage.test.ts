import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BROWSER, inBrowser, launchProfile } from '../support/launch.ts';
import { chooseFile, download, inFile, openSite, storedFiles } from '../support/site.ts';
import { gmAt, shows } from '../web/gm.ts';
import { anotherTab, cachedForOffline, PARTY, scratch, setHidden, showsMarked } from './table.ts';

const QUOTA_KB = 30_000;

/** The setting with which a GM blocks all site data. */
const BLOCKED = {
  browser: { prefs: { 'network.cookie.cookieBehavior': 2 } },
  prepare(profile) {
    mkdirSync(join(profile, 'Default'));
    const preferences = { profile: { default_content_setting_values: { cookies: 2 } } };
    writeFileSync(join(profile, 'Default/Preferences'), JSON.stringify(preferences));
  },
};

/** Runs in the page: takes all the room that the origin has left. */
async function fillStorage() {
  const root = await navigator.storage.getDirectory();
  for (let [size, count] = [1 << 22, 0]; size >= 256; count++) {
    try {
      const writable = await (await root.getFileHandle(`filler${count}`, { create: true })).createWritable();
      await writable.write(new Uint8Array(size));
      await writable.close();
    } catch {
      size /= 2;
    }
  }
}

async function freeStorage() {
  const root = await navigator.storage.getDirectory();
  for (const name of await Array.fromAsync(root.keys()))
    if (name.startsWith('filler')) await root.removeEntry(name).catch(() => {});
}

/** Closes the browser, has `change` work on a stored campaign's file, and opens the site again. */
async function reopenedAfter({ site, profile, context }, change) {
  await context.close();
  change(storedFiles(profile)['campaign.scarbook']);
  const page = await (await launchProfile(profile)).newPage();
  await page.goto(site.address);
  return page;
}

function overwrite(file, at, bytes) {
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, bytes, 0, bytes.length, at);
  closeSync(descriptor);
}

inBrowser('the static site’s storage', () => {
  test('asks to be kept only once there is a campaign', async () => {
    const before = ({ context }) =>
      context.addInitScript(() => {
        Object.assign(navigator.storage ?? {}, { persist: () => Object.assign(window, { asked: true }) });
      });
    const { page } = await openSite({ before });
    await gmAt(page).tick(/^Wounds/, page);
    expect(await page.evaluate(() => window.asked)).toBeUndefined();
    await gmAt(page).press('Start the campaign');
    await expect.poll(() => page.evaluate(() => window.asked), { timeout: 20_000 }).toBe(true);
  });

  test('when blocked says so before play, and plays unsaved with a file at the end', async () => {
    const { page } = await openSite(BLOCKED);
    const gm = gmAt(page);
    await shows(gm.main, 'Nothing can be saved in this browser');
    await gm.accessible();
    await gm.press('Play unsaved');
    await gm.tick(/^Wounds/, page);
    await gm.press('Open an example party');
    await shows(page.getByRole('banner'), '1 step not saved');
    const asksToStay = () =>
      page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
    expect(await asksToStay()).toBe(true);

    await gm.go('Between sessions');
    await gm.press('Close session 1');
    await shows(gm.main, '2 steps will be lost with this page');
    const file = await download(page, gm.button('Save to a file'));
    await shows(page.getByRole('banner'), 'Saved to a file');

    await page.reload();
    await gm.press('Play unsaved');
    await chooseFile(page, file);
    await shows(page.getByRole('banner'), 'Session 2');
  });

  test.runIf(BROWSER === 'chromium')(
    'on plain HTTP names the cause, and shares the unsaved campaign with a second tab',
    async () => {
      const { site, context, page } = await openSite({
        browser: { args: ['--host-resolver-rules=MAP scarbook.test 127.0.0.1'] },
      });
      await page.goto(site.address.replace('127.0.0.1', 'scarbook.test'));
      const gm = gmAt(page);
      await shows(gm.main, 'https://');
      await gm.press('Play unsaved');
      await gm.tick(/^Wounds/, page);
      await gm.press('Open an example party');
      await page.getByRole('article').first().waitFor();
      const second = await anotherTab({ context, page });
      await shows(second.getByRole('banner'), '1 step not saved');
      await page.goto('about:blank');
      await shows(second.locator('body'), /chose to play unsaved is not answering|Nothing can be saved/);
    },
  );

  test('when full refuses a step, still saves to a file, and goes on once there is room', async () => {
    const table = await openSite({
      steps: PARTY,
      browser: { prefs: { 'dom.quotaManager.temporaryStorage.fixedLimit': QUOTA_KB } },
    });
    const { site, context, page, withCampaign } = table;
    const gm = gmAt(page);
    await cachedForOffline(page);
    if (BROWSER === 'chromium') {
      const quota = { origin: new URL(site.address).origin, quotaSize: QUOTA_KB * 1024 };
      await (await context.newCDPSession(page)).send('Storage.overrideQuotaForOrigin', quota);
    }
    // An open file holds some room in advance, so the backend is stopped, and has to start with none.
    await setHidden(page, true);
    await page.waitForTimeout(500);
    await page.evaluate(fillStorage);
    await page.reload();
    await gm.press('Hit: Mara');
    await page.keyboard.type('1');
    await gm.press('Confirm');
    await shows(gm.dialog, 'full', 'nothing was saved');
    await showsMarked(page, 0);
    expect(withCampaign((campaign) => campaign.log().length)).toBe(2);

    const second = await anotherTab(table);
    await gmAt(second).go('Files');
    const file = await download(second, gmAt(second).button('Save to a file'));
    expect(inFile(file, (campaign) => campaign.log().length)).toBe(2);
    await page.evaluate(freeStorage);
    await gm.confirm();
    await showsMarked(page, 1);
  });

  test.each([
    ['a row', (file) => overwrite(file, readFileSync(file).indexOf('"lastId"'), Buffer.from('!'))],
    ['its header', (file) => overwrite(file, 4096, Buffer.alloc(100))],
  ])('with damage to %s opens on the backups, and restores one', async (_, damage) => {
    const table = await openSite({ steps: PARTY });
    await scratch(table.page);
    await gmAt(table.page).go('Files');
    await gmAt(table.page).press('Back up now');
    await shows(gmAt(table.page).main, 'Every step so far');
    const page = await reopenedAfter(table, damage);
    const gm = gmAt(page);
    await shows(gm.main, 'campaign.scarbook is damaged');
    await gm.press(/^Restore: Hit/);
    await gm.press('Restore', gm.dialog);
    await gm.press('Carry on');
    await scratch(page);
    await showsMarked(page, 2);
    expect(
      Object.keys(storedFiles(table.profile)).filter((name) => name.includes('unreadable')),
    ).toHaveLength(1);
  });

  test('leaves untouched a campaign that a newer version has migrated', async () => {
    const table = await openSite({ steps: PARTY });
    let migrated: Buffer;
    const page = await reopenedAfter(table, (file) => {
      overwrite(file, 4096 + 60, Buffer.from([0, 0, 0, 99]));
      migrated = readFileSync(file);
    });
    await shows(gmAt(page).main, 'saved by a newer scarbook');
    expect(readFileSync(storedFiles(table.profile)['campaign.scarbook']).equals(migrated)).toBe(true);
  });
});
