import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { summed } from '../../src/exchange/campaign/json.ts';
import { storedRulebooks } from '../../src/exchange/rulebook/write.ts';
import {
  applyImport,
  ask,
  builtIn,
  defineRulebook,
  exportCampaign,
  newCampaign,
  openCampaign,
  readImport,
  readRulebook,
  runScript,
  scriptOf,
  whole,
  z,
} from '../../src/index.ts';
import { refusalOf } from '../support/play.ts';
import { scratchFolder } from '../support/scratch.ts';
import { edited, FRAIL, MARA, storing, VIGOUR } from './rulebooks.ts';

function playing(...steps) {
  const campaign = newCampaign();
  for (const step of [storing(VIGOUR), MARA, ...steps]) campaign.submit(step);
  return campaign;
}
const told = (campaign, step, language = 'en') => campaign.explain(campaign.submit(step), language);
const sheetOf = (campaign) => campaign.character('Mara').sheets.vigour;
const correct = (field, value) => ({
  do: 'correct',
  who: 'Mara',
  field: `vigour.${field}`,
  value,
  reason: 'test',
});
const exported = (campaign) => exportCampaign(campaign, 'campaign', 'en').text;
function copyOf(campaign, rules = builtIn) {
  const copy = newCampaign(rules);
  applyImport(readImport(exported(campaign), copy), copy);
  return copy;
}
const CODE = defineRulebook({
  name: 'vigour',
  version: 3,
  upgrade: (sheet) => sheet,
  sheet: z.object({ maximum: whole(1, 99), luck: whole(0, 9) }),
  status: {},
  actions: {},
});

describe('the rules follow the campaign', () => {
  test('within one entry, and through undo and redo', () => {
    const campaign = newCampaign();
    campaign.submit([storing(VIGOUR), MARA, { do: 'wound', who: 'Mara', points: 3 }]);
    expect(campaign.status().Mara.vigour.health).toBe(17);
    campaign.undo();
    expect(campaign.rules).toBe(builtIn);
    expect(refusalOf(() => campaign.submit(MARA)).message).toMatch(/vigour/);
    campaign.redo();
    expect(told(campaign, { do: 'wound', who: 'Mara', points: 1 }, 'it')).toEqual(['Mara: scende a 16']);
  });

  test('in a script, whose refusal takes the rulebook back too', () => {
    const campaign = newCampaign();
    const steps = [storing(VIGOUR), { ...MARA, expect: { Mara: { vigour: { health: 20 } } } }];
    expect(() => runScript(scriptOf({ steps: [...steps, { do: 'wound' }] }), campaign)).toThrow();
    expect(campaign.rules.rulebook('vigour')).toBeUndefined();
    expect(runScript(scriptOf({ steps }), campaign).mismatches).toEqual([]);
  });

  test('when another program changes them', () => {
    const file = join(scratchFolder(), 'shared.scarbook');
    const [one, other] = [openCampaign(file), openCampaign(file)];
    one.submit([storing(VIGOUR), MARA]);
    other.submit(storing(edited('health -= points', 'health -= 2 * points')));
    one.submit({ do: 'wound', who: 'Mara', points: 3 });
    expect(sheetOf(other).health).toBe(14);
    // A step reads the head afresh, and must not put the rules together again.
    const { rules } = one;
    other.submit({ do: 'wound', who: 'Mara', points: 1 });
    expect(one.rules).toBe(rules);
    for (const each of [one, other]) each.close();
  });

  test('in the odds that start from it', () => {
    const { state } = playing(correct('health', 3));
    const question = scriptOf({
      steps: [{ do: 'dare', who: 'Mara' }],
      ask: [{ who: 'Mara', field: 'dead' }],
    });
    const { values } = ask(question, builtIn, { from: state }).answers[0];
    expect(values.find(({ value }) => value).chance).toBeCloseTo(4 / 6, 12);
  });

  test('the same text again is not logged, and the log’s step does not repeat the text', () => {
    const campaign = playing();
    expect(campaign.submit(storing(VIGOUR)).entry).toBeUndefined();
    expect(campaign.entry(1).steps).toEqual([
      { do: 'rulebook', name: 'vigour', checksum: expect.any(Number) },
    ]);
  });

  test('an action called “rulebook” keeps its name', () => {
    const campaign = playing(storing(edited('  dare:', '  rulebook:')));
    campaign.submit({ do: 'rulebook', who: 'Mara', dice: [2] });
    applyImport(readImport(VIGOUR, campaign), campaign);
    expect([sheetOf(campaign).health, campaign.rules.steps.has('vigour.dare')]).toEqual([18, true]);
  });

  test('the text is given back only if it says what is played', () => {
    const textOf = (step) => storedRulebooks(playing(step), 'it')[0];
    expect(textOf(storing(FRAIL))).toEqual({ name: 'vigour', title: 'Vigorìa', text: FRAIL });
    const { text } = textOf({ ...storing(FRAIL), text: VIGOUR });
    expect(readRulebook(text).definition).toEqual(readRulebook(FRAIL).definition);
  });
});

