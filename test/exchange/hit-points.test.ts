import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sampleCsv } from '../../src/exchange/spreadsheet/write.ts';
import { applyImport, builtIn, exportCampaign, newCampaign, readImport } from '../../src/index.ts';
import { scratchCli } from '../support/cli.ts';
import { lucky, read, refusalOf } from './reading.ts';

const FUNNEL = readFileSync(
  new URL('../../src/rulebooks/retirement/import/fixtures/funnel.txt', import.meta.url),
  'utf8',
);
const WOUNDS = { PHY: 10, MEN: 10, SPI: 10, AST: 10 };
const peasant = (rest) => `0-level Occupation: Cook\nLuck: 9 (0)\n${rest}\n`;
const actor = (hp, level = 2) =>
  JSON.stringify({
    name: 'Bo',
    type: 'Player',
    system: {
      abilities: { str: { value: 7, max: 12 }, agl: { value: 15 }, sta: { value: 8 }, lck: { value: 6 } },
      attributes: { hp, init: { die: '1d20', value: '+1' } },
      details: { level: { value: level } },
    },
  });
const dccIn = (text, campaign?) => read(text, undefined, campaign).map(({ dcc }) => dcc);
const notesOn = (text) => readImport(text, newCampaign()).preview.notes.join('\n');

function imported(text, campaign = newCampaign(), answers?) {
  applyImport(readImport(text, campaign, 'en', answers), campaign);
  return campaign;
}

describe('Purple Sorcerer', () => {
  test.each([
    ['as generated', FUNNEL],
    ['from a web page', FUNNEL.replaceAll(' ', '\u00a0').replaceAll('\n', ' \r\n\r\n')],
    ['with commas', FUNNEL.replaceAll(';', ',')],
    ['with only spaces', FUNNEL.replaceAll(';', '')],
    ['with a header above each', FUNNEL.replace(/^Agility/gm, 'Source: Rulebook | HP: normal\n$&')],
  ])('text %s gives hit points, level, abilities and initiative', (_, text) => {
    expect(dccIn(text)).toEqual([
      { hp: 2, strength: 14, agility: 9, stamina: 11 },
      { hp: 1, initiative: 2, strength: 9, agility: 16, stamina: 7 },
      { hp: 13, level: 2, strength: 11, agility: 10, stamina: 12 },
    ]);
  });

  test.each([
    ['Trade good: Mule (AC: 11; HP: 8)\nAC: 9; HP: 3\nSpeed: 30; Init: −1', { hp: 3, initiative: -1 }],
    ['HP: 3\nFamiliar\nHP: 1; Init: 4', { hp: 3, initiative: 4 }],
    ['HP: 1/4', { hp: 4, damage: 3 }],
    ['Stamina: 8 (-1)', undefined],
  ])('reads %j', (lines, sheet) => {
    expect(dccIn(peasant(lines))).toEqual([sheet]);
  });

  test('JSON is of level 0', () => {
    const json = { occTitle: 'Cook', luckScore: '9', hitPoints: '4', initiative: '-2', staminaScore: '17' };
    expect(dccIn(JSON.stringify(json))).toEqual([{ hp: 4, initiative: -2, stamina: 17 }]);
  });

  test('twenty peasants of three trades can each be named in a step', () => {
    const trades = ['Farmer', 'Wheat farmer', 'Elven artisan'];
    const text = Array.from({ length: 20 }, (_, at) => peasant('HP: 4').replace('Cook', trades[at % 3]));
    const campaign = imported(text.join(''));
    const names = campaign.state.characters.map(({ name }) => name);
    expect(names.slice(0, 4)).toEqual([...trades, 'Farmer 2']);
    for (const who of names) campaign.submit({ do: 'damage', who, points: 1 });
    expect(Object.values(campaign.status()).map(({ dcc }) => dcc.hp)).toEqual(Array(20).fill(3));
  });

  test('hit points that make no sense cost that sheet, and the preview says so', () => {
    expect(read(peasant('HP: lots'))).toEqual([lucky('Cook', 9)]);
    expect(notesOn(peasant('HP: lots').repeat(2))).toMatch(/^No “.*” sheet for Cook, Cook 2\. .*lots/);
  });
});

