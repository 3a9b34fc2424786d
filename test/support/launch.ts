import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, chromium, firefox } from 'playwright-core';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { findChromium, NO_CHROMIUM } from './chromium.mjs';
import { fillThroughEditor, findFirefox, firefoxOptions, NO_FIREFOX } from './firefox.mjs';

const LAPTOP = { width: 1366, height: 800 };
export const PHONE = { width: 375, height: 720 };

const BROWSERS = {
  chromium: { find: findChromium, missing: NO_CHROMIUM, type: chromium, options: () => ({}) },
  firefox: {
    find: findFirefox,
    missing: NO_FIREFOX,
    type: firefox,
    options: firefoxOptions,
    initScript: fillThroughEditor,
  },
};
export const BROWSER = process.env.SCARBOOK_BROWSER ?? 'chromium';
const { find, missing, type, options: launchOptions, initScript } = BROWSERS[BROWSER];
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

/** Where every browser of this process puts what it downloads. */
export const DOWNLOADS = mkdtempSync(join(tmpdir(), 'scarbook-downloads-'));
process.once('exit', () => rmSync(DOWNLOADS, { recursive: true, force: true }));

const CONTEXT = { viewport: LAPTOP, locale: 'en-GB' };

/** Opens an address in a fresh profile. */
export async function openPage(address, options = {}) {
  launched ??= type.launch({ executablePath, downloadsPath: DOWNLOADS, ...launchOptions() });
  const page = await (await watched(await (await launched).newContext({ ...CONTEXT, ...options }))).newPage();
  await page.goto(address);
  return page;
}

/** A browser of its own, which keeps its storage in the folder `profile`, as a GM's does. */
export async function launchProfile(profile, { prefs, ...options } = {}) {
  const launch = {
    executablePath,
    downloadsPath: DOWNLOADS,
    ...launchOptions(prefs),
    ...CONTEXT,
    ...options,
  };
  return watched(await type.launchPersistentContext(profile, launch));
}

/** The test fails on any console error, exception or CSP violation. */
async function watched(context) {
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
    // And Firefox the scripts of a worker that is ended as it loads them.
    const ended = /\.(js|wasm)’\. A ServiceWorker intercepted the request and encountered an unexpected/.test(
      message.text(),
    );
    if (message.type() === 'error' && !handled && !cutOff && !ended) faults.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context;
}
