import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { applyImport, readImport } from '../../src/exchange/index.ts';
import { newCampaign, runScript, scriptOf } from '../../src/index.ts';
import { lucky, read, refusalOf } from './reading.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/import/${name}`, import.meta.url), 'utf8');
const [FUNNEL, ACTOR, PARTY] = ['funnel.txt', 'actor.json', 'party.csv'].map(fixture);
const peasant = (occupation, luck = 10) => `0-level Occupation: ${occupation}\nLuck: ${luck}\n`;

describe('what is easy to misread', () => {
  test('twins do not get mixed up', () => {
    const campaign = newCampaign();
    applyImport(readImport(FUNNEL, campaign), campaign);
    campaign.submit({ do: 'saved', who: 'Blacksmith', scar: 'a burnt hand' });
    campaign.submit({ do: 'rename', who: 'Blacksmith 2', name: 'Hilde' });

    const [first, second] = ['Blacksmith', 'Hilde'].map((name) => campaign.character(name));
    expect(first.sheets.retirement).toMatchObject({ luck: 4, trauma: 1, scars: ['a burnt hand'] });
    expect(second.sheets.retirement).toMatchObject({ luck: 16, trauma: 0, scars: [] });
    const history = ({ id }) => campaign.log({ who: id }).map(({ steps }) => steps[0].do);
    expect([history(first), history(second)]).toEqual([
      ['add', 'saved'],
      ['add', 'rename'],
    ]);
  });

  test.each([
    ['no Luck line', FUNNEL.replace('Luck: 16 (+2)', ''), '18: Character 2 (Blacksmith) has no Luck'],
    ['an empty Luck line', FUNNEL.replace('Luck: 11 (0)', 'Luck:'), '29: Character 3 (Zoë) has no Luck'],
    [
      'a modifier alone',
      FUNNEL.replace('Luck: 11 (0)', 'Luck: (+1)'),
      'Character 3 (Zoë): “Luck” must be a number',
    ],
    [
      'an empty luckScore',
      fixture('funnel.json').replace('"18"', '""'),
      'Character 2 (Bell ringer) has no Luck',
    ],
    [
      'a null Luck in Foundry',
      ACTOR.replace('"value": 6', '"value": null'),
      '(Renée the Unlucky) has no Luck',
    ],
    ['three traits of four', PARTY.replace('12,13,14', '12,,14'), '5: Character 4 (Wren) has no SPI'],
    ['Trauma without Luck', 'name,luck,trauma score\nOdo,,3', '2: Character 1 (Odo) has no Luck'],
  ])('an import invents no value for %s', (_, text, refusal) => {
    expect(refusalOf(text)).toContain(refusal);
  });
});

describe('an import', () => {
  test('is one entry with one undo, and reading it changes nothing', () => {
    const campaign = newCampaign();
    const found = readImport(PARTY, campaign);
    expect(campaign.log()).toEqual([]);
    applyImport(found, campaign);
    expect([campaign.log().length, campaign.state.characters.length]).toEqual([1, 4]);
    expect(campaign.undo().state.characters).toEqual([]);
  });

  test('gives characters as a script writes them, and reads that form too', () => {
    const [imported, scripted] = [newCampaign(), newCampaign()];
    const found = readImport(PARTY, imported);
    applyImport(found, imported);
    runScript(scriptOf(found.script), scripted);
    expect(scripted.state).toEqual(imported.state);
    expect(read(JSON.stringify(found.script))).toEqual(found.script.characters);
  });

  test('keeps names distinct, serving given names first, and says which it changed', () => {
    const campaign = newCampaign();
    campaign.submit({ do: 'add', name: 'ZOË' });
    const text = `${FUNNEL}\nName: Blacksmith 2\n${peasant('Cook')}\n${peasant('')}`;
    const { script, preview } = readImport(text, campaign);
    expect(script.characters.map(({ name }) => name)).toEqual([
      'Blacksmith',
      'Blacksmith 3',
      'Zoë 2',
      'Blacksmith 2',
      'Nameless',
    ]);
    expect(preview.notes).toEqual(['The name Zoë is taken, so this one is Zoë 2.']);
    expect(new Set(read(peasant('x'.repeat(90)).repeat(12)).map(({ name }) => name)).size).toBe(12);
  });

  test('is previewed in the reader’s language', () => {
    expect(readImport(ACTOR, newCampaign(), 'it').preview).toEqual({
      title: 'Un personaggio da Foundry VTT',
      lines: ['Renée the Unlucky: Fortuna 6'],
      notes: [],
    });
  });

  test.each([
    ['', 'nothing here to import'],
    ['Dear diary', 'nothing that scarbook can import'],
    ['{"recipes": []}', 'nothing that scarbook can import'],
    ['{\n"name": "Odo",\n}', '3: This starts as JSON'],
    ['// exported\n{}', 'This starts as JSON'],
    ['<div>'.repeat(900_000), '2000 tags inside one another'],
    ['steps:\n  - do: end-day', 'scarbook run'],
    [peasant('Cook').repeat(1001), 'limited to 1000 characters'],
    [' '.repeat(5_000_001), 'limit of 5 MB'],
  ])('refuses what it cannot take (%#)', (text, refusal) => {
    expect(refusalOf(text)).toContain(refusal);
  });
});