describe('a change', () => {
  test('that takes away the phase under way leaves the battle playable', () => {
    const campaign = playing(storing(`${VIGOUR}phase: tactics\n`), {
      do: 'encounter-start',
      sides: { party: ['Mara'] },
    });
    expect(campaign.state.scene.encounter.phase).toBe('tactics');
    campaign.submit([storing(VIGOUR), { do: 'turn-start', who: 'Mara' }, { do: 'round-start' }]);
    expect(campaign.state.scene.encounter).toMatchObject({ round: 2, phase: 'turns' });
  });

  test('brings numbers within their bounds, and an undo brings them back', () => {
    const campaign = playing();
    const { state } = campaign;
    const { clauses } = campaign.submit(storing(FRAIL));
    expect(campaign.explain({ clauses })).toEqual([
      'The rulebook “Vigour” is changed',
      'Mara: Maximum 20 → 12; Health 20 → 12',
    ]);
    expect(clauses.filter(({ open }) => open)).toEqual([]);
    expect(campaign.undo().state).toEqual(state);
  });

  test.each([
    [
      'a field is removed',
      ['  scars: { type: list, max: 5 }\n', ''],
      'Scars is dropped (it was burn, cut)',
      {},
    ],
    ['a list is too long', ['max: 5', 'max: 1'], 'Scars burn, cut → burn', { scars: ['burn'] }],
    ['a list gets options', ['max: 5', 'options: [cut]'], 'Scars burn, cut → cut', { scars: ['cut'] }],
    ['an option is gone', ['shaken, ', ''], 'Mood shaken → calm', { mood: 'calm' }],
    ['a list becomes a flag', ['type: list, max: 5', 'type: flag'], 'Scars burn, cut → no', { scars: false }],
    [
      'a field has no start',
      ['sheet:', 'sheet:\n  luck: { type: number, min: 3 }'],
      'Luck has no start, so it is 3',
      { luck: 3 },
    ],
    [
      'a start is a formula',
      ['  mood:', '  grit: { type: number, start: maximum / 2 }\n  mood:'],
      'Grit starts at 10',
      { grit: 10 },
    ],
    [
      'a field is renamed',
      ['scars: {', 'marks: { was: scars,'],
      'Scars is now Marks (burn, cut)',
      { marks: ['burn', 'cut'] },
    ],
    ['the dead are others', ['health = 0', 'health < 99'], 'is dead by the new rules', {}],
  ])('tells when %s', (_, edits, said, values) => {
    const campaign = playing(correct('scars', ['burn', 'cut']), correct('mood', 'shaken'));
    expect(told(campaign, storing(edited(...edits)))[1]).toContain(said);
    expect(sheetOf(campaign)).toMatchObject(values);
    expect(copyOf(campaign).state).toEqual(campaign.state);
  });

  test('tells when a secret would come to light, under a new name too', () => {
    const secret = ['sheet:', 'sheet:\n  hex: { type: flag, secret: true }'];
    const after = (field) =>
      told(playing(storing(edited(...secret))), storing(edited('sheet:', `sheet:\n  ${field}`))).join();
    expect(after('hex: flag')).toContain('Hex is no longer secret');
    expect(after('omen: { type: flag, was: hex }')).toContain('Omen is no longer secret');
    expect(after('omen: { type: flag, was: hex, secret: true }')).not.toContain('secret');
  });

  test('a `was` that is left in the text moves nothing again', () => {
    const renamed = ['scars: {', 'marks: { was: scars,'];
    const again = [...renamed, '  mood:', '  scars: list\n  mood:'];
    const campaign = playing(
      correct('scars', ['burn']),
      storing(edited(...renamed)),
      storing(edited(...again)),
    );
    campaign.submit([correct('scars', ['new']), storing(edited(...again, 'max: 30', 'max: 31'))]);
    expect(sheetOf(campaign)).toMatchObject({ marks: ['burn'], scars: ['new'] });
  });

  test('reaches settings, tables, the encounter, and how someone was last seen', () => {
    const parts = (most, dice) => [
      'is:',
      `tables:\n  limbs: { rows: [Arm, Leg]${dice} }\nencounter:\n  noise: { type: number, max: ${most}, start: 0 }\nis:`,
      '  dare:',
      '  shout: { who: everyone, keep: [{ set: noise += 7 }] }\n  dare:',
    ];
    const campaign = playing(
      storing(edited(...parts(9, ''))),
      { do: 'settings', vigour: { recovery: 8, limbs: ['Ear', 'Nose', 'Toe'] } },
      correct('mood', 'broken'),
      correct('health', 15),
      { do: 'encounter-start', sides: { party: ['Mara'] } },
      { do: 'shout' },
    );
    const columns = ', columns: { days: number }';
    const text = edited(
      ...parts(4, columns),
      'max: 9',
      'max: 2',
      'max: 30',
      'max: 12',
      '[Arm, Leg]',
      '[{ result: Arm, days: 1 }, { result: Leg, days: 2 }]',
    );
    expect(told(campaign, storing(text)).slice(1)).toEqual([
      'Vigour › Recovery 8 → 2',
      'Vigour › Limbs: your own rows no longer fit, and are dropped',
      'Vigour › Noise (in this encounter) 7 → 4',
      'Mara: Maximum 20 → 12; Health 15 → 12; Maximum (as last seen) 20 → 12; Health (as last seen) 20 → 12',
    ]);
    expect(copyOf(campaign).character('Mara').lastSeen.sheets.vigour.health).toBe(12);
  });

  test('between any two sheets leaves values that fit, and can be undone', () => {
    const FIELDS = [
      ...['list', 'flag', 'word', 'die', 'dice', 'number', { type: 'list', max: 1, options: ['a', '7'] }],
      ...[
        { type: 'word', options: ['b', 'a'] },
        { type: 'boxes', min: 2, max: 4 },
        { type: 'number', min: -9, max: -2 },
      ],
      ...[
        { type: 'number', start: 7 },
        { type: 'dice', start: '2d6' },
        { type: 'list', start: ['a', 'b'] },
      ],
      ...[
        { type: 'meter', max: 'limit', start: 5 },
        { type: 'flag', start: true },
        { type: 'die', start: 8 },
      ],
    ].map((each) => (typeof each === 'string' ? { type: each } : each));
    const name = fc.constantFrom('one', 'two', 'three');
    const field = fc
      .tuple(fc.constantFrom(...FIELDS), fc.option(name))
      .map(([each, was]) => ({ ...each, ...(was && { was }) }));
    const version = fc
      .tuple(fc.dictionary(name, field, { noNullPrototype: true }), fc.nat(9))
      .map(([sheet, start]) => ({
        do: 'rulebook',
        definition: { name: 'any', sheet, settings: { limit: { type: 'number', start } } },
      }));
    const check = (versions) => {
      const campaign = newCampaign();
      campaign.submit([
        { do: 'rulebook', definition: { name: 'any' } },
        { do: 'add', name: 'Mara', any: {} },
      ]);
      const { state } = campaign;
      const taken = versions.filter((step) => campaign.submit(step).entry);
      // An import validates every state in the log against the rules of that moment.
      expect(copyOf(campaign).state).toEqual(campaign.state);
      for (const _ of taken) campaign.undo();
      expect(campaign.state).toEqual(state);
    };
    fc.assert(fc.property(fc.array(version, { minLength: 3, maxLength: 5 }), check), {
      seed: 13,
      numRuns: 60,
    });
  });
});

