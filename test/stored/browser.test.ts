import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, expectAccessible, inBrowser, openPage, openTable, PHONE, seen } from '../support/browser.ts';
import { download } from '../support/site.ts';
import { gmAt, shows } from '../web/gm.ts';
import { loseNextAnswer } from '../web/network.ts';
import { edited, FRAIL, MARA, storing, VIGOUR } from './rulebooks.ts';

const ON_SITE = process.env.SCARBOOK_HOST === 'site';
const STEPS = [storing(VIGOUR), MARA];

/** Drops a file on the page, or pastes its text there. */
async function hand(page, how, content, name = 'mine.yaml') {
  await page.getByRole('main').waitFor();
  await page.evaluate(
    ([how, content, name]) => {
      const data = new DataTransfer();
      if (how === 'drop')
        data.items.add(new File([Array.isArray(content) ? new Uint8Array(content) : content], name));
      else data.setData('text/plain', content);
      const event = new Event(how, { bubbles: true, cancelable: true });
      document
        .querySelector('main')
        .dispatchEvent(Object.assign(event, { dataTransfer: data, clipboardData: data }));
    },
    [how, content, name],
  );
}
process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });

inBrowser('a rulebook of the campaign’s own', () => {
  test('is dropped on the welcome, played, changed and taken back', async () => {
    const { page } = await openTable();
    const gm = gmAt(page);
    await hand(page, 'drop', edited('health = 0', 'helth = 0', 'doom += 1', 'doom += lss'));
    await shows(gm.dialog, '2 mistakes', /Line 13, column 9: .*health/, 'Line 26, column 22');
    await gm.press('Cancel');

    await hand(page, 'drop', VIGOUR);
    await gm.press('Import', gm.dialog);
    await gm.press('Add a character');
    await gm.fill('Name', 'Mara');
    await gm.fill('Maximum', 20);
    await gm.confirm();
    await gm.press(/^Wound/, gm.card('Mara'));
    await gm.fill('Points', 3);
    await gm.confirm();
    await shows(gm.card('Mara'), '17 of 20');

    await hand(page, 'paste', edited('max: 30', 'max: 12', 'en: Wound', 'en: Strike'));
    await shows(gm.dialog, 'Mara: Maximum 20 → 12; Health 17 → 12');
    await gm.accessible();
    await gm.press('Import', gm.dialog);
    await gm.button(/^Strike/).waitFor();
    await page.reload();
    await shows(gm.card('Mara'), '12 of 12', 'Strike');
    await gm.press(/^Undo/, page.getByRole('banner'));
    await shows(gm.card('Mara'), '17 of 20', 'Wound');

    await page.goto(page.url().replace('screen=party', 'screen=files'));
    expect(readFileSync(await download(page, gm.button('Download: Vigour')), 'utf8')).toBe(VIGOUR);
  });

  test('is changed and removed in Italian on a phone', async () => {
    const { page } = await openTable({
      steps: STEPS,
      screen: 'files',
      browser: { viewport: PHONE, locale: 'it-IT' },
    });
    await page.getByLabel('Incolla qui').fill(edited('max: 30', 'max: 12', 'scars: {', 'marks: {'));
    await button(page, 'Anteprima').click();
    await shows(
      page.getByRole('dialog'),
      'Il regolamento “Vigorìa”',
      'Salute 20 → 12',
      'Campi in meno: Scars',
    );
    await expectAccessible(page);
    await button(page, 'Rinuncia').click();
    await button(page, 'Togli: Vigorìa').click();
    await seen(page, 'finché qualcuno ne ha la scheda: Mara');
    await expectAccessible(page);
  });

  test('travels in a saved file, and is not offered to a new campaign', async () => {
    const { page } = await openTable({ steps: STEPS, screen: 'files' });
    const file = await download(page, button(page, 'Save to a file').first());
    const { page: other } = await openTable();
    const gm = gmAt(other);
    await hand(other, 'drop', [...readFileSync(file)], 'saved.scarbook');
    await shows(gm.card('Mara'), '20 of 20', 'Wound');
    await gm.go('Campaigns');
    await gm.press('New campaign');
    await other.getByRole('checkbox', { name: /^Wounds/ }).waitFor();
    expect(await other.getByRole('checkbox', { name: /^Vigour/ }).count()).toBe(0);
  });

  test('gives the lab its questions', async () => {
    const question = `questions:
  daring:
    title: How daring is Mara?
    characters: [{ name: Mara, vigour: { maximum: 3 } }]
    steps: [{ do: dare, who: Mara }]
    ask: [{ who: Mara, field: dead }]`;
    const { page } = await openTable({ steps: [storing(VIGOUR + question), MARA], screen: 'lab' });
    await page.getByText('How daring is Mara?').first().click();
    await seen(page, '66.7');
  });

  test.skipIf(ON_SITE)(
    'reaches a second device with its forms, and lands once when the answer is lost',
    async () => {
      const { page, address, withCampaign } = await openTable({ steps: STEPS });
      const [gm, other] = [gmAt(page), gmAt(await openPage(address))];
      await other.press(/^Dare/, other.card('Mara'));
      await hand(page, 'drop', edited('  dare:', '  brave:'));
      await loseNextAnswer(page);
      await gm.press('Import', gm.dialog);
      await gm.dialog.waitFor({ state: 'detached' });
      await other.dialog.waitFor({ state: 'detached' });
      await other.press(/^Brave/, other.card('Mara'));
      await other.confirm();
      expect(withCampaign((campaign) => campaign.log().map(({ steps }) => steps[0].do))).toEqual([
        'rulebook',
        'add',
        'rulebook',
        'brave',
      ]);
    },
  );

  test.skipIf(ON_SITE)('is not shown before its declarations have come', async () => {
    const { page, withCampaign } = await openTable({ steps: [{ do: 'add', name: 'Odo' }] });
    const gm = gmAt(page);
    await gm.card('Odo').waitFor();
    const asked = new Promise((resolve) =>
      page.route('**/campaigns/*/declarations?*', resolve, { times: 1 }),
    );
    withCampaign((campaign) => campaign.submit(STEPS));
    const held = await asked;
    expect([await gm.card('Odo').count(), await gm.card('Mara').count()]).toEqual([1, 0]);
    withCampaign((campaign) => campaign.submit(storing(FRAIL)));
    await held.continue().catch(() => {});
    await shows(gm.card('Mara'), '12 of 12', 'Wound');
  });
});
