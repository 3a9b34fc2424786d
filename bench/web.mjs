// In real Chromium, the table of a long campaign must open and answer as quickly as that of a short one.
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { builtIn } from '../dist/built-in.js';
import { serve } from '../dist/hosts/node/server/serve.js';
import { openCampaign, seededFaces } from '../dist/index.js';
import { findChromium, NO_CHROMIUM } from '../test/support/chromium.mjs';
import { median, SHEETS, scratchFolder } from './support.mjs';

const CHARACTERS = 30;
const ROUNDS = 15;

/** Each pair of steps leaves the sheets as they were, so both campaigns end with the same table to draw. */
function writeCampaign(file, entries) {
  const campaign = openCampaign(file);
  const faces = seededFaces(1);
  campaign.ledger.transaction(() => {
    for (let index = 0; index < CHARACTERS; index++)
      campaign.submit({ do: 'add', name: `Hero ${index}`, ...SHEETS });
    for (let pair = 0; pair < (entries - CHARACTERS) / 2; pair++) {
      const who = `Hero ${pair % CHARACTERS}`;
      campaign.submit({ do: 'hit', who, trait: 'MEN', hp: '1d6' }, { faces });
      campaign.submit({ do: 'heal', who, trait: 'MEN', points: 6 });
    }
  });
  campaign.close();
}

/** Runs in the page before its own script, and notes when the cards and then a result are first drawn. */
function stopwatch(characters) {
  const drawn = (isThere) =>
    new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (!isThere()) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      }).observe(document, { childList: true, subtree: true });
    });
  const confirmed = new Promise((resolve) =>
    addEventListener('submit', ({ timeStamp }) => resolve(timeStamp), true),
  );
  window.opened = drawn(() => document.querySelectorAll('article').length === characters);
  window.answered = drawn(() => document.querySelector('.result-panel-text')).then(
    async (at) => at - (await confirmed),
  );
}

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

    await page.getByRole('button', { name: 'Trauma: Hero 0' }).click();
    await page.keyboard.type('1');
    await page.waitForFunction(() => document.querySelector('.step-odds:not([aria-busy=true])'));
    await page.keyboard.press('Enter');
    return { opening, step: await page.evaluate(() => window.answered), bytes };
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
