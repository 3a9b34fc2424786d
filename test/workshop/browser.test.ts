import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cachedForOffline, PARTY } from '../site/table.ts';
import { inBrowser, openTable, PHONE } from '../support/browser.ts';
import { scratchFolder } from '../support/scratch.ts';
import { download } from '../support/site.ts';
import { shows } from '../web/gm.ts';
import { authorAt, openDraft, openWorkshop } from './page.ts';

const ON_SITE = process.env.SCARBOOK_HOST === 'site';

const HAUNT = `name: haunt
sheet:
  dread: { type: boxes, max: 9 }
  doom: { type: number, max: 9, start: 0, secret: true }
steps:
  scare:
    takes: { points: amount }
    do:
      - ask: flee
        question: Run away?
        default: false
      - set: dread += if(flee, 1, points)
      - set: doom += 7
      - say: feels dread {dread}
      - say: is doomed to {doom}
      - affect: true
    others:
      who: witnesses
      do:
        - set: dread += 2
moments:
  turnStart:
    do:
      - say: shivers
`;

inBrowser('the workshop', () => {
  test('plays choices, witnesses, turns and secrets, through a reload, and leaves the campaign alone', async () => {
    const { page, author, withCampaign } = await openDraft(HAUNT, { steps: PARTY });
    await author.card('Ivo').waitFor();
    await author.step('Scare', { Points: 4 });
    await shows(author.dialog, 'Run away?');
    await page.reload();
    await author.press('No', author.dialog);
    await shows(author.result, 'feels dread 4', 'is doomed to 7');
    await shows(author.region('The odds of each step'), 'Points 4');
    await author.accessible();

    await author.tick('Show what the players see', page);
    await shows(author.result, 'feels dread 4');
    expect(await author.region('Try it').textContent()).not.toMatch(/doom/i);
    await page.getByRole('checkbox', { name: 'Show what the players see' }).uncheck();

    await author.press(/^Start/, page.locator('.trial-play'));
    await author.press('Next turn');
    await shows(author.result, 'shivers');
    await author.press(/^Undo/);
    await shows(author.result, /undone/i);
    await page.keyboard.press('ControlOrMeta+z');
    await author.press('Start again');
    await shows(author.result, 'Press a step');
    expect(withCampaign((campaign) => campaign.log().length)).toBe(PARTY.length);
  });

  test('marks errors as they are typed, keeps the last card, and completes names', async () => {
    const { page, author } = await openDraft(HAUNT);
    await author.card('Ivo').waitFor();
    await author.paste('      - set: dread += dooom\n      - set: dred += 1\n', 'ControlOrMeta+End');
    await shows(author.errors, '2 errors', /Line 25.*doom/, /Line 26.*dread/);
    await expect.poll(() => page.locator('.cm-lintRange-error').allTextContents()).toEqual(['dooom', 'dred']);
    await page.reload();
    await shows(author.main, 'The last version that worked');
    await author.card('Ivo').waitFor();
    expect(await author.button('Add to the campaign').isDisabled()).toBe(true);
    await author.accessible();

    await author.press(/^Line 25/);
    await page.keyboard.press('Shift+End');
    await page.keyboard.type('do');
    await page.getByRole('option', { name: 'doom', exact: true }).click();
    await shows(author.errors, 'One error');
    expect(await author.text()).toContain('dread += doom\n');

    await page.keyboard.press('Escape');
    await page.keyboard.press('Tab');
    await author.errors.locator('button:focus').waitFor();
  });

  test('the checker’s finding leads to its line', async () => {
    const { page, author } = await openDraft(
      'name: stuck\nsheet:\n  n: { type: boxes, max: 3 }\nsteps:\n  never:\n    refuse: [{ if: n < 9, say: cannot }]\n    do: [{ set: n += 1 }]\n',
    );
    await shows(author.region('The checker'), 'One fault', 'Line 5');
    await author.press(/^Line 5/);
    await shows(page.locator('.cm-activeLine'), 'never:');
  });

  test('two tabs share a draft, and nothing that is opened replaces it', async () => {
    const { page, author } = await openDraft();
    const other = await page.context().newPage();
    await other.goto(page.url());
    const second = authorAt(other);
    await second.fill('Title', 'Vigour', other);
    await page.getByRole('heading', { name: 'Vigour' }).waitFor();
    await author.fill('Description', 'Mine: all #1', page);
    await expect.poll(() => other.getByLabel('Description').inputValue()).toBe('Mine: all #1');

    await other.getByRole('link', { name: /Workshop/ }).click();
    await second.press(/^Hit points/);
    await other.getByRole('link', { name: /Workshop/ }).click();
    await shows(second.region('Your drafts'), 'Hit points', 'Vigour');
    await second.accessible();
    await second.press('Delete the draft “Vigour”');
    await second.press('Delete', second.dialog);
    await author.fill('Title', 'Vim', page);
    await shows(second.region('Your drafts'), 'Vim');
    expect(await author.text()).toMatch(/^# Damage wears.*en: Vim,.*"Mine: all #1"/s);
  });

  test('keeps what another tab wrote that this one has yet to hear of', async () => {
    const { page, author } = await openDraft(HAUNT);
    await shows(author.region('The checker'), 'No fault');
    await author.editor.focus();
    // A tab gets no event for what it stores itself.
    await page.evaluate(() => {
      const key = Object.keys(localStorage).find((each) => each.startsWith('scarbook.workshop.'));
      localStorage.setItem(key, JSON.stringify({ text: 'name: theirs', at: 1 }));
    });
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: /Workshop/ }).click();
    await shows(author.region('Your drafts'), 'haunt', 'theirs');
  });

  test('says so when the browser will not store a draft', async () => {
    const { page, author } = await openDraft();
    await page.evaluate(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, value) {
        if (this === localStorage) throw new DOMException('full', 'QuotaExceededError');
        setItem.call(this, key, value);
      };
    });
    await author.fill('Title', 'Vigour', page);
    await shows(author.main, 'cannot store the draft');
    expect(readFileSync(await download(page, author.button('Save as a file')), 'utf8')).toContain(
      'en: Vigour',
    );
  });

  test('a link carries the rulebook alone to someone with no campaign, and a cut one says so', async () => {
    const { page, author } = await openDraft(HAUNT, { steps: PARTY });
    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await author.press('Share a link');
    await expect.poll(() => author.dialog.getByLabel('Link').inputValue()).not.toBe('');
    await author.press('Copy');
    await shows(author.dialog, /Copied|by hand/);
    const link = await author.dialog.getByLabel('Link').inputValue();
    expect(link).toMatch(/\/#screen=workshop&rulebook=[\w-]+$/);

    const friend = (await openTable()).page;
    const reader = authorAt(friend);
    await friend.getByRole('link', { name: 'Write your own rulebook' }).waitFor();
    const address = friend.url().split('#')[0] + new URL(link).hash;
    await friend.goto(address.slice(0, -9));
    await shows(friend.getByRole('alert'), 'cut short');
    await friend.goto(address);
    await reader.card('Ivo').waitFor();
    expect(await reader.text()).toBe(HAUNT);

    await friend.getByRole('link', { name: /Workshop/ }).click();
    await reader.fill('A link that you were sent', link, friend);
    await reader.press('Open');
    await reader.card('Ivo').waitFor();
  });

  test('opens a file, adds it to the campaign, and then offers it for changing', async () => {
    const { author } = await openWorkshop({ steps: PARTY });
    const file = join(scratchFolder(), 'haunt.yaml');
    writeFileSync(file, HAUNT.replaceAll('\n', '\r\n'));
    await author.region('Open a file or a link').locator('[type=file]').setInputFiles(file);
    await author.press('Add to the campaign');
    await author.dialog.locator('.primary').click();
    await author.go('Workshop');
    await author.press(/^haunt/i, author.region('Change one of this campaign’s'));
    await author.card('Ivo').waitFor();
    expect(await author.text()).toBe(HAUNT);
  });

  test('every template, and a copy of every shipped game, opens on a card with odds', async () => {
    const { page, author } = await openWorkshop();
    await author.region('Start from a copy of a game').waitFor();
    const starts = page.locator('.start');
    for (let left = await starts.count(); left > 0; left--) {
      await author.region('Start from a copy of a game').waitFor();
      await starts.nth(left - 1).click();
      await author.card('Mara').waitFor();
      await shows(author.region('The odds of each step'), '→');
      await page.getByRole('link', { name: /Workshop/ }).click();
    }
    await shows(author.region('Your drafts'), '(copy)');
  });

  test('works in Italian, in the dark, on a phone', async () => {
    const browser = { viewport: PHONE, locale: 'it-IT', colorScheme: 'dark' };
    const { page, author } = await openWorkshop({ browser });
    await author.press(/^Tabella delle lesioni/);
    await author.fill('Tiro › 12 › Giorni di riposo', '4d6', page);
    await author.fill('Titolo', 'Ossa <b>rotte</b>', page);
    await page.getByRole('heading', { name: 'Ossa <b>rotte</b>' }).waitFor();
    await author.accessible();
    await author.pick('Prova', page);
    await author.press('Brutto colpo: Mara');
    await author.press('Conferma');
    await shows(author.region('Risultato'), 'subisce una lesione');
    await author.accessible();
    await author.pick('Testo', page);
    await author.paste('colore: rosso\n', 'ControlOrMeta+End');
    await shows(author.region('Errori'), 'Un errore', 'Riga 75');
    await author.accessible();
  });

  test.skipIf(ON_SITE)('a step whose answer is lost is taken once, when it is sent again', async () => {
    const { page, author } = await openDraft();
    await page.route('**/api/workshop/steps?*', (route) => route.abort(), { times: 1 });
    await author.step('Damage', { Damage: 3 });
    await author.dialog.getByRole('alert').waitFor();
    await author.confirm();
    await shows(author.result, 'is down to 7');
  });

  test.runIf(ON_SITE)('works offline', async () => {
    const { page, site } = await openTable({ steps: PARTY });
    const author = authorAt(page);
    await cachedForOffline(page);
    await site.stop();
    await page.reload();
    await author.go('Workshop');
    await author.press(/^Stress track/);
    await author.write(HAUNT);
    await author.card('Ivo').waitFor();
    await shows(author.region('The checker'), 'No fault');
  });
});
