import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { scratchCli } from '../support/cli.ts';
import { BROWSER, inBrowser } from '../support/launch.ts';
import { chooseFile, fileWith, inFile, openSite } from '../support/site.ts';
import { gmAt, shows } from '../web/gm.ts';
import { PARTY, scratch, showsMarked } from './table.ts';

/** No test can answer the system's own dialog, so a file of the origin's stands in for the one that the GM picks. */
function pickOwnFile() {
  window.picked = async () =>
    (await navigator.storage.getDirectory()).getFileHandle('mine.scarbook', { create: true });
  window.showSaveFilePicker = picked;
  window.showOpenFilePicker = async () => [await picked()];
}

async function openWithPicker() {
  const { page } = await openSite({
    steps: PARTY,
    before: ({ context }) => context.addInitScript(pickOwnFile),
  });
  const copy = fileWith([]);
  const fetchCopy = async () => {
    writeFileSync(
      copy,
      Buffer.from(await page.evaluate(async () => [...(await (await (await picked()).getFile()).bytes())])),
    );
    return inFile(copy, (campaign) => campaign.status().Mara.wounds.PHY.marked);
  };
  const gm = gmAt(page);
  await gm.go('Files');
  await gm.press('Make a new file');
  await shows(gm.main, 'mine.scarbook is kept up to date');
  await gm.go('Party');
  return {
    page,
    gm,
    copy,
    fileShows: (marked) => expect.poll(fetchCopy, { timeout: 20_000, interval: 300 }).toBe(marked),
    playOnCopy: (hp) => scratchCli().ok(['hit', 'Mara', 'phy', String(hp), '--campaign', copy]),
    putCopyBack: () =>
      page.evaluate(
        async (bytes) =>
          new Blob([new Uint8Array(bytes)]).stream().pipeTo(await (await picked()).createWritable()),
        [...readFileSync(copy)],
      ),
    followWarning: () => page.getByRole('link', { name: 'Your file is not being updated' }).click(),
  };
}

describe.runIf(BROWSER === 'chromium')('in Chromium', () =>
  inBrowser('a file that is kept up to date', () => {
    test('follows steps and opened files through a reload, and holds the page until it has them', async () => {
      const { page, gm, copy, fileShows, playOnCopy } = await openWithPicker();
      await page.reload();
      await page.evaluate(() => {
        new MutationObserver(() => {
          window.held ||= !dispatchEvent(new Event('beforeunload', { cancelable: true }));
        }).observe(document.body, { subtree: true, childList: true });
      });
      await scratch(page);
      await fileShows(1);
      await shows(page.getByRole('banner'), 'Saved to a file');
      expect(await page.evaluate(() => held)).toBe(true);

      await playOnCopy(2);
      await gm.go('Files');
      await chooseFile(page, copy);
      await showsMarked(page, 3);
      await fileShows(3);
    });

    test('is never written over once it has been played elsewhere, even if it is picked again', async () => {
      const { page, gm, fileShows, playOnCopy, putCopyBack, followWarning } = await openWithPicker();
      await fileShows(0);
      await playOnCopy(4);
      await putCopyBack();
      await scratch(page);
      await followWarning();
      await gm.press('Stop updating it');
      await shows(page.getByRole('banner'), '1 step only in this browser');
      await gm.press('Make a new file');
      await shows(gm.main, 'has been changed somewhere else');
      await gm.press('Stop updating it');
      await fileShows(4);

      await gm.press('Open one that I have');
      await shows(gm.dialog, 'parted ways', 'the file has one of its own');
      await gm.press('Replace');
      await scratch(page);
      await fileShows(5);
    });

    test('keeps the steps that a restore takes back, until the GM says otherwise', async () => {
      const { page, gm, fileShows, followWarning } = await openWithPicker();
      await scratch(page, 3);
      await fileShows(3);
      await gm.go('Files');
      await gm.press(/^Restore: /);
      await gm.press('Restore', gm.dialog);
      await gm.press('Carry on');
      await gm.go('Party');
      await scratch(page);
      await followWarning();
      await fileShows(3);
      await gm.press('Write over it');
      await fileShows(1);
    });
  }),
);
