import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { builtIn } from '../../dist/built-in.js';
import { loadRules } from '../../dist/hosts/node/rulebook-files.js';
import { compare, scriptOf } from '../../dist/index.js';
import { button, expectAccessible, inBrowser, PHONE, seen } from '../support/browser.ts';
import { ROOT } from '../support/cli.ts';
import { SUBMISSIONS } from '../web/network.ts';
import { aim, closest, editEntry, setCount, startFight, vary } from './builder.ts';
import { openLab } from './page.ts';

const scores = (score) => ({ PHY: score, MEN: score, SPI: score, AST: score });
const ADA = { do: 'add', name: 'Ada', wounds: scores(4) };
const select = (page, name, option) => page.getByRole('combobox', { name, exact: true }).selectOption(option);
const isGrave = ({ name }) => name === 'Grave';
const answerTo = (question) => compare(scriptOf(question), builtIn);

/** The question that the forms hold, once it has been answered without a fault. */
async function answered({ page, answer, saved }) {
  await answer.locator('.lab-report').waitFor();
  expect(await page.locator('.lab-fault').allInnerTexts()).toEqual([]);
  return parse(await saved('YAML'));
}

/** A rulebook whose one number has this name. */
const grit = (field, more = {}) => ({
  do: 'rulebook',
  definition: {
    name: 'grit',
    sheet: {
      [field]: { type: 'number', max: 3, start: 0, ...more },
      tally: { type: 'number', max: 9, start: 0, hidden: true },
      luck: { type: 'die', start: 'd6' },
    },
    is: { dead: `${field} >= 3` },
    steps: { cut: { do: [{ set: `${field} += 1` }] } },
  },
});

