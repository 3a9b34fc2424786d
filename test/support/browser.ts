import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { builtIn } from '../../dist/built-in.js';
import { Campaign } from '../../dist/campaign/campaign.js';
import { serve } from '../../dist/hosts/node/server/serve.js';
import { CampaignFile } from '../../dist/hosts/node/store/file.js';
import { findChromium, NO_CHROMIUM } from './chromium.mjs';
import { fillThroughEditor, findFirefox, launchFirefox, NO_FIREFOX } from './firefox.mjs';
import { scratchFolder } from './scratch.ts';

const LAPTOP = { width: 1366, height: 800 };
export const PHONE = { width: 375, height: 720 };

const BROWSERS = {
  chromium: {
    find: findChromium,
    missing: NO_CHROMIUM,
    launch: (executablePath) => chromium.launch({ executablePath }),
  },
  firefox: { find: findFirefox, missing: NO_FIREFOX, launch: launchFirefox, initScript: fillThroughEditor },
};
const { find, missing, launch, initScript } = BROWSERS[process.env.SCARBOOK_BROWSER ?? 'chromium'];
const executablePath = find();
let launched: Promise<Browser> | undefined;

/** `describe` for tests that need a browser. Without one they are skipped, or fail if CI is set. */
export function inBrowser(name, suite) {
  if (executablePath) {
    describe(name, () => {
      afterAll(async () => {
        await (await launched)?.close();
        launched = undefined;
      });
      suite();
    });
  } else if (process.env.CI) {
    test(name, () => expect.fail(missing));
  } else {
    process.stderr.write(`Skipped the browser tests “${name}”. ${missing}\n`);
    describe.skip(name, suite);
  }
}

/** A real server on a scratch campaign that has taken `steps`. It is closed when the test ends. */
export async function startTable({ steps = [], rules = builtIn, ...options } = {}) {
  const folder = scratchFolder();
  const file = join(folder, 'campaign.scarbook');
  /** Opens the campaign as another program would. */
  const withCampaign = (work) => {
    const ledger = new CampaignFile(file);
    try {
      return work(new Campaign(rules, ledger));
    } finally {
      ledger.close();
    }
  };
  if (steps.length > 0) withCampaign((campaign) => steps.map((step) => campaign.submit(step)));

  let server = await serve({ rules, file, folder, port: 0, ...options });
  const { port, key, address } = server;
  const stop = async () => {
    await server?.close();
    server = undefined;
  };
  onTestFinished(stop);
  return {
    folder,
    file,
    port,
    key,
    address,
    withCampaign,
    status: () => withCampaign((campaign) => campaign.status()),
    stop,
    /** Starts it again on the same port. */
    async start(changed = {}) {
      server = await serve({ rules, file, folder, ...options, ...changed, port });
    },
  };
}

/** Opens an address in a fresh profile. The test fails on any console error, exception or CSP violation. */
export async function openPage(address, options = {}) {
  launched ??= launch(executablePath);
  const context = await (await launched).newContext({ viewport: LAPTOP, locale: 'en-GB', ...options });
  context.setDefaultTimeout(20_000);
  if (initScript) await context.addInitScript(initScript);
  const faults = [];
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  context.on('console', (message) => {
    // Chromium also logs each refused or unanswered API call, which the page handles and shows.
    const handled =
      message.text().startsWith('Failed to load resource') && message.location().url.includes('/api/');
    // So does either browser a WebSocket whose server stops as it opens.
    const cutOff = /^(WebSocket connection to|Firefox can.t establish|The connection to) .*ws:\/\//.test(
      message.text(),
    );
    if (message.type() === 'error' && !handled && !cutOff) faults.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

/** `startTable` and `openPage` together. `browser` takes Playwright's context options, such as `locale`. */
export async function openTable({ screen, browser, ...options } = {}) {
  const table = await startTable(options);
  return { ...table, page: await openPage(table.address + (screen ? `&screen=${screen}` : ''), browser) };
}

/** Once the page is at rest, fails on any serious or critical axe violation, and on a page that scrolls sideways. */
export async function expectAccessible(page) {
  await page.waitForFunction(
    () => !document.querySelector('[aria-busy=true]') && document.getAnimations().length === 0,
  );
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  expect(serious).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const seen = (within, text) => within.getByText(text).first().waitFor();

/** Shares the table, which needs `addresses`, and opens the first character's link on a phone. */
export async function firstPlayersPage(gm) {
  await gm.getByRole('link', { name: 'Players' }).click();
  for (const name of ['Turn sharing on', 'One for each character', 'Show the codes'])
    await button(gm, name).click();
  const link = await gm.getByRole('dialog').getByRole('textbox').first().inputValue();
  return openPage(link, { viewport: PHONE });
}
