import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { builtIn } from '../../dist/built-in.js';
import { loadRules } from '../../dist/hosts/node/rulebook-files.js';
import { readRulebook } from '../../dist/script/rulebook.js';
import { inBrowser, openPage, startTable } from '../support/browser.ts';
import { ROOT } from '../support/cli.ts';
import { serveSite } from '../support/file-server.mjs';
import { launchProfile } from '../support/launch.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openSite } from '../support/site.ts';
import { gmAt, shows, WOUNDS } from '../web/gm.ts';
import { labAt, openLab } from './page.ts';

const rulebook = (name, sheet) => {
  const text = `name: ${name}\ntitle: The ${name}\nsheet:\n  points: ${sheet}\n`;
  return { do: 'rulebook', definition: readRulebook(text).definition, text };
};
const GRIT = rulebook('grit', '{ type: number, min: 0, max: 9, start: 4 }');
const OMEN = rulebook('omen', '{ type: number, min: 0, max: 9, start: 1, secret: true }');
const ADA = { do: 'add', name: 'Ada', wounds: WOUNDS };
const TEXT = `# My private comment
title: One blow
characters: [{ name: Bo, grit: {}, wounds: { PHY: 10, MEN: 10, SPI: 10, AST: 10 } }]
steps:
  - { do: note, who: Bo, notes: my private note }
  - { do: hit, who: Bo, trait: PHY, hp: 35 }
ask: [{ who: Bo, field: wounds.life }]
`;
const SENDER = [
  GRIT,
  OMEN,
  ADA,
  { do: 'settings', wounds: { failedSurvival: 'dying' } },
  { do: 'save-question', name: 'Blow', text: TEXT },
];

const carried = (link) => String(inflateSync(Buffer.from(link.split('question=')[1], 'base64url')));
const fragment = (text) => `#screen=question&question=${deflateSync(text).toString('base64url')}`;
const title = (page) => page.getByRole('textbox', { name: 'Title' });

async function staticSite() {
  const site = await serveSite();
  onTestFinished(site.stop);
  return site.address;
}

async function senderLink(site) {
  const lab = await openLab(SENDER);
  await lab.startFrom(/^Blow$/);
  return lab.copyLink({ site, secret: true });
}

/** All that the browser holds for the page's origin. */
const stored = (page) =>
  page.evaluate(async () => [
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage),
    ...(await caches.keys()),
    ...(await indexedDB.databases()).map(({ name }) => name),
    ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
    ...(await Array.fromAsync((await navigator.storage.getDirectory()).keys())),
  ]);

