// In real Chromium, the table of a long campaign must open and answer as quickly as that of a short one.
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { builtIn } from '../dist/built-in.js';
import { serve } from '../dist/hosts/node/server/serve.js';
import { findChromium, NO_CHROMIUM } from '../test/support/chromium.mjs';
import { CHARACTERS, ROUNDS, stopwatch, timedStep, writeCampaign } from './pages.mjs';
import { median, scratchFolder } from './support.mjs';

/** One visit to a server that has only just started, in a browser with nothing cached. */
async function visit(browser, folder, file) {
  const started = performance.now();
  const server = await serve({ rules: builtIn, file, folder, port: 0 });
  const startUp = performance.now() - started;
  const page = await browser.newPage();
  try {
    const scripts = [];
    page.on('response', (response) => {
      if (response.request().resourceType() === 'script') scripts.push(response.body());
    });
    await page.addInitScript(stopwatch, CHARACTERS);
    await page.goto(server.address);
    const opening = startUp + (await page.evaluate(() => window.opened));
    const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    page.removeAllListeners('response');
    return { opening, step: await timedStep(page), bytes };
  } finally {
    await page.close();
    await server.close();
  }
}

export default async function webBenchmark() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  const browser = await chromium.launch({ executablePath });
  try {
    const sizes = [100, 100_000].map((entries) => {
      const folder = scratchFolder();
      const file = join(folder, 'campaign.scarbook');
      writeCampaign(file, entries);
      return { folder, file, visits: [] };
    });
    // They take turns, so that both meet the same noise.
    for (let round = 0; round < ROUNDS; round++) {
      for (const { folder, file, visits } of sizes) visits.push(await visit(browser, folder, file));
    }

    const medians = (field) => sizes.map(({ visits }) => median(visits.map((each) => each[field])));
    const compared = (what, field) => {
      const [short, long] = medians(field);
      const name = `${what}: 100,000 entries (${Math.round(long)} ms) against 100 (${Math.round(short)} ms)`;
      return { name, measured: long / short, limit: 1.5, unit: '×' };
    };
    return [
      compared('the table opens', 'opening'),
      compared('a step shows its result', 'step'),
      {
        name: 'script for the first screen, gzipped',
        measured: medians('bytes')[0] / 1000,
        limit: 250,
        unit: 'kB',
      },
    ];
  } finally {
    await browser.close();
  }
}
