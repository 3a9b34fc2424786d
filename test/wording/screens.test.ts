import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { offersFor } from '../../dist/engine/plan/offers.js';
import { exportCampaign, newCampaign } from '../../dist/index.js';
import { send } from '../server/client.mjs';
import { inBrowser, openPage, startTable } from '../support/browser.ts';
import { ROOT } from '../support/cli.ts';
import { ACTS, LAYOUT, play, playEdits, RULEBOOK_FILES, rules, TYPED } from './campaign.ts';
import { codeFinder } from './code.ts';

vi.setConfig({ testTimeout: 300_000 });

/** Each is a button in another step's dialog, or has a dialog for the whole battle. */
const NO_DIALOG = ['core.end-condition', 'core.remove-counter', 'core.usual-attack'];

/** Every text in a page, shown or folded away, and every name that it gives a screen reader. Its heading is first. */
function textsOf(page) {
  return page.evaluate(() => {
    const names = ['aria-label', 'aria-valuetext', 'aria-description', 'title', 'placeholder', 'alt'];
    const own = (element) => [
      ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
      ...names.map((name) => element.getAttribute(name)),
      element.matches('input:not([type=radio], [type=checkbox]), datalist option') && element.value,
    ];
    const heading = document.querySelector('dialog h2') ?? document.querySelector('h1');
    // The lab shows its question as a script too, for those who want one.
    return [
      heading?.textContent,
      document.title,
      ...[...document.body.querySelectorAll(':not(.lab-script)')].flatMap(own),
    ].filter(Boolean);
  });
}

/** Someone who reads whatever a page shows, and knows no label of it. */
function readerOf(page, language) {
  const codeIn = codeFinder(rules, language);
  const found = new Map();
  const main = page.getByRole('main');
  const dialog = page.getByRole('dialog').first();
  const reader = {
    main,
    dialog,
    found: () => [...found].map(([code, place]) => `${place}: ${code}`),
    async read() {
      await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
      const texts = await textsOf(page);
      for (const code of codeIn(texts)) if (!found.has(code)) found.set(code, texts[0]);
    },
    async visit(hash) {
      await page.evaluate((to) => {
        const [now, next] = [location.hash.slice(1), to].map((each) => new URLSearchParams(each));
        if (['screen', 'who'].every((part) => now.get(part) === next.get(part))) return;
        next.set('campaign', now.get('campaign'));
        document.querySelector('h1').dataset.left = '';
        location.hash = String(next);
      }, hash);
      await page.locator('h1:not([data-left])').waitFor();
      await reader.read();
    },
    /** Reads it under each choice that it offers, within `scope`. */
    async chooseEach(scope) {
      for (let index = 0; index < Math.min(8, await scope.getByRole('radio').count()); index++) {
        const radio = scope.getByRole('radio').nth(index);
        if (await radio.isEnabled()) await radio.dispatchEvent('click');
        await reader.read();
      }
    },
    /** Reads a form blank and filled in, which brings up what it may do. */
    async fillIn() {
      await dialog.waitFor();
      await reader.read();
      const lacking = dialog
        .locator('input:invalid:not([type=radio]), .amount input:enabled')
        .filter({ visible: true });
      for (const field of (await lacking.all()).toReversed()) await field.fill('3');
      await reader.chooseEach(dialog);
      await reader.read();
    },
    async close() {
      await dialog.locator('.dialog-head button').first().dispatchEvent('click');
      const discard = page.locator('dialog dialog .primary');
      if (await discard.count()) await discard.dispatchEvent('click');
      await dialog.waitFor({ state: 'detached' });
    },
  };
  return reader;
}

async function tableAfter(acts, language, more = () => {}) {
  const table = await startTable({ rules, rulebookFiles: RULEBOOK_FILES });
  table.withCampaign((campaign) => more(play(campaign, ACTS.slice(0, acts).flat())));
  const page = await openPage(table.address, { locale: language, reducedMotion: 'reduce' });
  await page.getByRole('navigation').waitFor();
  return { ...table, page, reader: readerOf(page, language) };
}

