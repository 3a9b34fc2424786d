import { rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { builtIn } from '../../dist/built-in.js';
import { serve } from '../../dist/hosts/node/server/serve.js';
import { cutShort, damage, lock } from '../store/scratch.ts';
import { inBrowser, openPage, openTable, PHONE, startTable } from '../support/browser.ts';
import { scratchFolder } from '../support/scratch.ts';
import { gmAt, shows, WOUNDS } from './gm.ts';

const FORD = [
  [
    { do: 'campaign', title: 'The Red Ford' },
    { do: 'add', name: 'Mara', wounds: WOUNDS },
  ],
];
const note = (notes) => ({ do: 'note', who: 'Mara', notes });

inBrowser('getting a campaign back', () => {
  test('a file that was cut short opens on its backups, and is restored', async () => {
    const table = await startTable({ steps: [...FORD, { do: 'end-day' }] });
    await table.stop();
    cutShort(table.file);
    await table.start({ file: undefined });
    const page = await openPage(table.address);
    const gm = gmAt(page);
    await shows(gm.main, 'This campaign cannot be opened', 'is damaged', 'session 1, day 1', 'The Red Ford');
    expect(await gm.main.textContent()).not.toContain('scarbook restore');
    await gm.accessible();

    await gm.button(/^Restore: End the day/).waitFor();
    await gm.press(/^Restore: .*Mara/);
    await shows(gm.dialog, 'will lose one entry', 'End the day', 'you cannot return to it', 'links stay');
    await gm.accessible();
    await gm.press('Restore', gm.dialog);
    await shows(gm.dialog, 'The backup is restored', 'lost one entry');
    await page.reload();
    await shows(gm.dialog, 'The backup is restored');
    await gm.press('Carry on');
    await gm.card('Mara').waitFor();
  });

  test('a file that is deleted in mid-evening is restored from a phone, in Italian', async () => {
    const { page, file } = await openTable({ steps: FORD, browser: { viewport: PHONE, locale: 'it-IT' } });
    const gm = gmAt(page);
    await gm.card('Mara').waitFor();
    rmSync(file);
    await shows(page.getByRole('alert'), 'spostato o eliminato');
    await page.getByRole('link', { name: 'Vedi le copie di sicurezza' }).click();
    await expect
      .poll(async () => (await gm.button(/^Ripristina: /).boundingBox()).y)
      .toBeLessThan(PHONE.height);
    await gm.press(/^Ripristina: /);
    await shows(gm.dialog, 'introvabile');
    await gm.accessible();
    await gm.press('Ripristina', gm.dialog);
    await gm.press('Continua');
    await shows(page.getByRole('banner'), 'The Red Ford');
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('damage is shown until a restore, which names what it loses and outlasts a lost answer', async () => {
    const steps = [...FORD, ...['an old note', 'a newer one', 'the newest'].map(note)];
    const { page, file, withCampaign } = await openTable({ steps, screen: 'files' });
    const gm = gmAt(page);
    damage(file, 'an old note');
    await gm.press('Back up now');
    await shows(gm.main, 'file is damaged');
    await gm.go('Party');
    await page.getByRole('link', { name: 'See the backups' }).click();
    await gm.press(/^Restore: /);
    await shows(gm.dialog, 'will lose 3 entries', 'links stay');
    withCampaign((campaign) => campaign.submit({ do: 'end-day' }));
    await shows(gm.dialog, 'will lose 4 entries', 'End the day');

    const loseAnswer = async (route) => route.fetch().then(() => route.abort());
    await page.route('**/restore?*', loseAnswer, { times: 1 });
    await gm.press('Restore', gm.dialog);
    await gm.dialog.getByRole('alert').waitFor();
    await gm.press('Restore', gm.dialog);
    await shows(gm.dialog, 'The backup is restored', 'lost 4 entries');
    await gm.press('Carry on');
    await shows(gm.main, 'a damaged file, kept as it was');
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('a step says why it waits for a lock, and lands when that ends', async () => {
    const { page, file, withCampaign } = await openTable({ steps: [...FORD, note('one')] });
    const gm = gmAt(page);
    await gm.card('Mara').waitFor();
    const letGo = lock(file, 'EXCLUSIVE');
    await gm.press(/^Undo/);
    await shows(gm.dialog, 'Another program has');
    letGo();
    await gm.dialog.waitFor({ state: 'detached' });
    expect(withCampaign((campaign) => campaign.log().map(({ kind }) => kind))).toEqual([
      'step',
      'step',
      'undo',
    ]);
  });

  test('a screen that is opened during a lock fills in when that ends', async () => {
    const { page, file } = await openTable({ steps: FORD });
    const gm = gmAt(page);
    await gm.card('Mara').waitFor();
    const letGo = lock(file, 'EXCLUSIVE');
    const refused = page.waitForResponse(
      (answer) => answer.url().includes('/log') && answer.status() === 423,
    );
    await gm.go('Chronicle');
    await refused;
    letGo();
    await shows(gm.main, '(Mara)');
  });

  test('the example party is archived and brought back, in a browser that was opened by ticket', async () => {
    const server = await serve({ rules: builtIn, folder: scratchFolder(), port: 0 });
    onTestFinished(() => server.close());
    const page = await openPage(server.singleUseAddress());
    const gm = gmAt(page);
    await gm.tick(/^Retirement/, page);
    expect(page.url()).not.toMatch(/ticket|key/);
    await gm.press('Open an example party');
    await gm.go('Campaigns');
    await gm.button('Archive: The Sunken Abbey').waitFor();
    await gm.press('Archive: The Sunken Abbey');
    await shows(gm.main, 'Every scar has a story');
    await page.getByText('Archived (1)').click();
    await gm.accessible();
    await gm.press('Bring back: The Sunken Abbey');
    await gm.button('Archive: The Sunken Abbey').waitFor();
    await page.getByRole('link', { name: 'The Sunken Abbey' }).click();
    await gm.card('Odo').waitFor();
  });
});