describe('Foundry', () => {
  test('gives the current scores, and what is missing of the maximum as damage', () => {
    expect(dccIn(actor({ value: 4, max: '13' }))).toEqual([
      { hp: 13, damage: 9, level: 2, initiative: 1, strength: 7, agility: 15, stamina: 8 },
    ]);
  });

  test.each([
    [{ value: 15, max: 13 }, 2, { life: 'up', hp: 13 }, ''],
    [{ value: 5, max: 0 }, 2, { life: 'up', hp: 5 }, ''],
    [
      { value: 0, max: 13 },
      2,
      { life: 'bleeding', hp: 0, clock: 2 },
      'Unconscious, by the file’s numbers: Bo.',
    ],
    [{ value: -3, max: 4 }, 0, { life: 'dead', hp: 0 }, 'Dead, by the file’s numbers: Bo.'],
  ])('hit points %j at level %i arrive as %j', (hp, level, status, note) => {
    expect(imported(actor(hp, level)).status().Bo.dcc).toMatchObject(status);
    expect(notesOn(actor(hp, level))).toBe(note);
  });

  test('an actor that nobody gave hit points has none', () => {
    expect(read(actor({ value: 0, max: 0 }))).toEqual([lucky('Bo', 6)]);
  });
});

describe('a spreadsheet', () => {
  const BO = { hp: 9, level: 2, initiative: -1, strength: 14, agility: 8, stamina: 11 };
  test.each([
    'Name,Luck,HP,Level,Init,Str,Agi,Sta\nBo,7,9,2,-1,14,8,11',
    'Name,Max HP,Lvl,Initiative,Strength,Agility,Stamina\nBo,9.00,2nd,d20−1,14 (+1),8 (-1),11/12',
    'Nome;PF;Livello;Iniziativa;Forza;Agilità;Costituzione\nBo;9;2°;-1;14;8;11',
    'Name,Bo\nHP,9\nLevel,2\nInit,-1\nStr,14\nAgl,8\nSta,11',
    'name,HD,Current HP,HP max,level,init,str,Str mod,agi,sta,Damage\nBo,2d8,3,9,2,-1,14,+1,8,11,1d6',
  ])('%j', (text) => {
    expect(dccIn(text)).toEqual([BO]);
  });

  test('has monsters whose hit dice are rolled for each, as does a script', () => {
    for (const text of [
      `name,hit dice,npc\n${'Goblin,2d8,x\n'.repeat(30)}`,
      'characters:\n  - { name: Goblin, npc: true, count: 30, dcc: { hp: 2d8 } }',
    ]) {
      expect(readImport(text, newCampaign()).preview.lines[29]).toMatch(/^Goblin 30 \(NPC\): .*2d8/);
      const points = Object.values(imported(text).status()).map(({ dcc }) => dcc.hp);
      expect(points.every((hp) => hp >= 2 && hp <= 16)).toBe(true);
      expect(new Set(points).size).toBeGreaterThan(1);
    }
  });

  test('reads hit points that are left, and no modifier as a score', () => {
    expect(dccIn('name,hp,sta\nAda,3/8,+1\nBo,9 (2d8),0')).toEqual([{ hp: 8, damage: 5 }, { hp: 9 }]);
  });

  test('takes no modifier for a score though it lacks its plus sign, and says so', () => {
    const text = 'name,hp,STR,AGI,STA\nBo,4,-1,0,1\nAda,4,3,9,2';
    expect(dccIn(text)).toEqual([{ hp: 4 }, { hp: 4, strength: 3, agility: 9 }]);
    expect(notesOn(text)).toMatch(/^Stamina is left unknown .*: Bo \(1\), Ada \(2\)\.$/m);
  });

  test.each([
    ['a level and no hit points', 'name,luck,level,Str,Init\nBo,7,3,12,1', lucky('Bo', 7)],
    ['headers that only resemble ours', 'name,luck,HP lost,Starting level\nBo,7,3,1', lucky('Bo', 7)],
    ['an empty cell for hit points', 'name,luck,hp,level\nBo,7,,3', lucky('Bo', 7)],
    ['only a level filled in', 'name,hp,level\nBo,,3', { name: 'Bo' }],
    ['nothing filled in', 'name,hp\nBo,', { name: 'Bo' }],
    ['words for hit points', 'name,luck,hp\nBo,7,fine', lucky('Bo', 7)],
    ['someone called like a column', 'name,luck\nAgi,7', lucky('Agi', 7)],
    ['DCC’s saves', 'Name,Occupation,Luck,Fort,Ref,Will\nBo,Smith,7,0,0,-1', lucky('Bo', 7)],
    ['another game’s hit points', 'name,will,hp,level\nBo,2,30,4', { name: 'Bo', trauma: { will: 2 } }],
  ])('with %s gives no hit points, and is not refused', (_, text, character) => {
    expect(read(text)).toEqual([character]);
  });

  test('gives hit points in a campaign of another game only if it says whose they are', () => {
    const campaign = newCampaign();
    campaign.submit({ do: 'add', name: 'Ada', wounds: WOUNDS });
    expect(dccIn('name,hp\nBo,3', campaign)).toEqual([undefined]);
    expect(dccIn('name,dcc hp,level\nBo,3,1', campaign)).toEqual([{ hp: 3, level: 1 }]);
    expect(read('name,hp\nBo,3', { columns: { hp: 'dcc hp' } }, campaign)[0].dcc).toEqual({ hp: 3 });
  });

  test('is refused for a fault in someone’s only sheet', () => {
    expect(refusalOf('name,hp\nGoblin,lots')).toMatch(/^2: Character 1 \(Goblin\): .*lots/);
  });

  test.each(['en', 'it'])('exported in %s imports again', (language) => {
    const campaign = imported(FUNNEL);
    campaign.submit([
      { do: 'damage', who: 'Zoë', points: 5 },
      { do: 'add', name: 'Ogre', npc: true, dcc: { hp: 20, initiative: -2 } },
      { do: 'add', name: 'Ada', wounds: WOUNDS },
    ]);
    const { text, notes } = exportCampaign(campaign, 'party', language);
    expect(imported(text).status()).toEqual(campaign.status());
    expect(notes).toEqual([]);
  });

  test('is exported without columns for hit points that nobody has', () => {
    expect(exportCampaign(imported('name,luck\nBo,7'), 'party').text).toContain(
      'name,luck,will,PHY,MEN,SPI,AST\r\n',
    );
  });
});

