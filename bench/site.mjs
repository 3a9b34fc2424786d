// The static site must arrive quickly, and answer almost as the server does, in real Chromium with its storage on the disk.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { builtIn } from '../dist/built-in.js';
import { serve } from '../dist/hosts/node/server/serve.js';
import { findChromium, NO_CHROMIUM } from '../test/support/chromium.mjs';
import { SITE_FOLDER, serveSite } from '../test/support/file-server.mjs';
import { CHARACTERS, ROUNDS, stopwatch, timedStep, writeCampaign } from './pages.mjs';
import { median, scratchFolder } from './support.mjs';

const isFont = (name) => name.endsWith('.woff2');
const kilobytes = (names) =>
  names.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE_FOLDER, name))).length, 0) / 1000;

/** What a first visit needs: all that it is sent, from a server that holds back what it should do without. */
async function downloads(launch) {
  const [site, browser] = [await serveSite(), await launch()];
  const sent = new Set();
  const withhold = (isHeld) => {
    site.withholds = (name) => isHeld(name) || !sent.add(name);
  };
  const isExtra = (name) => isFont(name) || name === 'service-worker.js';
  try {
    const page = await browser.newPage();
    // The backend's worker starts at assets/main-….js.
    withhold((name) => isExtra(name) || name.startsWith('assets/main-'));
    await page.goto(site.address, { waitUntil: 'commit' });
    await page.getByRole('checkbox', { name: /^Wounds/ }).check();
    const welcome = kilobytes([...sent]);

    // Fonts that were still held would take every connection, and the odds' worker would wait behind them.
    site.withholds = (name) => name === 'service-worker.js' || !(isFont(name) || sent.add(name));
    site.retry();
    await page.getByRole('button', { name: 'Open an example party' }).click();
    await page
      .getByRole('button', { name: /^Hit: / })
      .first()
      .click();
    await page.keyboard.type('1');
    await page.locator('.step-odds[aria-busy=false] .lead').first().waitFor();
    await page.keyboard.press('Enter');
    await page.locator('.result-panel-text').waitFor();
    const all = readdirSync(SITE_FOLDER, { recursive: true }).filter((name) => name.includes('.'));
    return [
      { name: 'the welcome screen, gzipped', measured: welcome, limit: 200, unit: 'kB' },
      {
        name: 'a first step with its odds, the welcome included',
        measured: kilobytes([...sent]),
        limit: 900,
        unit: 'kB',
      },
      { name: 'the fonts, which neither waits for', measured: kilobytes(all.filter(isFont)), unit: 'kB' },
      { name: 'all that is stored for playing offline', measured: kilobytes(all), unit: 'kB' },
    ];
  } finally {
    await browser.close();
    await site.stop();
  }
}

/** Runs in the page: milliseconds from choosing the retirement table until it is drawn. */
function timedTable(choice) {
  const started = performance.now();
  choice.click();
  return new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelectorAll('.lab-results[aria-busy=false] td').length > 100)
        resolve(performance.now() - started);
    }).observe(document.body, { attributes: true, childList: true, subtree: true });
  });
}

async function visit({ browser, address }, withTable) {
  const page = await browser.newPage();
  try {
    await page.addInitScript(stopwatch, CHARACTERS);
    await page.goto(address);
    const step = await timedStep(page);
    if (!withTable) return { step };
    await page.getByRole('link', { name: 'Odds lab' }).click();
    await page.locator('.lab-results[aria-busy=false]').waitFor();
    const table = await page.getByRole('radio', { name: /retirement table/i }).evaluate(timedTable);
    // The lab remembers its question, so the next visit would find the table drawn already.
    await page.locator('.lab-starts').getByRole('radio').first().check();
    return { step, table };
  } finally {
    await page.close();
  }
}

async function speed(launch) {
  const [short, long] = [100, 100_000].map((entries) => {
    const file = join(scratchFolder(), 'campaign.scarbook');
    writeCampaign(file, entries);
    return file;
  });
  const site = await serveSite();
  const browsers = [await launch(), await launch()];
  let server;
  try {
    const openings = [];
    for (const [at, file] of [short, long].entries()) {
      const page = await browsers[at].newPage();
      await page.goto(site.address);
      const started = performance.now();
      await page.locator('input[type=file]').setInputFiles(file);
      await page.getByRole('article').first().waitFor({ timeout: 600_000 });
      openings.push(performance.now() - started);
      await page.close();
    }
    const [onServer, onSite, onLongSite] = [[], [], []];
    // They take turns, so that all meet the same noise. The server starts afresh, as the site's workers do.
    for (let round = 0; round < ROUNDS; round++) {
      server = await serve({ rules: builtIn, file: short, folder: dirname(short), port: 0 });
      onServer.push(await visit({ browser: browsers[0], address: server.address }, true));
      await server.close();
      server = undefined;
      onSite.push(await visit({ browser: browsers[0], address: site.address }, true));
      onLongSite.push(await visit({ browser: browsers[1], address: site.address }));
    }

    const compared = (what, field, ...sides) => {
      const [one, other] = sides.map((visits) => median(visits.map((each) => each[field])));
      return {
        name: `${what} (${Math.round(one)} and ${Math.round(other)} ms)`,
        measured: one / other,
        limit: 1.5,
        unit: '×',
      };
    };
    return [
      compared('a step, against the server', 'step', onSite, onServer),
      compared('the retirement table, against the server', 'table', onSite, onServer),
      compared('a step at 100,000 entries, against 100', 'step', onLongSite, onSite),
      { name: 'opening the file of 100,000 entries', measured: openings[1] / 1000, unit: 's' },
    ];
  } finally {
    await Promise.all([...browsers.map((browser) => browser.close()), server?.close(), site.stop()]);
  }
}

export default async function siteBenchmark() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  const launch = () => chromium.launchPersistentContext(scratchFolder(), { executablePath });
  return [...(await downloads(launch)), ...(await speed(launch))];
}