describe('a name', () => {
  test('of a loaded rulebook is refused', () => {
    const taken = refusalOf(() => newCampaign().submit(storing(edited('name: vigour', 'name: wounds'))));
    expect(taken.message).toMatch(/“wounds” already/);
    expect(refusalOf(() => newCampaign(builtIn.with(CODE)).submit(storing(VIGOUR))).message).toMatch(
      /already/,
    );
  });

  test('of a built-in one that gives way sets that one’s sheets aside, until it is removed', () => {
    const campaign = newCampaign();
    campaign.submit({ do: 'add', name: 'Odo', dcc: { hp: 4 } });
    const before = campaign.status();
    expect(told(campaign, storing(edited('name: vigour', 'name: dcc')))[1]).toMatch(/are set aside/);
    campaign.submit({ do: 'add', name: 'Mara', dcc: { maximum: 9 } });
    expect([campaign.status().Odo.dcc, copyOf(campaign).status().Mara.dcc.health]).toEqual([undefined, 9]);
    campaign.submit([
      { do: 'remove', who: 'Mara' },
      { do: 'remove-rulebook', rulebook: 'dcc' },
    ]);
    expect(campaign.status()).toEqual(before);
    expect(copyOf(campaign).status()).toEqual(before);
  });

  test('stays the campaign’s when code of that name is loaded', () => {
    expect(copyOf(playing(), builtIn.with(CODE)).status().Mara.vigour.health).toBe(20);
  });

  test('that code has saved under is taken over openly', () => {
    const coded = newCampaign(builtIn.with(CODE));
    coded.submit({ do: 'add', name: 'Mara', vigour: { maximum: 50, luck: 3 } });
    const campaign = copyOf(coded);
    const found = readImport(VIGOUR, campaign);
    expect(found.stranded).toEqual([
      'It takes over what another rulebook called “vigour” saved here',
      'Mara: Maximum 50 → 30; Luck is dropped (it was 3)',
    ]);
    applyImport(found, campaign);
    expect(copyOf(campaign).status().Mara.vigour.health).toBe(30);
  });

  test('that two rulebooks replace leaves the campaign open', () => {
    const campaign = playing(storing(`${VIGOUR}replaces: wounds\n`));
    const rival = defineRulebook({
      name: 'rival',
      replaces: 'wounds',
      sheet: z.object({}),
      status: {},
      actions: {},
    });
    const { rules, state } = copyOf(campaign, builtIn.with(rival));
    expect([[...rules.unplayable.keys()], rules.missing(state)]).toEqual([['vigour'], ['vigour']]);
  });
});

