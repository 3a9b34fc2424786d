import {
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { openCampaign } from '../../dist/index.js';
import { serveSite } from './file-server.mjs';
import { BROWSER, DOWNLOADS, launchProfile } from './launch.ts';
import { scratchFolder } from './scratch.ts';

/** sqlite-wasm starts each of its files with a block that holds the file's name. */
const NAME_BLOCK = 4096;

/** The path on the disk of each file that the site has in a browser's profile, by the site's name for it. */
export function storedFiles(profile) {
  const found = {};
  for (const entry of readdirSync(profile, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (!entry.isFile() || !/[\\/](File System|fs)[\\/]/.test(path)) continue;
    const [block, descriptor] = [Buffer.alloc(NAME_BLOCK), openSync(path, 'r')];
    readSync(descriptor, block);
    closeSync(descriptor);
    const name = block.toString('latin1').match(/^\/([\w./-]+)\0/)?.[1];
    if (name) found[name] = path;
  }
  return found;
}

export function inFile(file, work) {
  const campaign = openCampaign(file);
  try {
    return work(campaign);
  } finally {
    campaign.close();
  }
}

/** A new file of a campaign that has taken `steps`. */
export function fileWith(steps) {
  const file = join(scratchFolder(), 'brought.scarbook');
  inFile(file, (campaign) => steps.map((step) => campaign.submit(step)));
  return file;
}

export const chooseFile = (page, file) =>
  page.locator('input[type=file]:not([multiple])').setInputFiles(file);

/** Where the file that a button downloads has been put. */
export async function download(page, button) {
  if (BROWSER === 'chromium') {
    const [started] = await Promise.all([page.waitForEvent('download'), button.click()]);
    const file = join(scratchFolder(), started.suggestedFilename());
    await started.saveAs(file);
    return file;
  }
  // Firefox tells Playwright nothing of a blob's download. The file is empty until it is whole.
  await button.click();
  const arrived = () =>
    readdirSync(DOWNLOADS).find(
      (name) => !name.endsWith('.part') && statSync(join(DOWNLOADS, name)).size > 0,
    );
  const name = await vi.waitUntil(arrived, { timeout: 20_000 });
  const file = join(scratchFolder(), name);
  renameSync(join(DOWNLOADS, name), file);
  return file;
}

/**
 * The static site in a browser with a profile of its own, on a campaign that has taken `steps`.
 * `prepare` is run before the browser starts, and `before` before the page opens.
 */
export async function openSite({ steps = [], screen, browser, prepare, before } = {}) {
  const profile = scratchFolder();
  prepare?.(profile);
  const site = await serveSite();
  onTestFinished(site.stop);
  const context = await launchProfile(profile, browser);
  await before?.({ site, context });
  const page = await context.newPage();
  await page.goto(site.address);
  if (steps.length > 0) {
    await chooseFile(page, fileWith(steps));
    await page.getByRole('navigation').waitFor();
  }
  if (screen) await page.goto(page.url().replace('screen=party', `screen=${screen}`));
  /** Reads the campaign from the profile's own files, so it sees only what has been stored. */
  const withCampaign = (work, name = 'campaign.scarbook') => {
    const copy = join(scratchFolder(), 'copy.scarbook');
    writeFileSync(copy, readFileSync(storedFiles(profile)[name]).subarray(NAME_BLOCK));
    return inFile(copy, work);
  };
  return {
    site,
    profile,
    context,
    page,
    withCampaign,
    status: () => withCampaign((campaign) => campaign.status()),
  };
}
