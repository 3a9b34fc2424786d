import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, onTestFinished } from 'vitest';
import { builtIn } from '../../dist/built-in.js';
import { Campaign } from '../../dist/campaign/campaign.js';
import { serve } from '../../dist/hosts/node/server/serve.js';
import { CampaignFile } from '../../dist/hosts/node/store/index.js';
import { inBrowser, openPage, PHONE } from './launch.ts';
import { scratchFolder } from './scratch.ts';
import { openSite } from './site.ts';

export { inBrowser, openPage, PHONE };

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

/**
 * `startTable` and `openPage` together. `browser` takes Playwright's context options, such as `locale`.
 * SCARBOOK_HOST=site puts the static site in the server's place.
 */
export async function openTable({ screen, browser, ...options } = {}) {
  if (process.env.SCARBOOK_HOST === 'site') return openSite({ screen, browser, ...options });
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