test('a rulebook is removed with its settings, once nobody has its sheet', () => {
  const campaign = playing({ do: 'settings', vigour: { recovery: 3 } });
  const remove = { do: 'remove-rulebook', rulebook: 'Vigour' };
  expect(refusalOf(() => campaign.submit(remove)).message).toMatch(/its sheet: Mara\./);
  campaign.submit({ do: 'remove-sheet', who: 'Mara', sheet: 'vigour' });
  expect(told(campaign, remove)[1]).toBe('Vigour › Recovery is dropped (it was 3)');
  expect(campaign.state.scene).toEqual(newCampaign().state.scene);
  expect(campaign.rules).toBe(builtIn);
});

test.each([
  [
    'is not JSON',
    (source) => ({ ...source, json: '{' }),
    /“vigour” cannot be played. Its definition is damaged/,
  ],
  [
    'has a mistake',
    (source) => ({ json: source.json.replace('health = 0', 'helth = 0') }),
    /cannot be played.*helth/,
  ],
  ['has another name', (source) => ({ json: source.json.replace('vigour', 'wounds') }), /damaged/],
  ['does not fit its sheets', (source) => ({ json: source.json.replace('30', '5') }), /entry 2.*maximum/],
  ['is no text', () => ({ json: 7 }), /entry 1.*json/],
])('an export is refused if its rulebook %s', (_, forge, message) => {
  const data = JSON.parse(exported(playing()));
  const { sources } = data.head.state.scene;
  sources.vigour = forge(sources.vigour);
  data.entries[0].changes.find(({ path }) => path[1] === 'sources').after = sources;
  data.checksum = [data.head, ...data.entries].reduce(summed, 0);
  expect(refusalOf(() => readImport(JSON.stringify(data), newCampaign())).message).toMatch(message);
});

describe('import', () => {
  test('tells a rulebook from a script, settings and a character', () => {
    const title = (text) => readImport(text, playing()).preview.title;
    const indented = VIGOUR.replace(/^/gm, '  ');
    for (const text of [
      'name: bare',
      JSON.stringify(storing(FRAIL).definition),
      `\`\`\`yaml\n${FRAIL}\`\`\``,
      indented,
    ])
      expect(title(text)).toMatch(/^The rulebook/);
    expect(title('settings:\n  vigour: { recovery: 2 }')).toBe('Settings and tables');
    expect(title('characters:\n  - name: Ivo\n    vigour: { maximum: 3 }')).toMatch(/^One character/);
    expect(refusalOf(() => title('name: mine\nsheat: {}\nsteps: {}')).message).toMatch(
      /Did you mean “sheet”/,
    );
    expect(refusalOf(() => title(edited('name: vigour', ''))).message).toMatch(/name/);
  });

  test('says what a rulebook has, or what has changed', () => {
    expect(readImport(VIGOUR, newCampaign()).preview.lines.slice(1)).toEqual([
      'Fields: Maximum, Health, Mood, Scars, Doom',
      'Steps: Wound, Dare',
      'Settings: Recovery',
    ]);
    // Nobody has a scar, so none is lost.
    const { preview, stranded } = readImport(edited('scars:', 'marks:', '1d6', '1d8'), playing());
    expect([...stranded, ...preview.lines.slice(1)]).toEqual([
      'Fields added: Marks',
      'Fields removed: Scars',
      'Steps changed: Dare',
    ]);
  });

  test('reads a party with the rulebook that comes beside it, as one entry', () => {
    const campaign = newCampaign();
    const files = [
      { name: 'party.csv', text: 'name,maximum\nMara,7' },
      { name: 'rules.yaml', text: VIGOUR },
    ];
    applyImport(readImport(files, campaign), campaign);
    expect([sheetOf(campaign).health, campaign.log().length]).toEqual([7, 1]);
  });
});
