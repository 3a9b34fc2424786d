import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inBrowser, openPage, PHONE, startTable } from '../support/browser.ts';
import { ROOT } from '../support/cli.ts';
import { launchProfile } from '../support/launch.ts';
import { scratchFolder } from '../support/scratch.ts';
import { gmAt, shows, WOUNDS } from '../web/gm.ts';
import { LOOKUPS, loseNextAnswer } from '../web/network.ts';
import { labAt, openLab } from './page.ts';

const ADA = { do: 'add', name: 'Ada', wounds: WOUNDS };
const example = (name) => readFileSync(`${ROOT}/examples/questions/${name}`, 'utf8');
const BLOW = example('one-blow.yaml');
const AMBUSH = { do: 'save-question', name: 'Ambush', text: BLOW };

const title = (page) => page.getByRole('textbox', { name: 'Title' });
const editor = (page) => page.getByRole('textbox', { name: /question’s text|testo della domanda/ });
const titleIs = (page, text) => expect.poll(() => title(page).inputValue(), { timeout: 20_000 }).toBe(text);
const held = ({ withCampaign }) => withCampaign(({ state }) => state.scene.questions);

async function write(page, text) {
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  // Typing over coloured text has Chromium try an inline style, which the page's policy logs.
  await page.keyboard.press('Backspace');
  await page.keyboard.insertText(text);
}