describe('a campaign that began without hit points', () => {
  function underWay() {
    const campaign = imported(FUNNEL.replace(/HP: \d+/g, ''));
    campaign.submit([
      { do: 'saved', who: ['Zoë', 'Blacksmith 2'], scar: 'a burnt hand' },
      { do: 'luck', who: 'Zoë', change: -3 },
      { do: 'rename', who: 'Blacksmith 2', name: 'Hilde' },
      { do: 'remove', who: 'Blacksmith' },
    ]);
    return campaign;
  }
  const hitPoints = (campaign) => campaign.state.characters.map(({ name, sheets }) => [name, sheets.dcc?.hp]);

  test('gives them to characters who are called like the other answers', () => {
    const text = 'name,hp\nnew,3\nskip,4';
    const campaign = imported('name,luck\nnew,9\nskip,9');
    imported(text, campaign, { namesakes: { '*': 'update' } });
    expect(hitPoints(campaign)).toEqual([
      ['new', 3],
      ['skip', 4],
    ]);
    const renamed = imported('name,luck\nnew,9');
    imported('name,hp\nBo,3', renamed, { characters: { Bo: '"new"' } });
    expect(hitPoints(renamed)).toEqual([['new', 3]]);
  });

  test('gains them in one entry, and keeps its Luck, Trauma and scars', () => {
    const campaign = underWay();
    const before = campaign.state;
    const answers = { namesakes: { '*': 'only' }, characters: { 'blacksmith 2': 'hilde' } };
    const { lines, notes } = readImport(FUNNEL, campaign, 'en', answers).preview;
    expect(lines).toEqual([
      expect.stringMatching(/^Hilde, already here: /),
      expect.stringMatching(/^Zoë, already here: /),
    ]);
    expect(notes).toContain('Not imported: Blacksmith.');

    imported(FUNNEL, campaign, answers);
    expect(hitPoints(campaign)).toEqual([
      ['Hilde', 1],
      ['Zoë', 13],
    ]);
    const retirement = ({ characters }) => characters.map(({ sheets }) => sheets.retirement);
    expect(retirement(campaign.state)).toEqual(retirement(before));
    expect(readImport(FUNNEL, campaign, 'en', answers).steps).toEqual([]);
    expect(campaign.undo().state).toEqual(before);
  });

  test('takes namesakes for other people, unless the GM says', () => {
    expect(read(FUNNEL, undefined, underWay()).at(-1).name).toBe('Zoë 2');
    expect(hitPoints(imported(FUNNEL, underWay(), { namesakes: { '*': 'update' } }))).toEqual([
      ['Hilde', undefined],
      ['Zoë', 13],
      ['Blacksmith', 2],
      ['Blacksmith 2', 1],
    ]);
  });

  test.each([
    [{ Blacksmith: 'Hilde', Zoë: 'Hilde' }, 'cannot both be Hilde'],
    [{ Blacksmit: 'Hilde' }, 'Nobody in the import is called “Blacksmit”'],
    [{ Blacksmith: 'Hilda' }, 'Hilde'],
  ])('refuses %j', (characters, refusal) => {
    expect(() => read(FUNNEL, { characters }, underWay())).toThrow(refusal);
  });

  test('on the command line', async () => {
    const cli = scratchCli();
    cli.write('funnel.txt', FUNNEL);
    await cli.ok('import -', { input: 'name,luck,trauma score\nZoë,8,2\nHilde,16,1' });
    expect(await cli.ok('import funnel.txt --dry-run')).toMatch(/Zoë is in the campaign already.*--update/s);
    await cli.ok('import funnel.txt --update-only --as "Blacksmith 2=Hilde"');
    const { characters } = await cli.json('status');
    expect(Object.keys(characters)).toEqual(['Zoë', 'Hilde']);
    expect(characters.Zoë).toMatchObject({ dcc: { hp: 13 }, retirement: { luck: 8, trauma: 2 } });
    expect(characters.Hilde.dcc.hp).toBe(1);
  });
});