inBrowser('sending a question', () => {
  test('its link is answered in a fresh browser with nothing stored, and can be changed and kept', async () => {
    const link = await senderLink(await staticSite());
    expect(link).toMatch(/\/#screen=question&question=[\w-]+$/);
    expect(carried(link)).not.toMatch(/private|omen|Ada/);

    const page = await (await launchProfile(scratchFolder())).newPage();
    const [gm, { answer }] = [gmAt(page), labAt(page)];
    await page.goto(link);
    await shows(answer, 'One blow', 'leaves them: dying');
    await gm.accessible();
    expect(await stored(page)).toEqual([]);

    await title(page).fill('Changed');
    await page.reload();
    await shows(answer, 'Changed');
    await gm.press('Keep it in a campaign');
    await shows(gm.main, 'also gains, and plays, the rulebooks that it brings: grit');
    await gm.accessible();
    await gm.press('Save in the campaign');
    await shows(gm.main, 'Saved in the campaign.');
    await shows(answer, 'Changed', 'leaves them: dying');
  });

  test('a link that is opened beside a campaign leaves it alone', async () => {
    const { page, site, context, withCampaign } = await openSite({ steps: [ADA] });
    const link = site.address + new URL(await senderLink()).hash;
    const reader = await context.newPage();
    await reader.goto(site.address);
    await reader.getByRole('navigation').waitFor();
    await reader.goto(link);
    await shows(labAt(reader).answer, 'One blow');
    await page.bringToFront();
    await gmAt(page).card('Ada').waitFor();
    expect(withCampaign((campaign) => campaign.log().length)).toBe(1);
  });

  test('a pasted link never replaces a question or a rulebook of the reader’s', async () => {
    const link = await senderLink();
    const own = rulebook('grit', '{ type: number, min: 0, max: 5, start: 2 }');
    const { page, withCampaign, answer } = await openLab([
      own,
      ADA,
      { do: 'save-question', name: 'One blow', text: '# Mine' },
    ]);
    const gm = gmAt(page);
    await gm.press('Open a question');
    await gm.fill('A link that you were sent', link.slice(0, -9));
    await gm.press('Open', gm.dialog);
    await shows(gm.dialog, 'cut short');
    await gm.fill('A link that you were sent', link);
    await gm.press('Open', gm.dialog);
    await shows(gm.main, 'keeps its own version of grit', 'Another question is saved as “One blow”');
    expect(await gm.button('Save in the campaign').isDisabled()).toBe(true);
    await gm.press('Open it without saving');
    await shows(answer, 'One blow');
    expect(withCampaign((campaign) => campaign.log().length)).toBe(3);
  });

  test('a rulebook that would set aside the reader’s sheets goes only into a new campaign', async () => {
    const { page } = await openLab([{ do: 'add', name: 'Odo', dcc: { hp: 4 } }]);
    const gm = gmAt(page);
    const question = {
      title: 'Theirs',
      characters: [{ name: 'Bo', dcc: {} }],
      ask: [{ who: 'Bo', field: 'dcc.points' }],
    };
    const { text } = rulebook('dcc', '{ type: number, start: 4 }');
    await gm.press('Open a question');
    await gm.fill(
      'A link that you were sent',
      fragment(JSON.stringify({ question, uses: ['dcc'], rulebooks: [text] })),
    );
    await gm.press('Open', gm.dialog);
    await shows(gm.main, 'would take the place of a rulebook');
    expect(await gm.button('Save in the campaign').isDisabled()).toBe(true);
    await page.getByRole('combobox', { name: 'Keep it in' }).selectOption('A new campaign');
    await gm.press('Save in the campaign');
    await shows(labAt(page).answer, 'Theirs');
  });

  test('it says first which secrets it holds', async () => {
    const characters = ['Ada', 'Ghoul', 'Odo'].map((name) => ({ name, wounds: WOUNDS }));
    const text = JSON.stringify({
      characters: [...characters, { name: 'Seer', omen: {} }],
      ask: [{ who: 'Ada', field: 'conditions.cursed' }],
    });
    const { page, startFrom } = await openLab([
      OMEN,
      ADA,
      { ...ADA, name: 'Ghoul 2', npc: true },
      { do: 'add', name: 'Odo', retirement: { luck: 9, trauma: 3 } },
      { do: 'retire', who: 'Odo', die: 'd8' },
      { do: 'condition', who: 'Ada', name: 'Cursed', secret: true },
      { do: 'save-question', name: 'All', text },
    ]);
    const gm = gmAt(page);
    await startFrom(/^All$/);
    await gm.press('Copy link');
    await shows(gm.dialog, 'holds secrets');
    expect(await gm.dialog.getByRole('listitem').allInnerTexts()).toEqual([
      'The sheet of Ghoul, whom the players have not been shown',
      'The sheet of Odo, who is away',
      'The secret parts of the sheet of Seer',
      'The name “Cursed”, which is a secret in the campaign',
    ]);
    expect(await gm.dialog.getByRole('textbox').count()).toBe(0);
    await gm.press('Copy it anyway');
    await shows(gm.dialog, 'the whole text of: The omen');
  });

  test('it warns of an unhurt NPC who has been removed since they were copied', async () => {
    const { page, withCampaign } = await openLab([ADA, { ...ADA, name: 'Ghoul', npc: true }]);
    const gm = gmAt(page);
    await gm.press('Add a character');
    await gm.press('Ghoul', gm.dialog);
    withCampaign((campaign) => campaign.submit({ do: 'remove', who: 'Ghoul' }));
    await gm.press('Copy link');
    await shows(gm.dialog, 'may hold secrets');
    expect(await gm.dialog.getByRole('listitem').allInnerTexts()).toEqual([expect.stringContaining('Ghoul')]);
  });

  async function follow(page, question, rulebooks = []) {
    const gm = gmAt(page);
    const sent = JSON.stringify({ question, uses: [], rulebooks });
    await title(page).waitFor();
    await page.evaluate(
      (hash) => {
        location.hash = `${hash}&campaign=${new URLSearchParams(location.hash.slice(1)).get('campaign')}`;
      },
      fragment(sent).replace('screen=question', 'screen=keep'),
    );
    return gm;
  }

  test('the edits of a removed question do not hide a link that is saved under its name', async () => {
    const { page, startFrom } = await openLab(SENDER);
    await startFrom(/^Blow$/);
    await title(page).fill('Old edits');
    await gmAt(page).press('Remove “Blow”');
    await page.getByRole('group', { name: 'Not saved' }).waitFor();
    await (await follow(page, { title: 'Blow' })).press('Save in the campaign');
    await page.getByRole('radio', { name: 'Old edits' }).waitFor();
    expect(await title(page).inputValue()).toBe('Blow');
  });

  test('one that is too long to save opens unsaved, with its rulebook', async () => {
    const { page, withCampaign } = await openLab([ADA]);
    const question = { title: 'Long', steps: [{ do: 'note', who: 'Ada', notes: 'x'.repeat(50_000) }] };
    await (await follow(page, question, [GRIT.text])).press('Open it without saving');
    await page.getByRole('radio', { name: 'Long', exact: true, checked: true }).waitFor();
    expect(withCampaign((campaign) => campaign.log().length)).toBe(2);
  });

  test('both ends are told of a rulebook that is code', async () => {
    const rulebookFiles = [`${ROOT}/test/fixtures/tally.ts`];
    const rules = await loadRules(rulebookFiles, builtIn);
    const steps = [{ do: 'add', name: 'Odo', tally: { notches: 0 } }];
    const page = await openPage(`${(await startTable({ steps, rules, rulebookFiles })).address}&screen=lab`);
    const gm = gmAt(page);
    await gm.press('Copy link');
    // Its readings are not declared open.
    await gm.press('Copy it anyway');
    await shows(gm.dialog, 'A rulebook that is code cannot travel');
    await gm.press('Close', gm.dialog);
    const reader = await openPage(await labAt(page).copyLink({ site: await staticSite(), secret: true }));
    await shows(gmAt(reader).main, 'the link could not bring: tally');
  });

  test('a link that is cut, huge or something else says so', async () => {
    const site = await staticSite();
    const sent = { question: {}, uses: [], rulebooks: [] };
    const page = await openPage('about:blank');
    for (const [hash, message] of [
      [fragment(readFileSync(`${ROOT}/README.md`)).slice(0, -20), 'cut short'],
      [fragment(Buffer.alloc(20_000_000)), 'too large'],
      [fragment('[1]'), 'not a link to a question'],
      [fragment(JSON.stringify({ ...sent, rulebooks: ['name: 7\nsheet: 3'] })), /name|sheet/i],
      ['#screen=question', 'not a link to a question'],
    ]) {
      await page.goto('about:blank');
      await page.goto(site + hash);
      await shows(page.getByRole('alert'), message);
    }
  });
});