async function readScreens({ page, reader }, wanted) {
  const places = await page
    .getByRole('navigation')
    .getByRole('link')
    .evaluateAll((links) => links.map(({ hash }) => hash.slice(1)));
  expect(places.length).toBeGreaterThanOrEqual(10);
  for (const place of places.filter((each) => wanted.test(each))) {
    await reader.visit(place);
    for (const fold of (await reader.main.locator('.fold[aria-expanded=false]').all()).toReversed())
      await fold.click();
    await reader.read();
    await reader.chooseEach(reader.main);
    // A number is blank for a moment whenever it is typed over, and may be mistyped.
    const number = reader.main.locator('input[type=number]:enabled').filter({ visible: true }).first();
    for (const typed of (await number.count()) ? ['', '-1.5'] : []) {
      await number.fill(typed);
      await reader.read();
    }
  }
  await page.keyboard.press('Control+k');
  await reader.dialog.waitFor();
  await reader.read();
}

async function readPlayersPages({ page, port, key, withCampaign }, language) {
  const home = `http://127.0.0.1:${port}`;
  const id = new URLSearchParams(new URL(page.url()).hash.slice(1)).get('campaign');
  const party = withCampaign(({ state }) =>
    state.characters.filter(({ npc }) => !npc).map((each) => each.id),
  );
  const found = [];
  for (const [name, characters] of Object.entries({ phone: party, screen: null })) {
    const body = { label: TYPED, characters };
    const { json } = await send(`${home}/api/campaigns/${id}/sharing/links/${name}`, {
      key,
      method: 'PUT',
      body,
    });
    const theirs = await openPage(home + json.links.find((link) => link.id === name).path, {
      locale: language,
    });
    await theirs.getByRole('article', { name: 'Mara' }).waitFor();
    found.push(...codeFinder(rules, language)(await textsOf(theirs)));
    await theirs.close();
  }
  return found;
}

