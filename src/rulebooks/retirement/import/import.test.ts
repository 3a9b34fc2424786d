import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lucky, read as readWhole, refusalOf } from '../../../../test/exchange/reading.ts';
import { scratchCli } from '../../../../test/support/cli.ts';
import { applyImport, newCampaign, readImport } from '../../../index.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const [FUNNEL, ACTOR] = ['funnel.txt', 'actor.json'].map(fixture);
/** Without the sheets that other rulebooks take from the same files. */
const read = (text) => readWhole(text).map(({ name, npc, retirement }) => ({ name, npc, retirement }));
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
    ['Trauma without Luck', 'name,luck,trauma score\nOdo,,3', '2: Character 1 (Odo) has no Luck'],
  ])('an import invents no value for %s', (_, text, refusal) => {
    expect(refusalOf(text)).toContain(refusal);
  });
});

describe('an import', () => {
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

  test('is limited', () => {
    for (const text of [peasant('Cook').repeat(1001), JSON.stringify(Array(1001).fill({ luckScore: 9 }))])
      expect(refusalOf(text)).toContain('limited to 1000 characters');
  });

  test('of a script with a line for Luck is not taken for a generator’s text', () => {
    expect(read('characters:\n  - name: Odo\n    retirement:\n      luck: 9')).toEqual([lucky('Odo', 9)]);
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

describe('a generator’s page saved as HTML', () => {
  const page = (body) =>
    `<!DOCTYPE html>\n<html><head><title>Luck: 3</title></head><body><script>\nLuck: 1\n</script>${body}</body></html>`;
  const marked = FUNNEL.replace('Zoë', 'Zo&euml;').replace(/^(\w+:) /gm, '<b>$1</b>&nbsp;');
  test.each([
    ['line breaks', marked.replaceAll('\n', '<br />')],
    ['paragraphs', marked.replace(/^.+$/gm, '<p>\n  $&</p>')],
    ['preformatted text', `<pre>${FUNNEL}</pre>`],
  ])('is read with its %s', (_, body) => {
    expect(read(page(body))).toEqual([lucky('Blacksmith', 4), lucky('Blacksmith 2', 16), lucky('Zoë', 11)]);
  });

  test('is refused by the character, since its lines are not the file’s', () => {
    expect(refusalOf(page(`<pre>${FUNNEL.replace('Luck: 16', 'Luck: 99')}</pre>`))).toMatch(
      /^undefined: Character 2/,
    );
  });
});

describe('Foundry’s actors', () => {
  const actor = (name, luck) => ({
    name: `${name}.json`,
    text: ACTOR.replace('Renée the Unlucky', name).replace('"value": 6', `"value": ${luck}`),
  });

  test.each([
    [0, -4],
    [1, -4],
    [2, undefined],
    [19, undefined],
    [20, 4],
    [21, 4],
    [22, 5],
    [23, 5],
    [24, 6],
  ])('with Luck %i keep the modifier that Foundry shows', (luck, luckModifier) => {
    expect(read([actor('Bo', luck)])[0].retirement).toEqual({ luck, luckModifier });
  });

  test('in several files are one import, with one undo', () => {
    const campaign = newCampaign();
    const found = readImport([actor('Ada', 5), actor('Bo', 0), actor('Ada', 7)], campaign);
    expect(found.preview).toMatchObject({
      title: '3 characters from Foundry VTT',
      lines: ['Ada: Luck 5', 'Bo: Luck 0, Luck modifier −4', 'Ada 2: Luck 7'],
    });
    applyImport(found, campaign);
    expect(campaign.log()).toHaveLength(1);
    expect(campaign.undo().state.characters).toEqual([]);
  });
});

test('a copy of this rulebook imports into its own sheet', async () => {
  const cli = scratchCli();
  await cli.ok('new-rulebook mine --from retirement');
  const files = [
    cli.write('actor.json', ACTOR),
    cli.write('a.txt', peasant('Cook')),
    cli.write('a.csv', 'name,Fortuna\nBo,12 (+2)'),
  ];
  expect((await cli.json(['import', ...files, '--rulebook', 'mine'])).characters).toEqual([
    { name: 'Renée the Unlucky', mine: { luck: 6 } },
    { name: 'Cook', mine: { luck: 10 } },
    { name: 'Bo', mine: { luck: 12, luckModifier: 2 } },
  ]);
  expect((await cli.run('import - --rulebook mine', { input: peasant('Cook', '') })).err).toContain(
    '(Cook) has no Luck',
  );
});
