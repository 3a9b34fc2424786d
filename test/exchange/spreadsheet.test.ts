import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  applyImport,
  builtIn,
  decodeFile,
  defineRulebook,
  exportCampaign,
  newCampaign,
  readImport,
  Undecided,
  value,
  whole,
  z,
} from '../../src/index.ts';
import { spreadsheetOf } from '../../src/lab/show/spreadsheet.ts';
import { lucky, read, refusalOf } from './reading.ts';

const PARTY = readFileSync(new URL('../fixtures/import/party.csv', import.meta.url), 'utf8');
const willed = (name, luck, will) => ({ ...lucky(name, luck), trauma: { will } });
const npc = (character) => ({ ...character, npc: true });
const notesOn = (text) => readImport(text, newCampaign()).preview.notes;

describe('a spreadsheet', () => {
  const apart = (separator) => PARTY.replace(/,(?! )/g, separator);
  test.each([
    ['as it is', PARTY],
    ['with semicolons', `sep=;\n${apart(';')}`],
    ['pasted with tabs', apart('\t').replaceAll('"', '')],
    ['with spaces between its cells', apart(' , ').replace(/^"/m, ' "')],
    ['under a title', `The party, by name, in March\n\n${apart(';')}`],
    ['with empty rows and mixed line ends', PARTY.replace('\n', '\r\n,,,,,,\r\n\r\n')],
    ['with Italian headers', PARTY.replace('name,luck,will', 'Nome, FORTUNA ,Volontà')],
    ['with a total', `${PARTY}Total,21,2,21,20,22,21`],
    ['with a mean', `${PARTY}Media del gruppo,"10,5",1,"10,5",10,11,"10,5"`],
    ['with its header repeated', PARTY.replace('Wren', `${PARTY.split('\n')[0]}\nWren`)],
    ['with numbers formatted', PARTY.replace('12,3,10', '1.2E+01,+3,10.000').replace('9,,', '9,-,')],
    ['in another order', PARTY.replace(/^(.+),(.*)$/gm, '$2,$1')],
    [
      'saved as a page',
      `<table>${apart('<td>')
        .replaceAll('"', '')
        .replace(/^(?=.)/gm, '<tr>\n  <td>')}</table>`,
    ],
  ])('%s gives each character the sheets that their cells fill', (_, text) => {
    expect(read(text)).toEqual([
      { ...willed('Mara', 12, 3), wounds: { PHY: 10, MEN: 8, SPI: 9, AST: 7 } },
      lucky('Odo, the Bold', 9),
      { name: 'Niccolò', trauma: { will: -1 } },
      { name: 'Wren', wounds: { PHY: 11, MEN: 12, SPI: 13, AST: 14 } },
    ]);
  });

  test('as an Italian Excel saves it', async () => {
    const saved =
      'Gruppo del martedì;;;\r\nNome;Fortuna;Volontà;PNG\r\nNiccolò;12;3;FALSO\r\nBrigante;8;1;VERO\r\n;;;FALSO\r\nMedia;10;2;\r\n';
    const text = await decodeFile(Buffer.from(saved, 'latin1'));
    expect(read(text)).toEqual([willed('Niccolò', 12, 3), npc(willed('Brigante', 8, 1))]);
    expect(notesOn(text)).toEqual(['Rows that are not read: Media.']);
  });

  test('as pasted cells, with a nickname, a modifier and a dash', () => {
    expect(read('name\tluck\twill\n"Lucky" Pete\t14 (+1)\t–1\nOdo "Red"\t12 (–1)\t0\n')).toEqual([
      willed('"Lucky" Pete', 14, -1),
      { name: 'Odo "Red"', retirement: { luck: 12, luckModifier: -1 }, trauma: { will: 0 } },
    ]);
  });

  test('whose notes quote a generator is still a spreadsheet', () => {
    const text = 'name,luck,notes\nBo,7,0-level Occupation: Smith\nAda,9,"0-level Occupation: Cook\nLuck: 3"';
    expect(read(text)).toEqual([lucky('Bo', 7), lucky('Ada', 9)]);
  });

  test.each([
    ['Name,Ada,Bo\nLuck,12,9\nWill,3,1', ['Ada', 'Bo']],
    ['Tuesday\n\nNome;Ada;Will\nFortuna;12;9\nForza;3;4\nVolontà;3;1', ['Ada', 'Will']],
    ['name,luck,will\nWill,12,3\nFortuna,9,1', ['Will', 'Fortuna']],
  ])('is read the right way up: %j', (text, [first, second]) => {
    expect(read(text)).toEqual([willed(first, 12, 3), willed(second, 9, 1)]);
  });

  test.each([
    ['name,luck\nOdo,9,2', '2: This row has more cells'],
    ['name,luck\n"Odo,9\nMara,12', '2: A quotation mark'],
    ['luck,will\n9,2', '1: No column holds the characters’ names'],
    ['name;luck\nOdo;9,5', '2: Character 1 (Odo): “Luck” must be a whole number'],
    ['name,luck,npc\nOdo,9,maybe', '2: The sheet says neither yes nor no: is “Odo”'],
    ['name,PHY,MEN,SPI,AST\nOdo,9,0,9,9', '2: Character 1 (Odo): MEN: “Score” must be at least 1'],
    ['name;will;trauma points\nOdo;9;1.000', '2: Character 1 (Odo): the mark in “1.000”'],
    [`name,luck\n${'Odo,9\n'.repeat(1001)}`, 'limited to 1000 characters'],
    [`name,luck${',x'.repeat(200)}\nOdo,9`, 'limited to 200 headers'],
  ])('is refused with the cause (%#)', (text, refusal) => {
    expect(refusalOf(text)).toContain(refusal);
  });
});

describe('a column', () => {
  test.each([
    ['name,Fortuna attuale\nBo,7', { retirement: { luck: 7 } }],
    ['name,Luck (current),Luck (max)\nBo,7,12', { retirement: { luck: 7 } }],
    ['name,luck,Trauma\nBo,7,2', { retirement: { luck: 7, trauma: 2 } }],
    ['name,bWILL,Trauma\nBo,1,2', { trauma: { will: 1, points: 2 } }],
    [
      'Player,Character,LuckScore,Luck Bonus,Skill\nAnn,Bo,7,2,4',
      { retirement: { luck: 7, luckModifier: 2 } },
    ],
    [
      'name,PHY,MEN,SPI,AST,PHY defense,Difesa MEN\nBo,9,9,9,9,2,3',
      { wounds: { PHY: { score: 9, defence: 2 }, MEN: { score: 9, defence: 3 }, SPI: 9, AST: 9 } },
    ],
    ['Occupation,Strength,Luck\nBo,12,7', { retirement: { luck: 7 } }],
  ])('is known by its words: %j', (text, sheets) => {
    expect(read(text)).toEqual([{ name: 'Bo', ...sheets }]);
  });

  test.each([
    'Name,Occupation,Luck,Fort,Ref,Will\nBo,Smith,7,0,0,-1',
    'Nome;Fortuna;Tempra;Riflessi;Volontà\nBo;7;0;0;-1',
    'name,luck,Will save\nBo,7,-1',
  ])('that is DCC’s Will save makes no trauma sheet, unless the GM says so: %j', (text) => {
    expect(read(text)).toEqual([lucky('Bo', 7)]);
    expect(notesOn(text).at(-1)).toContain('is taken for DCC’s Will save');
    const header = text.split('\n')[0].split(/[,;]/).at(-1);
    expect(read(text, { columns: { [header]: 'will' } })).toEqual([willed('Bo', 7, -1)]);
  });

  test.each([
    [
      'name,Starting Luck\nBo,7',
      'Is the column “Starting Luck” our “Retirement › Luck”',
      { 'starting luck': 'fortuna' },
    ],
    ['name,Lcuk\nBo,7', 'Is the column “Lcuk” our “Retirement › Luck”', { Lcuk: 'luck' }],
    ['name,luck,Luck\nBo,9,7', 'Should column 3 be read in its place?', { 3: 'luck' }],
    ['name,luck,Ref,Will\nBo,7,0,1', 'or DCC’s Will save', { Will: 'skip' }],
    [
      'Eroe;Sorte\nBo;7',
      'Does the column “Eroe”, with “Bo”, hold the names?',
      { Eroe: 'nome', Sorte: 'luck' },
    ],
    [',Bo\nLuck,7', 'Does column 1, with “Bo”', { 1: 'name' }],
    [
      'name,luck,will,Trauma\nBo,7,,2',
      '“Retirement › Trauma score” or “Trauma › Trauma points”',
      { Trauma: 'skip' },
    ],
  ])('in doubt stops the import until the GM says what it is: %j', (text, doubt, columns) => {
    expect(() => read(text)).toThrow(Undecided);
    expect(refusalOf(text)).toContain(doubt);
    expect(read(text, { columns })).toEqual([lucky('Bo', 7)]);
  });

  test('of numbers is asked about while a sheet lacks a score', () => {
    const text = 'name,FIS,MEN,SPI,AST,notes,gold\nBo,10,8,9,7,lame,3';
    expect(refusalOf(text)).toBe(
      '1: A sheet needs “Wounds › PHY”, and no column has that header. Is it the column “FIS”?',
    );
    expect(read(text, { columns: { FIS: 'PHY' } })).toMatchObject([{ wounds: { PHY: 10 } }]);
  });

  test('that is not read is named, and so is an answer that fits nothing', () => {
    const text = 'name,class,luck\nOdo,thief,9';
    expect(notesOn(text)).toEqual(['Columns that are not read: class.']);
    expect(refusalOf(text, { columns: { clas: 'skip' } })).toContain('Did you mean “class”?');
    expect(refusalOf(text, { columns: { class: 'lock' } })).toContain('Did you mean “luck”?');
    expect(refusalOf(text, { columns: { class: 'luck', luck: 'luck' } })).toContain('cannot both be “Luck”');
  });
});

describe('an NPC stays secret', () => {
  test.each([
    'name,luck,NPC?\nMara,12,no\nAbbot,9,yes',
    'name,luck,npc\nMara,12,\nAbbot,9,x',
    'name,luck,Is an NPC\nMara,12,0\nAbbot,9,1',
    'name,luck,PC/NPC\nMara,12,PC\nAbbot,9,NPC',
    'name,luck,Player character\nMara,12,x\nAbbot,9,',
    'name,luck,occupation,notes\nMara,12,smith,owes an NPC money\nAbbot,9,NPC,',
    'name,luck\nMara,12\n,\nNPCs,\nAbbot,9',
    'name,luck,npc\nMara,12,FALSE\nNon-player characters,,FALSE\nAbbot,9,FALSE',
    'no.,name,luck\nThe party\n1,Mara,12\nHidden NPCs\n2,Abbot,9',
    'name,luck\nMara,12\nNPC name,luck\nAbbot,9',
    'NPCs\nname,luck,npc\nMara,12,no\nAbbot,9,',
  ])('in %j', (text) => {
    expect(read(text)).toEqual([lucky('Mara', 12), npc(lucky('Abbot', 9))]);
  });

  test.each([
    ['name,luck,Hidden\nMara,12,\nAbbot,9,x', { columns: { Hidden: 'npc' } }],
    ['name,luck,PC\nMara,12,yes\nAbbot,9,no', { columns: { PC: 'player character' } }],
    ['name,luck\nMara,12\nIn the crypt,\nAbbot,9', { rows: { 'In the crypt': 'npcs' } }],
    ['nome;fortuna;Tipo\nMara;12;PG\nAbbot;9;PNG', { columns: { Tipo: 'npc' } }],
    ['name,luck,Kind\nMara,12,PC\nAbbot,9,boss', { columns: { Kind: 'npc' }, rows: { Abbot: 'npc' } }],
    ['name,luck,Player\nMara,12,Ann\nAbbot,9,GM', { columns: { Player: 'npc' }, rows: { '*': 'character' } }],
    ['name,luck,npc,Type\nMara,12,,\nAbbot,9,,NPC', { columns: { Type: 'npc' } }],
    ['name,luck,npc\nMara,12,\nAbbot,9,boss', { rows: { Abbot: 'npc' } }],
    ['Heroes and NPCs\nname,luck\nMara,12\nAbbot,9', { rows: { '*': 'skip', Abbot: 'npc' } }],
  ])('since the GM is asked about %j', (text, answers) => {
    expect(() => read(text)).toThrow(Undecided);
    expect(read(text, answers)).toEqual([lucky('Mara', 12), npc(lucky('Abbot', 9))]);
  });

  test('in a list whose names stand under “NPC”', () => {
    expect(read('NPC,luck\nAbbot,9', { columns: { NPC: 'name' } })).toEqual([npc(lucky('Abbot', 9))]);
  });
});

describe('a player character is not taken for an NPC', () => {
  test.each([
    ['name,luck,player\nMara,12,Anna\nIvo,9,PG', 'player'],
    ['name,luck,npc,role\nMara,12,FALSE,GM\nIvo,9,FALSE,healer', 'role'],
    ['name,luck,portrait\nMara,12,mara.png\nIvo,9,png', 'portrait'],
  ])('for a cell of %j, whose column is asked about', (text, column) => {
    expect(refusalOf(text)).toContain(`Does the column “${column}” say who is an NPC`);
    expect(read(text, { columns: { [column]: 'skip' } })).toEqual([lucky('Mara', 12), lucky('Ivo', 9)]);
  });

  test('for the name GM, in our own export', () => {
    const campaign = newCampaign();
    campaign.submit({ do: 'add', name: 'GM', retirement: { luck: 9 } });
    expect(read(exportCampaign(campaign, 'party').text)).toEqual([lucky('GM', 9)]);
  });

  test('under a heading, if the GM names them; an answer for every row reveals nobody', () => {
    const rows = { Mara: 'character', '*': 'character' };
    expect(read('name,luck\nNPCs,\nMara,12\nAbbot,', { rows })).toEqual([
      lucky('Mara', 12),
      npc({ name: 'Abbot' }),
    ]);
  });
});

test('Will is a saving throw only beside whole headers of the others', () => {
  expect(read('name,luck,Will,Temp HP,Rulebook ref\nMara,12,3,0,p3')).toEqual([willed('Mara', 12, 3)]);
  expect(read('name,luck,Will,Fort save,Ref mod\nMara,12,3,0,1')).toEqual([lucky('Mara', 12)]);
});

describe('a row', () => {
  test('that heads a section is no character', () => {
    const text = 'name,luck,will\nMara,12,3\n,,\nNPCs,,\nBandit,8,2\nPCs,,\nIvo,9,1\n';
    expect(read(text)).toEqual([willed('Mara', 12, 3), npc(willed('Bandit', 8, 2)), willed('Ivo', 9, 1)]);
    expect(notesOn(text)[0]).toBe('Everyone under these headings is an NPC: NPCs.');
  });

  test.each([
    ['Updated in March,', '3: “Updated in March” has no scores'],
    [',12', '3: Row 3 has no name'],
    ['Luck,3', '3: “Luck” reads like a label'],
  ])('in doubt is a character only if the GM says so: %j', (row, doubt) => {
    const text = `name,luck\nMara,12\n${row}`;
    expect(refusalOf(text)).toContain(doubt);
    expect(read(text, { rows: { '*': 'skip' } })).toEqual([lucky('Mara', 12)]);
    expect(read(text, { rows: { '*': 'character' } })).toHaveLength(2);
  });

  test('named Max is in doubt only if it repeats a number from above', () => {
    expect(read('name,luck\nAda,3\nBo,5\nMax,4')).toHaveLength(3);
    expect(refusalOf('name,luck\nAda,3\nBo,5\nMax,5')).toContain('4: “Max” reads like a label');
  });

  test('named like a sum can be a character, and Mean Joe always is', () => {
    const text = 'name,luck\nMara,12\nMean Joe,12\nMedia,9';
    expect(read(text).map(({ name }) => name)).toEqual(['Mara', 'Mean Joe']);
    expect(read(text, { rows: { media: 'character' } })).toHaveLength(3);
  });
});

describe('our own export', () => {
  const omens = defineRulebook({
    name: 'omens',
    sheet: z.object({ luck: whole(0, 9), cursed: z.boolean().default(false) }),
    status: { luck: value('luck') },
    actions: {},
    messages: { 'field.cursed': { en: 'Cursed', it: 'Maledizione' } },
  });
  const rules = builtIn.with(omens);
  const wounds = { PHY: { score: 10, multiplier: 1.125, defence: 1200 }, MEN: 8, SPI: 9, AST: 7 };

  test('shares its columns with a GM’s own rulebook, which are known by their labels', () => {
    const campaign = newCampaign(rules);
    expect(read('nome;Omens luck;Maledizione\nBo;3;x', {}, campaign)).toEqual([
      { name: 'Bo', omens: { luck: 3, cursed: true } },
    ]);
    expect(() => read('name,Maledizione\nBo,x', {}, campaign)).toThrow('our “Omens › Cursed”');
  });

  test('in Italian has semicolons and decimal commas', () => {
    const campaign = newCampaign();
    campaign.submit({ do: 'add', name: 'Niccolò', npc: true, trauma: { will: -1 }, wounds });
    expect(exportCampaign(campaign, 'party', 'it').text).toBe(
      '\ufeffnome;fortuna;volontà;PHY;MEN;SPI;AST;png;PHY Moltiplicatore;PHY Difesa\r\nNiccolò;;-1;10;8;9;7;sì;1,125;1200\r\n',
    );
    expect(spreadsheetOf('it', [[-0.5, 1.5e-7, -2, '-1+1', 'a.b']])).toBe('-0,5;1,5e-7;-2;"\'-1+1";a.b\r\n');
  });

  test('imports again in either language, whatever anyone is called, with a GM’s own rulebook too', () => {
    const names = [
      'Total',
      'Media',
      'NPCs',
      'Luck',
      'Will',
      'name',
      'Party',
      '"Q" Bo',
      'a;b,c',
      'Ex (NPC)',
      '12',
      'x',
    ];
    const sheets = fc.record(
      {
        npc: fc.boolean(),
        retirement: fc.constant({ luck: 12, trauma: 2 }),
        trauma: fc.constant({ will: -1, points: 3 }),
        wounds: fc.constant(wounds),
        omens: fc.record({ luck: fc.nat(9), cursed: fc.boolean() }),
      },
      { requiredKeys: [] },
    );
    const party = fc.uniqueArray(fc.tuple(fc.constantFrom(...names), sheets), {
      minLength: 1,
      selector: ([name]) => name,
    });
    fc.assert(
      fc.property(party, fc.constantFrom('en', 'it'), (characters, language) => {
        const [from, to] = [newCampaign(rules), newCampaign(rules)];
        from.submit(characters.map(([name, rest]) => ({ do: 'add', name, ...rest })));
        const { text, notes } = exportCampaign(from, 'party', language);
        applyImport(readImport(text, to), to);
        expect([to.state, notes]).toEqual([from.state, []]);
      }),
      { seed: 5, numRuns: 150 },
    );
  });
});