inBrowser('the screens', () => {
  test('are read down to their accessible names and folded parts', async () => {
    const { page, reader } = await tableAfter(1, 'en', (campaign) =>
      campaign.submit({ do: 'note', who: 'Ysolde', notes: 'wounds.PHY' }),
    );
    await page.getByRole('main').evaluate((main) => main.setAttribute('aria-label', 'savedFromDeath'));
    await reader.main.locator('.fold[aria-expanded=false]').first().click();
    await reader.read();
    expect(reader.found().join()).toMatch(/name: savedFromDeath.*path: wounds\.PHY/);
  });

  describe.each(['en', 'it'])('in %s, show no code', (language) => {
    test.each([
      ['in camp', 1, /./],
      ['in a battle', 2, /party|encounter|camp$|sessions|players/],
    ])('%s, to the GM or to the players', async (_, acts, screens) => {
      const table = await tableAfter(acts, language);
      const { reader } = table;
      const theirs = await readPlayersPages(table, language);
      await readScreens(table, screens);
      expect([...reader.found(), ...theirs]).toEqual([]);
    });

    test('before a campaign has begun', async () => {
      const { address } = await startTable({ rules, rulebookFiles: RULEBOOK_FILES });
      const page = await openPage(address, { locale: language });
      await page.getByRole('checkbox').first().check();
      expect(codeFinder(rules, language)(await textsOf(page))).toEqual([]);
    });

    test('in the chronicle of every correction and setting', async () => {
      const { reader, withCampaign } = await tableAfter(3, language, playEdits);
      await reader.visit('screen=chronicle');
      const entries = reader.main.locator('.entry');
      for (let left = withCampaign(({ ledger }) => ledger.head().seq); left > 0; ) {
        await expect.poll(() => entries.count()).toBe(Math.min(40, left));
        await reader.read();
        left -= 40;
        const page = await reader.main.locator('.entries').textContent();
        if (left <= 0) break;
        await reader.main.getByRole('button').last().click();
        await expect.poll(() => reader.main.locator('.entries').textContent()).not.toBe(page);
      }
      expect(reader.found()).toEqual([]);
    });

    test('in the dialog of any step', async () => {
      const { page, reader, withCampaign } = await tableAfter(1, language);
      const [opened, offered] = [new Set(), new Set()];
      const openAll = async (buttons) => {
        for (const label of await buttons.allTextContents()) {
          if (opened.has(label)) continue;
          opened.add(label);
          await buttons.getByText(label, { exact: true }).first().dispatchEvent('click');
          await reader.fillIn();
          await reader.close();
        }
      };
      for (const steps of [[], ACTS[1]]) {
        const { state } = withCampaign((campaign) => play(campaign, steps));
        await page.reload();
        await page.getByRole('navigation').waitFor();
        for (const character of state.characters) {
          const fresh = offersFor(character, state, rules).filter((id) => !offered.has(id));
          if (fresh.length === 0) continue;
          for (const id of fresh) offered.add(id);
          await reader.visit(`screen=character&who=${character.id}`);
          await openAll(reader.main.locator('.chips').getByRole('button'));
        }
      }
      const personal = [...rules.steps.values()].filter(({ who }) => who !== 'none').map(({ id }) => id);
      expect(personal.filter((id) => !offered.has(id))).toEqual([]);
      expect(opened.size).toBeGreaterThanOrEqual(personal.length - NO_DIALOG.length);
      expect(reader.found()).toEqual([]);
    });

    test('in the dialogs of the encounter, a correction, a refusal and a roll', async () => {
      const { page, reader } = await tableAfter(2, language);
      const { main, dialog } = reader;
      const press = (en, it, within = main) =>
        within
          .getByRole('button', { name: language === 'en' ? en : it })
          .first()
          .click();
      await reader.visit('screen=encounter');
      for (const names of [
        ['Turn order', 'Ordine'],
        ['End the encounter', 'Termina l’incontro'],
        ['Add foes', 'Nuovi nemici'],
        [/^Add a terror/, /^Aggiungi una fonte/],
      ]) {
        await press(...names);
        await reader.fillIn();
        await reader.close();
      }

      for (const who of [1, 5]) {
        await reader.visit(`screen=character&who=${who}`);
        await press(/^Correct/, /^Correggi/);
        const fields = await dialog
          .getByRole('combobox')
          .first()
          .getByRole('option')
          .evaluateAll((all) => all.map(({ value }) => value));
        for (const field of fields.filter(
          (each) => !/MEN|SPI|AST/.test(each) && (who === 1 || each.startsWith('retirement')),
        )) {
          await dialog.getByRole('combobox').first().selectOption(field);
          await reader.read();
        }
        await dialog.getByRole('combobox').first().selectOption('wounds.slain');
        await dialog.getByRole('checkbox').check();
        await dialog.getByRole('textbox').last().fill(TYPED);
        await press('Confirm', 'Conferma', dialog);
        await dialog.getByRole('alert').waitFor();
        await reader.read();
        await reader.close();
      }

      await page.getByRole('banner').getByRole('checkbox').check();
      await press(/^Hit/, /^Colpo/);
      await dialog.getByRole('radio').first().check();
      for (const [hp, awaited] of [
        [TYPED, dialog.getByRole('alert')],
        ['2d6', page.locator('.die-needed')],
      ]) {
        await dialog.getByLabel('HP', { exact: true }).fill(hp);
        await press('Confirm', 'Conferma', dialog);
        await awaited.waitFor();
        await reader.read();
      }
      expect(reader.found()).toEqual([]);
    });

    test('in the preview of any import', async () => {
      const { page, reader } = await tableAfter(1, language);
      const other = play(newCampaign(rules), [
        {
          do: 'add',
          name: 'Lia',
          npc: true,
          wounds: { PHY: { score: 9, defence: 2, multiplier: 1.5 }, MEN: 8, SPI: 7, AST: 6 },
        },
        { do: 'add', name: 'Nilo', trauma: { will: -1 }, retirement: { luck: 7, luckModifier: 1 } },
        {
          do: 'settings',
          retirement: { tie: 'fails', checkDie: 12 },
          links: { savedFromDeath: false },
          'death-saves': { dc: 12 },
        },
        {
          do: 'settings',
          trauma: { unsafeAfterBattle: false, terrorSources: [{ name: TYPED, value: 3 }], hardships: [] },
        },
        {
          do: 'settings',
          wounds: { rounding: 'up', sheets: [{ name: TYPED, sheet: { ...LAYOUT, critical: 3 } }] },
        },
      ]);
      const exported = ['party', 'settings', 'campaign'].map((kind) => {
        const { fileName, mediaType, text } = exportCampaign(other, kind, language);
        return { name: fileName, mimeType: mediaType, buffer: Buffer.from(text) };
      });
      const fixtures = ['actor.json', 'funnel.json', 'funnel.txt'].map((name) => {
        const text = readFileSync(
          join(ROOT, 'src/rulebooks/retirement/import/fixtures', name),
          'utf8',
        ).replace(' the Unlucky', '');
        return { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
      });
      await reader.visit('screen=files');
      for (const file of [...exported, ...fixtures]) {
        await page.locator('input[type=file][multiple]').setInputFiles(file);
        await reader.dialog.waitFor();
        await reader.read();
        await reader.close();
      }
      expect(reader.found()).toEqual([]);
    });
  });
});
