import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { settingsOf } from '../../src/engine/state/settings.ts';
import { applyImport, exportCampaign, readImport } from '../../src/exchange/index.ts';
import { builtIn, newCampaign, readScript, runScript, seededFaces } from '../../src/index.ts';
import { anyCampaign, playInto } from '../support/campaigns.ts';

const wounds = { PHY: 10, MEN: 8, SPI: 9, AST: 7 };
const MARA = { do: 'add', name: 'Mara', retirement: { luck: 12 }, trauma: { will: -1 }, wounds };

function played(...steps) {
  const campaign = newCampaign();
  const faces = seededFaces(1);
  for (const step of steps) campaign.submit(step, { faces });
  return campaign;
}

function handedOver(from, kind, to = newCampaign()) {
  applyImport(readImport(exportCampaign(from, kind).text, to), to);
  return to;
}

describe('the party as CSV', () => {
  test('has the seven columns, and a file name from the title', () => {
    expect(exportCampaign(played(MARA, { do: 'campaign', title: 'L’Abbazia / perché' }), 'party')).toEqual({
      text: 'name,luck,will,PHY,MEN,SPI,AST\r\nMara,12,-1,10,8,9,7\r\n',
      fileName: 'l-abbazia-perche-party.csv',
      mediaType: 'text/csv',
      notes: [],
    });
  });

  test('escapes formulae on the way out, and not on the way back', () => {
    const names = ['=1+1', "'=1+1", '@home', '-', '+Odo', "'Arry", 'Zoë "Red"; of, Ys', '"Q"', '007'];
    const campaign = played(...names.map((name) => ({ ...MARA, name })));
    expect(exportCampaign(campaign, 'party').text).not.toMatch(/^"?[=+@-]/m);
    expect(handedOver(campaign, 'party').state).toEqual(campaign.state);
  });

  test('always reads back, and names exactly those whom it carries only in part', () => {
    const essence = ({ name, npc, killed, shelved, notes, sheets, conditions = [], counters = [] }) => ({
      name,
      npc,
      killed,
      shelved,
      notes,
      sheets,
      conditions,
      counters,
    });
    fc.assert(
      fc.property(anyCampaign({ length: 15 }), (steps) => {
        const campaign = playInto(newCampaign(), steps);
        fc.pre(campaign.state.characters.length > 0);
        const [note = ''] = exportCampaign(campaign, 'party').notes;
        const partial = /part of: (.*)\. The/.exec(note)?.[1].split(', ') ?? [];
        const copy = handedOver(campaign, 'party');
        for (const character of campaign.state.characters) {
          const back = expect(essence(copy.character(character.name)));
          // The fallen are always named, though their damage alone may bring them back as they were.
          const fallen = character.sheets.dcc && character.sheets.dcc.life !== 'up';
          if (!partial.includes(character.name)) back.toEqual(essence(character));
          else if (!fallen) back.not.toEqual(essence(character));
        }
      }),
      { seed: 5, numRuns: 100 },
    );
  });
});

describe('the chronicle', () => {
  const HIT = { do: 'hit', who: 'Mara', trait: 'PHY', hp: 2 };
  const told = (kind, ...steps) => exportCampaign(played(MARA, ...steps), kind).text;

  test('for the GM has every entry by session and day, with the undone struck through', () => {
    const text = told(
      'chronicle',
      { do: 'end-day' },
      { do: 'between-sessions' },
      { do: 'kill', who: 'Mara' },
      { do: 'undo' },
    );
    expect(text.match(/^#.*/gm)).toEqual([
      '# Chronicle',
      '## Session 1',
      '### Day 1',
      '### Day 2',
      '## Session 2',
      '### Day 2',
    ]);
    expect(text).toMatch(/- \*\*4\. .*\(Mara\)\*\* \(undone\)\n {2}- ~~Mara: dies~~\n- \*\*5\.\*\* Undone/);
  });

  test('for the players tells what they saw, and nothing else', () => {
    const steps = [{ do: 'shelve', who: 'Mara' }, { do: 'between-sessions' }, { do: 'kill', who: 'Mara' }];
    expect(told('players-chronicle', ...steps, { do: 'undo' }, { do: 'redo' })).toBe(
      '# Chronicle\n\n- Mara: goes off stage\n- Session 1 closes\n\n---\n\n- Mara: dies\n',
    );
  });

  test('for the players is the same for two campaigns that differ only in secrets', () => {
    const secret = fc.constantFrom(
      [{ ...HIT, who: 'Wight', hp: '1d2' }],
      [{ do: 'note', who: 'Mara', notes: 'is the heir' }],
      [{ do: 'correct', field: 'session', value: 1, reason: 'a dream' }],
      [{ do: 'campaign', title: 'Mara’s Doom' }],
      [{ do: 'kill', who: 'Mara' }, { do: 'undo' }],
    );
    const open = [
      HIT,
      { do: 'gain-trauma', who: 'Mara', points: 2 },
      { do: 'end-day', days: 3 },
      { do: 'saved', who: 'Mara' },
    ];
    const edition = (...steps) => exportCampaign(played(MARA, ...steps), 'players-chronicle', 'it');
    const plain = edition(...open);
    expect(plain.text.match(/^- Mara/gm).length).toBeGreaterThanOrEqual(3);
    fc.assert(
      fc.property(fc.array(fc.array(secret, { maxLength: 3 }), { minLength: 4, maxLength: 4 }), (secrets) => {
        const steps = open.flatMap((step, index) => [...secrets[index].flat(), step]);
        expect(edition({ ...MARA, name: 'Wight', npc: true }, ...steps)).toEqual(plain);
      }),
      { seed: 5, numRuns: 50 },
    );
  });

  test.each(['chronicle', 'players-chronicle'])('as %s keeps users’ text as text', (kind) => {
    const name = '1. <b>*x*</b> ![a](http://b)';
    expect(told(kind, { do: 'add', name }, { do: 'kill', who: name, cause: '`a` # b\\' })).toContain(
      String.raw`- 1\. \<b\>\*x\*\</b\> !\[a\](http\://b): dies: \`a\` \# b\\`,
    );
  });
});

describe('the settings file', () => {
  const effective = ({ state }) => builtIn.configurables.map((owner) => settingsOf(owner, state.scene));
  const [ours] = settingsOf(builtIn.rulebook('trauma'), { settings: {} }).degrees;
  const degrees = [{ int: -1, note: 'no: really' }, ours, ours, ours, ours];
  const house = played(MARA, {
    do: 'settings',
    retirement: { checkDie: 'd24' },
    trauma: { degrees },
    wounds: { healing: 2 },
  });

  test('is taken by both run and import, with stand-ins still marked as ours', () => {
    const { text } = exportCampaign(house, 'settings');
    expect(Object.keys(parse(text))).toEqual(['settings']);
    const run = newCampaign();
    runScript(readScript(text), run);
    for (const campaign of [run, handedOver(house, 'settings')])
      expect(effective(campaign)).toEqual(effective(house));
    expect(parse(text).settings.trauma.degrees.map(({ standIn }) => standIn)).toEqual([
      undefined,
      true,
      true,
      true,
      true,
    ]);
  });

  test('overrides neither the other GM’s readings with defaults, nor what they typed in place of a stand-in', () => {
    const other = played({ do: 'settings', retirement: { tie: 'fails' }, wounds: { worsening: 3 } });
    const { settings } = handedOver(house, 'settings', other).state.scene;
    expect(settings).toMatchObject({ retirement: { tie: 'fails' }, wounds: { healing: 2, worsening: 3 } });
  });

  test('speaks only of the rulebooks in use', () => {
    const { text } = exportCampaign(played({ do: 'add', name: 'Odo', retirement: { luck: 9 } }), 'settings');
    expect(Object.keys(parse(text).settings)).toEqual(['retirement']);
  });

  test('with a bad value is refused at its line', () => {
    expect(() => readImport('settings:\n  wounds:\n    healing: -1', newCampaign())).toThrow(
      expect.objectContaining({ place: { line: 3, column: 5 } }),
    );
  });
});
