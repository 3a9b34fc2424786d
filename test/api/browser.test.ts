import { mkdtempSync, rmSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, type PreviewServer, preview } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import * as inNode from '../../dist/index.js';
import { inBrowser, openPage } from '../support/browser.ts';

const MARA = { name: 'Mara', wounds: { PHY: 10, MEN: 10, SPI: 10, AST: 10 } };
const HIT = { do: 'hit', who: 'Mara', trait: 'PHY', hp: 16 };
const QUESTION = { characters: [MARA], steps: [{ ...HIT, hp: 35 }], ask: [{ who: 'Mara', field: 'dead' }] };

/** Vite would put an empty module in a built-in's place, with only a warning. */
const noNode = {
  name: 'no-node',
  enforce: 'pre',
  resolveId(id, importer) {
    if (isBuiltin(id)) throw new Error(`${importer} imports ${id}`);
  },
};

const outDir = mkdtempSync(join(tmpdir(), 'scarbook-bundle-'));
const config = {
  configFile: false,
  root: join(import.meta.dirname, 'bundle'),
  logLevel: 'error',
  plugins: [noNode],
  build: { outDir, minify: false },
};
let server: PreviewServer;
const open = () => openPage(server.resolvedUrls.local[0]);

beforeAll(async () => {
  await build(config);
  server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
});
afterAll(async () => {
  await server?.close();
  rmSync(outDir, { recursive: true });
});

test('the library’s main entry, which needs Node, fails the same build', async () => {
  const input = join(import.meta.dirname, '../../dist/index.js');
  await expect(build({ ...config, build: { write: false, rolldownOptions: { input } } })).rejects.toThrow(
    'imports node:',
  );
});

inBrowser('a browser’s bundle', () => {
  test('has all of the library but its files', async () => {
    const names = await (await open()).evaluate(() => Object.keys(library));
    expect(
      Object.keys(inNode)
        .filter((name) => !names.includes(name))
        .sort(),
    ).toEqual(['FileFault', 'defaultCampaign', 'listBackups', 'loadRules', 'openCampaign', 'restoreBackup']);
  });

  test('checks a rulebook without crypto.randomUUID, as on plain HTTP', async () => {
    const report = await (await open()).evaluate(() => {
      delete Crypto.prototype.randomUUID;
      return library.checkRulebook('retirement', library.builtIn, { campaigns: 3 });
    });
    expect(report.steps).toBeGreaterThan(0);
  });

  test('plays a step, asks a question, and exports a campaign that Node can import', async () => {
    const page = await open();
    const { status, answer, exported } = await page.evaluate(
      ([steps, question]) => {
        const campaign = library.newCampaign();
        for (const step of steps) campaign.submit(step);
        const answer = library.ask(library.scriptOf(question), library.builtIn).answers[0];
        return {
          status: campaign.status(),
          answer,
          exported: library.exportCampaign(campaign, 'campaign', 'en'),
        };
      },
      [
        [
          { do: 'add', ...MARA },
          { ...HIT, dice: [3] },
        ],
        QUESTION,
      ],
    );
    expect(status.Mara.wounds.PHY.marked).toBe(16);
    expect(answer.values.map(({ chance }) => chance.toFixed(2))).toEqual(['0.70', '0.30']);

    const copy = inNode.newCampaign();
    const text = await page.evaluate(
      (text) => library.decodeFile(new TextEncoder().encode(text)),
      exported.text,
    );
    inNode.applyImport(inNode.readImport(text, copy, 'en'), copy);
    expect(copy.status()).toEqual(status);
  });
});