describe('an HP column, which two games have', () => {
  const sheetsIn = (text, ...rulebooks) => {
    const campaign = newCampaign();
    if (rulebooks.length > 0) campaign.submit({ do: 'campaign', rulebooks });
    const { name: _, ...sheets } = read(text, undefined, campaign)[0];
    return sheets;
  };

  test('is that of the game in play, and a weapon’s damage is not read', () => {
    expect(sheetsIn('Name,HP,Level,Init,Damage\nBo,24,3,+2,1d8', 'fifth-edition')).toMatchObject({
      'fifth-edition': { hp: 24, hitDice: 3, initiative: 2, damage: 0 },
    });
  });

  test('in a new campaign, goes to the game that knows more of the headers', () => {
    expect(sheetsIn('name,hp,level\nBo,9,2')).toMatchObject({ dcc: { hp: 9, level: 2 } });
    expect(sheetsIn('name,hp,temp hp\nBo,9,2')).toMatchObject({ 'fifth-edition': { hp: 9, temporary: 2 } });
  });

  test('has its short header in the sample of a campaign that plays one of them', () => {
    const header = (...names) =>
      sampleCsv(
        names.map((name) => builtIn.rulebook(name)),
        builtIn,
        'en',
      ).split('\n')[0];
    expect(header('dcc')).toContain('name,hp,level');
    expect(header('dcc', 'fifth-edition')).toContain('dcc hp,level,fifth-edition hp');
  });

  test('is not needed for a crew', () => {
    expect(sheetsIn('Nome;Intuito;Prestanza;Risolutezza;Stress\nBo;1;2;0;4')).toMatchObject({
      blades: { insight: 1, prowess: 2, resolve: 0, stress: 4 },
    });
  });
});
