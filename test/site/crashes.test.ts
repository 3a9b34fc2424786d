import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inBrowser, launchProfile } from '../support/launch.ts';
import { download, inFile, openSite, storedFiles } from '../support/site.ts';
import { gmAt } from '../web/gm.ts';
import { cachedForOffline, PARTY, scratch } from './table.ts';

const KILLS = 50;
const JOURNAL = 'campaign.scarbook-journal';

/** Runs in the page: undoes and redoes for ever, and logs each count of unsaved steps that is shown. */
function playOn() {
  const status = document.querySelector('.saving-status');
  const press = () =>
    document.querySelector('.top-bar [aria-label^=Redo]:enabled') ??
    document.querySelector('.top-bar [aria-label^=Undo]');
  new MutationObserver(() => console.log(`shown ${Number.parseInt(status.textContent, 10)}`)).observe(
    status,
    { characterData: true, subtree: true },
  );
  setInterval(() => press().click(), 5);
}

/** Kills every process of the browser at once, a given time after one of the campaign's files has been written to. */
function killWhenWritten(pid, file, microseconds) {
  const written = () => statSync(file, { bigint: true }).mtimeNs;
  const [before, deadline] = [written(), Date.now() + 10_000];
  while (written() === before && Date.now() < deadline);
  for (const end = performance.now() + microseconds / 1000; performance.now() < end; );
  process.kill(-pid, 'SIGKILL');
}

inBrowser('the static site, killed in mid-write', () => {
  test(`${KILLS} times loses no step that it has shown`, { timeout: 1_200_000 }, async () => {
    const { site, profile, context, page } = await openSite({ steps: PARTY });
    await scratch(page);
    await cachedForOffline(page);
    await context.close();

    let shown = 1;
    const reopen = async () => {
      const browser = await launchProfile(profile);
      const tab = await browser.newPage();
      await tab.goto(site.address);
      const stored = Number.parseInt(await tab.locator('.saving-status').textContent(), 10);
      expect(stored).toBeGreaterThanOrEqual(shown);
      expect(await tab.getByRole('alert').allTextContents()).toEqual([]);
      shown = stored;
      return [browser, tab];
    };
    for (let midWrite = 0, tries = 0; midWrite < KILLS; tries++) {
      expect(tries, 'kills that came between writes').toBeLessThan(3 * KILLS);
      const [browser, tab] = await reopen();
      const pid = Number(execFileSync('pgrep', ['--oldest', '--full', profile]));
      const goal = shown + 1 + (tries % 5);
      tab.on('console', (message) => {
        shown = Math.max(shown, Number(message.text().match(/^shown (\d+)/)?.[1] ?? 0));
      });
      await tab.evaluate(playOn);
      await expect.poll(() => shown, { interval: 5, timeout: 20_000 }).toBeGreaterThanOrEqual(goal);
      const closed = browser.waitForEvent('close');
      killWhenWritten(pid, storedFiles(profile)['campaign.scarbook'], (tries % 4) * 150);
      await closed;
      if (storedFiles(profile)[JOURNAL]) midWrite++;
    }

    const [, last] = await reopen();
    await gmAt(last).go('Files');
    const file = await download(last, gmAt(last).button('Save to a file'));
    const kinds = inFile(file, (campaign) => campaign.log().map(({ kind }) => kind)).slice(PARTY.length + 1);
    expect(kinds).toEqual(Array.from({ length: shown - 1 }, (_, at) => (at % 2 ? 'redo' : 'undo')));
  });
});
