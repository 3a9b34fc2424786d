import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import {
  button,
  expectAccessible,
  inBrowser,
  openPage,
  openTable,
  PHONE,
  startTable,
} from '../support/browser.ts';
import { MAIN } from '../support/cli.ts';
import { PARTY } from './table.ts';

const CSV = 'name;luck;will\nOdo;9;1\nMara;12;0\n';
const ACTOR = readFileSync(
  new URL('../../src/rulebooks/retirement/import/fixtures/actor.json', import.meta.url),
  'utf8',
);

async function paste(page, text) {
  await page.getByLabel('Paste here').fill(text);
  await button(page, 'Preview').click();
}

function choose(page, files) {
  const chosen = Object.entries(files).map(([name, bytes]) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(bytes),
  }));
  return page.locator('input[type=file][multiple]').setInputFiles(chosen);
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

inBrowser('the Files screen', () => {
  test('a paste is previewed, and imported as one step', async () => {
    const { page, withCampaign, status } = await openTable({
      steps: PARTY,
      screen: 'files',
      browser: { viewport: PHONE },
    });
    await paste(page, 'name,luck\nOdo,lots');
    await page
      .getByRole('alert')
      .getByText(/Line 2.*Odo/)
      .waitFor();
    await expectAccessible(page);
    await button(page, 'Cancel').click();

    await paste(page, CSV);
    await page
      .getByRole('dialog')
      .getByText(/this one is Mara 2/)
      .waitFor();
    await expectAccessible(page);
    expect(Object.keys(status())).toHaveLength(3);
    await button(page.getByRole('dialog'), 'Import').click();
    await page.getByRole('article', { name: 'Mara 2' }).waitFor();
    withCampaign((campaign) => campaign.undo());
    expect(Object.keys(status())).toHaveLength(3);
  });

  test('an Italian sheet from Excel is imported on a phone, once the GM says what is in doubt', async () => {
    const { page, status, withCampaign } = await openTable({
      steps: PARTY,
      screen: 'files',
      browser: { viewport: PHONE, locale: 'it-IT' },
    });
    const saved =
      'Nome;Sorte;Volontà iniziale\r\nNiccolò;12;3\r\nNella cripta;;\r\nBrigante;8;1\r\nMedia;10;2\r\n';
    await choose(page, { 'gruppo.csv': Buffer.from(saved, 'latin1') });
    const dialog = page.getByRole('dialog');
    await dialog.getByText('corrisponde a “Trauma › Volontà (bWILL)”').waitFor();
    expect(await button(dialog, 'Importa').isDisabled()).toBe(true);
    await dialog.getByLabel('Volontà iniziale (3 · 1 · 2)').selectOption('Trauma › Volontà (bWILL)');
    await page.keyboard.press('Escape');
    await button(page, /^Continua/).click();
    await dialog.getByLabel('Riga 3: Nella cripta').selectOption('Un titolo, seguito da PNG');
    await dialog.getByText('Colonne che non vengono lette: Sorte').waitFor();
    await dialog.getByText('Cambia come').click();
    await dialog.getByLabel('Sorte').selectOption('Ritiro › Fortuna');
    await dialog.getByText('Brigante (PNG): Fortuna 8').waitFor();
    await expectAccessible(page);
    await button(dialog, 'Importa').click();
    await page.getByRole('article', { name: 'Niccolò' }).waitFor();
    expect(Object.keys(status()).slice(3)).toEqual(['Niccolò', 'Brigante']);
    expect(withCampaign((campaign) => campaign.character('Brigante'))).toMatchObject({
      npc: true,
      sheets: { retirement: { luck: 8 }, trauma: { will: 1 } },
    });
  });

  test('several files are one entry, even if the answer is lost', async () => {
    const { page, withCampaign } = await openTable({ steps: PARTY, screen: 'files' });
    await choose(page, { 'a.json': ACTOR, 'b.json': ACTOR.replace('Player', 'weapon') });
    await page.getByText(/b\.json · .*is a Foundry “weapon”/).waitFor();

    await choose(page, { 'a.json': ACTOR, 'b.json': ACTOR.replace('Renée', 'Bo') });
    await page.route('**/steps?*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await button(page.getByRole('dialog'), 'Import').click();
    await page.getByRole('article', { name: 'Bo the Unlucky' }).waitFor();
    expect(
      withCampaign((campaign) => campaign.log().map(({ steps }) => steps.length)).slice(PARTY.length),
    ).toEqual([2]);
  });

  test('a conflict of settings is the GM’s to settle, even one that arises while the preview is open', async () => {
    const { page, withCampaign } = await openTable({ steps: PARTY, screen: 'files' });
    await paste(page, 'settings:\n  wounds: { healing: 2, worsening: 4 }');
    const dialog = page.getByRole('dialog');
    await dialog.getByText('Boxes healed each day: 2, in place of our stand-in').waitFor();
    withCampaign((campaign) => campaign.submit({ do: 'settings', wounds: { healing: 3 } }));
    await dialog.getByText('Yours: 3').click();
    await expectAccessible(page);
    await button(dialog, 'Import').click();
    await page.getByRole('article', { name: 'Mara' }).waitFor();
    expect(withCampaign(({ state }) => state.scene.settings.wounds)).toEqual({ healing: 3, worsening: 4 });
  });

  test('every export downloads, and a dropped campaign opens as a new one', async () => {
    const { page } = await openTable({
      steps: [...PARTY, { do: 'kill', who: ['Wight', 'Ivo'] }],
      screen: 'files',
    });
    expect((await download(page, /as CSV/)).text).toContain('Mara');
    expect((await download(page, /chronicle for the GM/)).text).toContain('Wight');
    expect((await download(page, /chronicle for the players/)).text).toMatch(/^(?!.*Wight).*Ivo/s);
    expect((await download(page, /as YAML/)).name).toBe('the-sunken-abbey-settings.yaml');
    const whole = await download(page, /as JSON/);

    const campaignIn = () => new URLSearchParams(new URL(page.url()).hash.slice(1)).get('campaign');
    const first = campaignIn();
    const dataTransfer = await page.evaluateHandle(({ name, text }) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], name));
      return dropped;
    }, whole);
    await page.getByLabel('Paste here').dispatchEvent('drop', { dataTransfer });
    await button(page, 'Import and open it').click();
    await page.getByRole('article', { name: 'Mara' }).waitFor();
    expect(campaignIn()).not.toBe(first);
  });

  test('a backup is restored, and so is what it replaced', async () => {
    const { page, status } = await openTable({
      steps: PARTY,
      screen: 'files',
      browser: { colorScheme: 'dark' },
    });
    const restore = async (entries) => {
      await button(page.getByRole('listitem').filter({ hasText: entries }), /^Restore/).click();
      await button(page.getByRole('dialog'), 'Restore').click();
    };
    await restore('One entry');
    await button(page.getByRole('dialog'), 'Carry on').click();
    expect(status()).toEqual({});
    await expectAccessible(page);
    await restore('4 entries');
    await expect.poll(() => Object.keys(status())).toEqual(['Mara', 'Ivo', 'Wight']);
  });

  test('an import that the disk cannot take is shown as not saved', async () => {
    const { folder, stop, status } = await startTable({ steps: PARTY });
    await stop();
    // With no room for any file to grow, writes fail as they do on a full disk.
    const command = [process.execPath, MAIN, 'serve', '--port', '0', '--no-open', '--json'];
    const server = spawn('sh', ['-c', 'ulimit -f 0 && exec "$@"', 'sh', ...command], {
      env: { ...process.env, SCARBOOK_HOME: folder },
    });
    onTestFinished(() => void server.kill('SIGKILL'));
    const { address } = JSON.parse((await once(server.stdout, 'data'))[0]);

    const page = await openPage(`${address}&screen=files`);
    await choose(page, { 'party.csv': CSV });
    await button(page.getByRole('dialog'), 'Import').click();
    await page
      .getByRole('dialog')
      .getByText(/disk is full.*nothing was saved/)
      .waitFor();
    expect(Object.keys(status())).toHaveLength(3);
  });
});