describe('Purple Sorcerer', () => {
  test.each([
    ['as generated', FUNNEL],
    ['from Windows', `\ufeff${FUNNEL.replaceAll('\n', '\r\n')}`],
    ['from a web page', FUNNEL.replaceAll(' ', '\u00a0').replaceAll('(-', '(−').replaceAll('\n', ' \n\n')],
    ['without blank lines', FUNNEL.replace(/\n+/g, '\n')],
    ['quoted in an e-mail', FUNNEL.replace(/^/gm, '> ')],
    ['from a chat', `\`\`\`text\n${FUNNEL}\`\`\``],
    ['pasted end to end', FUNNEL.replace('Common\n\n', 'Common')],
    ['with the name above', FUNNEL.replace(/(Lawful.*)\n(Name.*)/, '$2\n$1')],
    ['with the name last', FUNNEL.replace(/(Name.*\n)(.*)/s, '$2$1')],
  ])('text %s', (_, text) => {
    expect(read(text)).toEqual([lucky('Blacksmith', 4), lucky('Blacksmith 2', 16), lucky('Zoë', 11)]);
  });

  test('a name that closes a character is theirs, not the next one’s', () => {
    expect(read(`${peasant('Cook', 5)}Name: Odo\n\n${peasant('Tanner')}`)).toEqual([
      lucky('Odo', 5),
      lucky('Tanner', 10),
    ]);
  });

  test('a character who lost their first line is not merged into another', () => {
    expect(refusalOf(FUNNEL.replace('Lawful Cleric (2nd level)', ''))).toContain('second “Strength” line');
    expect(refusalOf('Luck: 12 (0)')).toContain('1: This “Luck” line belongs to nobody');
  });

  test('a modifier is kept only if it departs from the table', () => {
    expect(read(peasant('Cook', '12 (+2)'))[0].retirement).toEqual({ luck: 12, luckModifier: 2 });
  });

  test('JSON, as a list or as one character', () => {
    const text = fixture('funnel.json');
    expect(read(text)).toEqual([lucky('Eel catcher', 7), lucky('Bell ringer', 18)]);
    expect(read(JSON.stringify(JSON.parse(text).characters[1]))).toEqual([lucky('Bell ringer', 18)]);
  });
});

describe('Foundry', () => {
  test.each([
    ['current Luck', ACTOR, 6],
    ['Luck as text', ACTOR.replace('"value": 6', '"value": "6"'), 6],
    ['an actor from before version 10', ACTOR.replace('"system"', '"data"'), 6],
  ])('gives %s', (_, text, luck) => {
    expect(read(text)).toEqual([lucky('Renée the Unlucky', luck)]);
  });

  test('an NPC stays one, and an item is refused', () => {
    expect(read(ACTOR.replace('Player', 'NPC'))[0].npc).toBe(true);
    expect(refusalOf(ACTOR.replace('Player', 'weapon'))).toContain('is a Foundry “weapon”');
  });
});