inBrowser('the lab’s builder', () => {
  test('makes a fight with sides, counts, targets, chances, conditions and terror', async () => {
    const lab = await openLab([
      { ...ADA, trauma: { will: 2 } },
      { do: 'add', name: 'Wolf', npc: true, wounds: scores(2) },
      { do: 'settings', links: { traumaFromWounds: true } },
    ]);
    const { page, startFrom } = lab;
    await startFrom(/your own/);
    await button(page, 'Add a character').click();
    await button(page.getByRole('dialog'), 'Wolf').click();
    await startFight(page);
    await page.keyboard.press('Control+z');
    await page.getByRole('group', { name: 'Then, round after round' }).waitFor();
    await startFight(page);
    await setCount(page, 'Wolf', 2);
    await page.getByRole('spinbutton', { name: 'For at most this many rounds' }).fill('2');
    await editEntry(page, 1, {
      target: 'The weakest enemy',
      percent: 65,
      typed: { HP: '9' },
      async more(dialog) {
        await select(dialog, 'Weakest by', 'wounds.PHY.marked');
        await button(dialog, 'Add to “Only if all of these hold”').click();
        await select(dialog, 'Only if all of these hold 1: who', { label: 'How many of the foes' });
        await expectAccessible(page);
      },
    });
    await editEntry(page, 2, { target: 'An enemy at random', typed: { HP: '7' } });

    await button(page, 'Add a step: First, once').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('button', { name: /^Add to “Terror/ }).click();
    await dialog.getByRole('radio', { name: 'Foes' }).check();
    await dialog.getByRole('combobox', { name: 'Source' }).fill('wolves');
    await dialog.getByRole('textbox', { name: /Value|Terror/ }).fill('3');
    await button(dialog, 'Done').click();
    await button(page, 'Add to “What to ask”').click();
    await select(page, 'What to ask 4: what', { label: 'How many rounds it takes' });

    await page.reload();
    const hit = { do: 'wounds.hit', trait: 'PHY' };
    expect(await answered(lab)).toMatchObject({
      characters: [{ name: 'Ada' }, { name: 'Wolf', npc: true, count: 2 }],
      steps: [{ do: 'encounter-start', terror: [{ side: 'foes', source: 'wolves' }] }],
      fight: [
        {
          ...hit,
          by: 'party',
          target: { weakest: 'wounds.PHY.marked' },
          chance: 0.65,
          if: [{ count: 'foes', field: 'standing', atLeast: 1 }],
        },
        { ...hit, by: 'foes', target: 'random', chance: 0.5 },
      ],
      rounds: 2,
      ask: [{ field: 'winner' }, { any: 'party', field: 'dead' }, { field: 'dying' }, { field: 'rounds' }],
    });
    await expectAccessible(page);
  });

  test.each(builtIn.rulebooks.map(({ name }) => name))(
    'starts a fight under %s, with nobody',
    async (name) => {
      const lab = await openLab([{ do: 'campaign', rulebooks: [name] }]);
      await lab.startFrom(/your own/);
      await startFight(lab.page);
      await lab.page.getByRole('spinbutton', { name: 'For at most this many rounds' }).fill('2');
      expect((await answered(lab)).fight).toHaveLength(2);
    },
  );

  test('starts a fight under a GM’s rulebook in code, and goes back to steps', async () => {
    const rulebookFiles = [`${ROOT}/examples/death-saves`];
    const rules = await loadRules(rulebookFiles, builtIn);
    const own = rules.rulebooks.find((book) => rules.isAdded(book)).name;
    const lab = await openLab([{ do: 'campaign', rulebooks: [own] }], {}, { rules, rulebookFiles });
    await lab.startFrom(/your own/);
    await startFight(lab.page);
    expect((await answered(lab)).characters.map(({ name }) => name)).toEqual(['Hero', 'Foe']);
    await lab.page.getByRole('radio', { name: 'Steps', exact: true }).check();
    expect((await answered(lab)).repeat.until).toEqual([{ who: 'Hero', field: 'standing', is: false }]);
  });

  test('finds the Survival value for an aim, and adopts it for the live and the made up', async () => {
    const lab = await openLab([ADA, { do: 'settings', wounds: { rounding: 'up' } }]);
    const { page, withCampaign } = lab;
    const survival = () =>
      withCampaign(({ state }) => state.characters[0].sheets.wounds.PHY.sheet.columns.find(isGrave).survival);
    const before = survival();
    await button(page, 'Add a character').click();
    await button(page.getByRole('dialog'), 'Ada').click();
    await select(page, 'What to ask 1: who', { label: 'Any of the party' });
    await select(page, 'What to ask 1: what', 'dead');
    await vary(page, 'The party', 'PHY sheet columns › Grave › Survival', '0, 2, 6');
    await aim(page, 20);

    const question = await answered(lab);
    const [value] = answerTo(question).closest.values;
    expect(value).not.toBe(before);
    await seen(closest(page), `Adopt “${value}”`);
    await closest(page).click();
    await seen(closest(page), `“${value}” is in force`);
    expect(survival()).toBe(value);
    expect((await answered(lab)).start).toEqual([
      { who: 'Mara', field: 'wounds.PHY.sheet.columns.Grave.survival', values: [value] },
    ]);
    await expectAccessible(page);

    // Her copy follows her, so that she can be given another value.
    await page.reload();
    withCampaign((campaign) => campaign.undo());
    await seen(closest(page), `Adopt “${value}”`);
    await closest(page).click();
    await seen(closest(page), 'in force');
    expect(survival()).toBe(value);
  });

  test('follows an adopted sheet in that question alone, and not as an edit to take back', async () => {
    const lab = await openLab([ADA]);
    const { page } = lab;
    await lab.startFrom(/your own/);
    await button(page, 'Add to “What to ask”').click();
    const { characters } = await answered(lab);
    const other = JSON.stringify({ characters, ask: [{ who: 'Ada', field: 'dead' }] });
    lab.withCampaign((campaign) => campaign.submit({ do: 'save-question', name: 'Other', text: other }));
    await vary(page, 'Ada', 'PHY sheet columns › Grave › Survival', '7');
    await button(page, 'Adopt “7”').click();
    await button(page, '“7” is in force').waitFor();
    const corrected = (await answered(lab)).characters;
    await page.keyboard.press('Control+z');
    await expect.poll(() => page.getByRole('textbox', { name: /1: values/ }).inputValue()).not.toBe('7');
    expect(parse(await lab.saved('YAML')).characters).toEqual(corrected);
    await lab.startFrom('Other');
    expect((await answered(lab)).characters).toEqual(characters);
  });

  test('keeps its own setting until the campaign has the adopted one', async () => {
    const text = JSON.stringify({
      settings: { wounds: { failedSurvival: 'dying' } },
      characters: [{ name: 'Bo', wounds: scores(4) }],
      ask: [{ who: 'Bo', field: 'dead' }],
      vary: [{ setting: 'wounds.failedSurvival', values: ['dying'] }],
    });
    const { page, startFrom } = await openLab([ADA, { do: 'save-question', name: 'Mine', text }]);
    await startFrom('Mine');
    const adopt = page.getByRole('button', { name: /^Adopt/ });
    await page.route(SUBMISSIONS, (route) => route.abort(), { times: 1 });
    await Promise.all([
      page.waitForEvent('requestfailed', (each) => each.url().includes('/steps?')),
      adopt.click(),
    ]);
    expect(await page.getByText('Saved in the campaign.').count()).toBe(1);
    await adopt.click();
    await page.getByText('Your changes are only in this browser.').waitFor();
  });

  test('offers no closest value while the answer is that of an earlier aim', async () => {
    const { page, startFrom } = await openLab([{ do: 'add', name: 'Ada', dcc: { hp: 4 } }]);
    await startFrom(/your own/);
    await startFight(page);
    await vary(page, 'Foe', 'How many', '1, 2');
    await aim(page, 100, 'Any of the party: Dead');
    await seen(closest(page), 'Adopt “2”');
    await page.route('**/lab/question*', () => {});
    await page.getByRole('spinbutton', { name: 'The chance to aim for' }).fill('1');
    await page.locator('.lab-results[aria-busy=true]').waitFor();
    expect(await page.locator('.lab-adoption > fieldset').count()).toBe(0);
  });

  test('adopts two numbers of one list together', async () => {
    const lab = await openLab([{ do: 'add', name: 'Ivo', trauma: { will: 2 } }]);
    const { page, withCampaign, startFrom } = lab;
    await startFrom(/your own/);
    await button(page, 'Add to “What to ask”').click();
    const labels = async () =>
      page
        .getByRole('combobox', { name: 'Vary, side by side 1: what' })
        .locator('optgroup option')
        .allInnerTexts();
    await button(page, 'Add to “Vary, side by side”').click();
    const [first, second] = (await labels()).filter((label) => label.includes('Terror sources'));
    await button(page, 'Remove Vary, side by side 1').click();
    await vary(page, 'Settings', first, '21');
    await vary(page, 'Settings', second, '22');
    await aim(page, 20);
    await seen(closest(page), 'Adopt “21 · 22”');
    await closest(page).click();
    await seen(closest(page), 'in force');
    const { terrorSources } = withCampaign(({ state }) => state.scene.settings.trauma);
    expect(terrorSources.slice(0, 2).map(({ value }) => Number(value))).toEqual([21, 22]);
  });

  test('adopts a count and a chance into the question, and leaves the campaign alone', async () => {
    const lab = await openLab([{ do: 'add', name: 'Ada', dcc: { hp: 4 } }]);
    const { page, withCampaign, startFrom } = lab;
    await startFrom(/your own/);
    await startFight(page);
    await vary(page, 'Foe', 'How many', '1, 2');
    await vary(page, '2. The foes: Damage', 'Chance', '10% 30%');
    await aim(page, 100, 'Any of the party: Dead');
    await seen(closest(page), 'Adopt “2 · 30%”');
    await closest(page).click();
    expect(await answered(lab)).toMatchObject({
      characters: [{ name: 'Ada' }, { name: 'Foe', count: 2 }],
      fight: [{ chance: 0.5 }, { chance: 0.3 }],
    });
    expect(withCampaign((campaign) => campaign.log().length)).toBe(1);
  });

  test('shows a copy’s damage, and takes only a blow to be meant for an enemy', async () => {
    const { page, startFrom } = await openLab([
      { do: 'add', name: 'Ada', 'fifth-edition': { hp: 12, damage: 5 } },
    ]);
    await startFrom(/your own/);
    await seen(page, /Damage so far 5/);
    await startFight(page);
    await editEntry(page, 1, {
      async more(dialog) {
        await select(dialog, 'Step', { label: 'Leave the encounter' });
        expect(await dialog.getByRole('combobox', { name: 'To whom' }).inputValue()).toBe('self');
      },
    });
  });

  test('counts the blows until someone falls, whichever trait they strike', async () => {
    const lab = await openLab([ADA]);
    const { page } = lab;
    await page.getByRole('button', { name: /^1\. Hit/ }).click();
    await page.getByRole('radio', { name: 'SPI' }).check();
    await button(page, 'Done').click();
    await button(page, 'Add to “What to ask”').click();
    await select(page, 'What to ask 1: what', { label: 'Unconscious' });
    await select(page, 'What to ask 2: what', { label: 'How many rounds it takes' });
    const [{ endless, answers }] = answerTo(await answered(lab)).variants;
    expect(endless).toBe(0);
    expect(answers.map(({ field }) => field)).toEqual(['unconscious', 'rounds']);
    expect(answers[1].mean).toBeCloseTo(5.5, 0);
  });

  test('asks the retirement question of someone who has retired, whose Luck matters', async () => {
    const lab = await openLab([
      { do: 'add', name: 'Odo', retirement: { luck: 11, trauma: 3 } },
      { do: 'retire', who: 'Odo', die: 'd6' },
    ]);
    await select(lab.page, 'Character 1', { label: 'Odo (from the campaign)' });
    await lab.page.getByRole('textbox', { name: 'Vary, side by side 1: values' }).fill('3, 18');
    await button(lab.page, 'Remove Vary, side by side 2').click();
    const dies = ({ answers }) => answers[0].values.find(({ value }) => value).chance;
    const [unlucky, lucky] = answerTo(await answered(lab)).variants.map(dies);
    expect(unlucky).toBeGreaterThan(0.9);
    expect(lucky).toBeLessThan(0.1);
  });

  test('takes its controls from a new rulebook’s declarations, and follows a field that is renamed', async () => {
    const lab = await openLab([grit('cuts'), { do: 'campaign', rulebooks: ['grit'] }]);
    const { page, withCampaign } = lab;
    await startFight(page);
    await select(page, 'What to ask 2: what', 'grit.cuts');
    await select(page, 'What to ask 2: test', 'atMost');
    await page.getByRole('spinbutton', { name: 'What to ask 2: value' }).fill('2');
    await select(page, 'What to ask 3: what', 'grit.luck');
    await select(page, 'What to ask 3: value', 'd6');
    await vary(page, 'Hero', 'Luck', 'd4-d8');
    await button(page, 'Edit Hero').click();
    expect(await page.getByText(/Tally/).count()).toBe(0);
    await button(page, 'Done').click();
    expect((await answered(lab)).vary[0].values).toEqual(['d4', 'd6', 'd8']);

    withCampaign((campaign) => campaign.submit(grit('scars', { was: 'cuts' })));
    await page.locator('option[value="grit.scars"]:checked').waitFor({ state: 'attached' });
    expect((await answered(lab)).ask[1]).toEqual({ any: 'party', field: 'grit.scars', atMost: 2 });
  });

  test('tells a fault in its own words, at the row that has it, in Italian on a phone', async () => {
    const { page } = await openLab([ADA], { viewport: PHONE, locale: 'it' });
    const fault = page.locator('.lab-fault');
    await page.getByRole('radio', { name: 'La domanda' }).check();
    await button(page, 'Aggiungi a “Varia e confronta”').click();
    await select(page, 'Varia e confronta 1: di chi', 'Mara');
    const values = page.getByRole('textbox', { name: 'Varia e confronta 1: valori' });
    await values.fill('0,5 1 1,5');
    await seen(page, '3 valori: 0,5 · 1 · 1,5');
    await seen(fault, /^“Punteggio” deve/);
    expect(await values.getAttribute('aria-invalid')).toBe('true');
    await values.fill('9');

    await button(page, 'Rimuovi Finché non vale una di queste 1').click();
    await seen(fault, 'Questi round devono poter finire');
    await page.getByRole('textbox', { name: 'Titolo' }).focus();
    await page.getByRole('button', { name: /^Finché non vale una di queste: Questi round/ }).click();
    await page.locator('.lab-pointer').waitFor({ state: 'detached' });
    await expectAccessible(page);
  });
});