inBrowser('keeping a question', () => {
  test('it is saved, renamed and removed by steps, and undoing its saving leaves it in the browser', async () => {
    const lab = await openLab([ADA]);
    const { page } = lab;
    const gm = gmAt(page);
    await title(page).fill('Mine');
    await lab.saveAs('<b>Ambush');
    expect(held(lab)['<b>Ambush'].text).toContain('title: Mine');
    await gm.accessible();

    await gm.press(/^Undo/, gm.result);
    await page.getByRole('group', { name: 'Not saved' }).getByRole('radio', { name: '<b>Ambush' }).waitFor();
    await titleIs(page, 'Mine');
    await lab.saveAs('Ambush');
    await gm.press('Rename “Ambush”');
    await gm.fill('Name', 'Ford');
    await gm.confirm();
    await gm.press('Remove “Ford”');
    await page.getByRole('radio', { name: 'Ford' }).waitFor({ state: 'detached' });
    expect(held(lab)).toBeUndefined();
    await gm.press(/^Undo/, gm.result);
    await titleIs(page, 'Mine');
    expect(await page.getByRole('group', { name: 'Not saved' }).count()).toBe(0);
  });

  test('unsaved edits are there when the browser is opened again', async () => {
    const { address } = await startTable({ steps: [ADA, AMBUSH] });
    const profile = scratchFolder();
    const visit = async () => {
      const page = await (await launchProfile(profile)).newPage();
      await page.goto(`${address}&screen=lab`);
      return page;
    };
    const first = await visit();
    await labAt(first).startFrom('Ambush');
    await title(first).fill('Half done');
    await first.context().close();
    await titleIs(await visit(), 'Half done');
  });

  test('Ctrl+Z takes back “Start again” and each edit, even after a reload, and never a step', async () => {
    const { page, withCampaign } = await openLab([ADA]);
    const gm = gmAt(page);
    const original = await title(page).inputValue();
    await title(page).fill('');
    await title(page).pressSequentially('Mine');
    await gm.press('Start again');
    await titleIs(page, original);
    await page.keyboard.press('Control+z');
    await titleIs(page, 'Mine');
    await gm.press('Start again');
    await page.reload();
    await gm.press('Bring my edits back');
    await titleIs(page, 'Mine');
    for (let times = 0; times < 3; times++) await page.keyboard.press('Control+z');
    await titleIs(page, original);
    await page.keyboard.press('Control+Shift+z');
    await titleIs(page, 'Mine');
    await gm.pick('Text', page);
    await write(page, 'title: Typed');
    for (let times = 0; times < 3; times++) await page.keyboard.press('Control+z');
    await shows(editor(page), 'title: Mine');
    expect(withCampaign((campaign) => campaign.log().length)).toBe(1);
  });

  test('what another device saved is not erased unasked, and a lost answer saves once', async () => {
    const table = await startTable({ steps: [ADA, AMBUSH] });
    const open = () => openPage(`${table.address}&screen=lab`);
    const [one, other] = [await open(), await open()];
    for (const [page, text] of [
      [one, 'Mine'],
      [other, 'Theirs'],
    ]) {
      await labAt(page).startFrom('Ambush');
      await title(page).fill(text);
    }
    await labAt(other).saveAs('Ambush');
    const gm = gmAt(one);
    await shows(gm.main, 'The saved one has changed since');
    await gm.press('Save in the campaign');
    await shows(gm.dialog, 'has changed in the campaign since');
    expect(await gm.button('Confirm').isDisabled()).toBe(true);
    await gm.tick('Replace the saved one');
    await one.route('**/steps?*', (route) => route.fetch().then(() => route.abort()));
    await gm.confirm();
    await shows(gm.main, 'Saved in the campaign.');
    await titleIs(other, 'Mine');
    expect(table.withCampaign((campaign) => campaign.log().length)).toBe(4);
  });

  test('edits that Ctrl+Z brings back still know that another device has saved since', async () => {
    const { page, startFrom, withCampaign } = await openLab([ADA, AMBUSH]);
    const gm = gmAt(page);
    await startFrom('Ambush');
    await title(page).fill('Mine');
    withCampaign((campaign) =>
      campaign.submit({ ...AMBUSH, text: BLOW.replace(/^title: .*/m, 'title: Theirs') }),
    );
    await shows(gm.main, 'The saved one has changed since');
    await gm.press('Start again');
    await titleIs(page, 'Theirs');
    await page.keyboard.press('Control+z');
    await titleIs(page, 'Mine');
    await gm.press('Save in the campaign');
    await shows(gm.dialog, 'has changed in the campaign since');
  });

  test('after a save, Ctrl+Z still takes back edits and not steps', async () => {
    const lab = await openLab([ADA]);
    const original = await title(lab.page).inputValue();
    await title(lab.page).fill('Mine');
    await lab.saveAs('Ambush');
    await lab.page.keyboard.press('Control+z');
    await titleIs(lab.page, original);
    await shows(gmAt(lab.page).main, 'Your changes are only in this browser');
    expect(await lab.page.getByText('has changed since').count()).toBe(0);
    expect(Object.keys(held(lab))).toEqual(['Ambush']);
  });

  test('a rename whose answer is lost finishes after a reload', async () => {
    const lab = await openLab([ADA, AMBUSH]);
    const { page } = lab;
    const gm = gmAt(page);
    await lab.startFrom('Ambush');
    await title(page).fill('Mine');
    await gm.press('Rename “Ambush”');
    await gm.fill('Name', 'Ford');
    await page.route(LOOKUPS, (route) => route.abort());
    await loseNextAnswer(page);
    await gm.press('Confirm', gm.dialog);
    await expect.poll(() => Object.keys(held(lab))).toEqual(['Ford']);
    await page.reload();
    await page.unroute(LOOKUPS);
    await page.getByRole('radio', { name: 'Ford', checked: true }).waitFor();
    await titleIs(page, 'Mine');
  });

  test('it says so when another device removes the open question', async () => {
    const { page, startFrom, withCampaign } = await openLab([ADA, AMBUSH]);
    await startFrom('Ambush');
    withCampaign((campaign) => campaign.submit({ do: 'remove-question', question: 'Ambush' }));
    await shows(gmAt(page).main, '“Ambush” has been renamed or removed');
  });

  test('the text and the form follow each other, and an error has its line', async () => {
    const { page, answer, openFile } = await openLab([ADA]);
    const gm = gmAt(page);
    const errors = page.getByRole('region', { name: 'Errors' });
    await openFile('blow.yaml', `# Mine\n${BLOW}`);
    await gm.dialog.waitFor({ state: 'detached' });
    await title(page).fill('From the form');
    await gm.pick('Text', page);
    await shows(editor(page), '# Mine', 'title: From the form');

    const head = 'title: Typed\ncharacters: [{ name: Bo }]\n';
    await write(page, `${head}ask:\n  - { who: Nobody, field: dead }\n`);
    await shows(errors, 'Line 4', 'Nobody');
    await write(page, `${head}ask: [\nsteps: }`);
    await shows(errors, /Line [34]/);
    await shows(answer, 'The text has an error');
    await gm.accessible();
    await gm.pick('Form', page);
    await gm.press('Show the text');
    await write(page, `${head}ask: [{ who: Bo, field: dead }]`);
    await shows(answer, 'Typed');
    await gm.pick('Form', page);
    await titleIs(page, 'Typed');
  });

  test('a question of the wrong shape is kept, and the form makes way for its text', async () => {
    const { page, openFile } = await openLab([ADA]);
    const gm = gmAt(page);
    for (const text of [
      'characters: [null]\nask: 5',
      'characters: [{ name: Bo }]\nsteps: [null, 3]\nask: [7]',
      'a,b\n1,2',
    ]) {
      await openFile('odd.yaml', text);
      await gm.dialog.waitFor({ state: 'detached' });
      await gm.pick('Form', page);
      await gm.press('Show the text');
      await shows(page.getByRole('region', { name: 'Errors' }), 'Line');
    }
    await gm.press('Discard this question');
    await gm.press('Discard', gm.dialog);
    await expect
      .poll(() => page.getByRole('group', { name: 'Not saved' }).getByRole('radio').count())
      .toBe(2);
  });

  test('every example opens and is answered', async () => {
    const { page, answer, openFile } = await openLab([ADA]);
    for (const name of readdirSync(`${ROOT}/examples/questions`)) {
      const titled = `title: ${name}\n${example(name).replace(/^title: .*\n/m, '')}`;
      await openFile(name, `# Answer it with: scarbook odds ${name} --simulate 100\n${titled}`);
      await answer.getByRole('heading', { name, exact: true }).waitFor();
      await titleIs(page, name);
    }
  }, 120_000);

  test('a file opens as Windows saves it, and as the lab does', async () => {
    const { page, saved, openFile } = await openLab([ADA, { do: 'settings', wounds: { rounding: 'up' } }]);
    const gm = gmAt(page);
    const text = BLOW.replace(/^title: .*/m, 'title: Perché è così').replaceAll('\n', '\r\n');
    for (const bytes of [Buffer.from(`\ufeff${text}`, 'utf16le'), Buffer.from(text, 'latin1')]) {
      await title(page).fill('Other');
      await openFile('blow.txt', bytes);
      await titleIs(page, 'Perché è così');
    }
    await page.getByRole('combobox', { name: 'Method' }).selectOption('1000');
    const file = await saved('YAML');
    expect(file).toContain('rounding: up');
    await openFile('mine.yaml', file);
    await gm.dialog.waitFor({ state: 'detached' });
    expect(await saved('YAML')).toBe(file);
    await openFile('empty.yaml', '');
    await shows(gm.dialog, 'That file is empty');
  });

  test('in Italian on a phone', async () => {
    const lab = await openLab([ADA, AMBUSH], { viewport: PHONE, locale: 'it' });
    const gm = gmAt(lab.page);
    await lab.page.getByRole('combobox', { name: 'Parti da' }).selectOption('Ambush');
    await gm.pick('La domanda', lab.page);
    await gm.pick('Testo', lab.page);
    await write(lab.page, 'title: [');
    await shows(gm.main, 'Riga 1', 'solo in questo browser');
    await gm.accessible();
    await gm.press('Salva nella campagna');
    await gm.press('Conferma');
    await shows(gm.main, 'Salvata nella campagna');
    expect(held(lab)).toEqual({ Ambush: { text: 'title: [' } });
  });
});
