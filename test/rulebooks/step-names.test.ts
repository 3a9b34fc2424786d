import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inFormWords } from '../../src/api/steps/wording.ts';
import { titleOf } from '../../src/campaign/title.ts';
import {
  ask,
  builtIn,
  checkRulebook,
  compare,
  defineLink,
  defineRulebook,
  loadRules,
  newCampaign,
  scriptOf,
  whole,
  z,
} from '../../src/index.ts';
import { reportOf } from '../../src/lab/report/question.ts';
import { labView } from '../../src/lab/view.ts';
import { Wording } from '../../src/lab/wording.ts';
import { ROOT, scratchCli } from '../support/cli.ts';
import { refusalOf, traits } from '../support/play.ts';

const FILES = [join(ROOT, 'test/fixtures/vitality.ts'), join(ROOT, 'examples/death-saves')];
const rules = await loadRules(FILES, builtIn);

const PARTY = [
  { name: 'Mara', wounds: traits() },
  { name: 'Vey', vitality: { vigour: 10, lost: 6 } },
  { name: 'Tam', 'death-saves': { maxHp: 12 } },
  { name: 'Odo', wounds: traits(), vitality: { vigour: 8, lost: 4 }, 'death-saves': { maxHp: 9 } },
];

function party(using = rules) {
  const campaign = newCampaign(using);
  campaign.submit(PARTY.map((each) => ({ do: 'add', ...each })));
  campaign.submit({ do: 'hit', who: ['Mara', 'Odo'], trait: 'PHY', hp: 3 });
  return campaign;
}

describe('rulebooks whose steps have the same names', () => {
  test('a short name means the step that the character’s sheets allow', () => {
    const campaign = party();
    campaign.submit({ do: 'Heal', who: 'mara', trait: 'PHY', points: 2 });
    campaign.submit({ do: 'heal', who: 'Vey', points: 2 });
    const { entry } = campaign.submit({ do: 'damage', who: 'Tam', points: 5 });
    const { Mara, Vey, Tam } = campaign.status();
    expect([Mara.wounds.PHY.marked, Vey.vitality.left, Tam['death-saves'].hp]).toEqual([1, 6, 7]);
    expect(entry.steps).toEqual([{ do: 'death-saves.damage', who: ['Tam'], points: '5' }]);
    expect(titleOf(campaign.log().at(-2), rules, 'it')).toBe('Vitalità: Cura (Vey)');
  });

  test('one that could mean two is refused with both, and the full name always works', () => {
    const campaign = party();
    const refusal = (step) => refusalOf(() => campaign.submit(step)).message;
    expect(refusal({ do: 'damage', who: 'Odo', points: 1 })).toMatch(
      /: vitality.damage, death-saves.damage\.$/,
    );
    expect(refusal({ do: 'damage', who: ['Vey', 'Tam'], points: 1 })).toContain(
      'vitality.damage, death-saves',
    );
    expect(refusal({ do: 'heal', who: 'Vay', points: 1 })).toContain('Did you mean “Vey”');
    expect(refusal({ do: 'heal', who: 'Tam', points: 1 })).toMatch(/^Tam has none of .*: wounds, vitality/);
    expect(refusal({ do: 'vitality.heel', who: 'Vey', points: 1 })).toContain('“vitality.heal”');
    expect(refusal({ do: 'vitality.heal', who: 'Mara', points: 1 })).toContain('no vitality sheet');

    campaign.submit({ do: 'vitality.damage', who: 'Odo', points: 1 });
    expect(campaign.status().Odo).toMatchObject({ vitality: { left: 3 }, 'death-saves': { hp: 9 } });
  });

  test('the log keeps the short name while the campaign plays only one of them', () => {
    const campaign = newCampaign(rules);
    const { entry } = campaign.submit([
      { do: 'add', ...PARTY[1] },
      { do: 'heal', who: 'Vey', points: 1 },
      { do: 'vitality.heal', who: 'Vey', points: 1 },
    ]);
    expect(entry.steps.map((step) => step.do)).toEqual(['add', 'heal', 'heal']);
  });

  test('the odds and links read the names as play does', () => {
    const { answers } = ask(
      scriptOf({
        characters: PARTY,
        steps: [{ do: 'damage', who: 'Vey', points: '1d2' }],
        ask: [{ who: 'Vey', field: 'vitality.left' }],
      }),
      rules,
    );
    expect(answers[0].mean).toBeCloseTo(2.5, 9);

    const on = { revived: () => ({ do: 'heal', points: 1 }) };
    const campaign = party(rules.with(defineLink({ name: 'rally', title: 'Rally', because: 'rallies', on })));
    campaign.submit({ do: 'settings', links: { rally: true } });
    campaign.submit({ do: 'kill', who: ['Vey', 'Odo'] });
    const told = campaign.explain(campaign.submit({ do: 'revive', who: ['Vey', 'Odo'] }));
    expect(campaign.status().Vey.vitality.left).toBe(5);
    expect(told[1]).toContain('wounds.heal, vitality.heal');
  });

  test('commands do the same', async () => {
    const cli = scratchCli();
    const own = FILES.flatMap((file) => ['--rulebook', file]);
    const run = (line) => cli.run([...line.split(' '), ...own]);
    for (const line of [
      'add Mara --phy 10 --men 10 --spi 10 --wounds-ast 10',
      'hit Mara phy 3',
      'heal Mara phy 1',
      'add Vey --vitality-vigour 10',
      'add Odo --vigour 8 --max-hp 9',
      'damage --points 7 vey',
      'Heal Vey 1 --FULLY',
      'death-saves.damage Odo 4',
      'wounds.heal Mara phy 1',
    ])
      expect(await run(line), line).toMatchObject({ code: 0, err: '' });
    expect(JSON.parse((await run('status --json')).out).characters).toMatchObject({
      Mara: { wounds: { PHY: { marked: 1 } } },
      Vey: { vitality: { left: 10 } },
      Odo: { vitality: { left: 8 }, 'death-saves': { hp: 5 } },
    });

    const both = 'vitality.damage, death-saves.damage';
    expect(await run('damage Odo 2 --critical')).toMatchObject({
      code: 2,
      err: expect.stringContaining(both),
    });
    expect((await run('help damage')).out.replace(/\s+/g, ' ')).toContain(both);
    expect((await run('heal Vay 2')).err).toContain('Did you mean “Vey”');
    expect((await run('--help')).out).toMatch(/\n {2}wounds\.heal .*\n {2}vitality\.heal /s);
  });
});

describe('a step whose short name an earlier rulebook has too', () => {
  const faith = defineRulebook({
    name: 'faith',
    sheet: z.object({ doubt: whole(0, 9).default(0) }),
    status: { doubt: (sheet) => sheet.doubt },
    actions: {
      heal: {
        refuse: ({ doubt }) => doubt === 0 && 'sure',
        rule(sheet) {
          sheet.doubt--;
        },
      },
      hit: { needs: 'battle', fields: { zeal: whole(0, 9).optional() }, rule() {} },
    },
    messages: { 'step.heal': 'Pray', 'step.hit': 'Smite', sure: '{name} has no doubt.' },
  });
  const on = { revived: () => ({ do: 'heal' }) };
  const both = builtIn.with(faith, defineLink({ name: 'grace', title: 'Grace', because: 'is blessed', on }));
  const ada = { name: 'Ada', faith: { doubt: 2 } };

  test('keeps its own title in the log, even once the campaign has taken up the other', () => {
    const campaign = newCampaign(both);
    campaign.submit({ do: 'add', ...ada });
    const { entry } = campaign.submit({ do: 'heal', who: 'Ada' });
    expect(campaign.explain(campaign.undo())).toEqual(['Undone: Pray (Ada)']);
    campaign.submit({ do: 'add-sheet', who: 'Ada', wounds: traits() });
    expect(titleOf(campaign.entry(entry.seq), both, 'en')).toBe('Pray (Ada)');
  });

  test('has its own label in a form’s refusal', () => {
    const campaign = newCampaign(both);
    campaign.submit({ do: 'add', ...ada });
    const steps = [{ do: 'faith.hit', who: 'Ada' }];
    expect(() => inFormWords(steps, both, () => campaign.submit(steps))).toThrow('“Smite” needs a battle');
  });

  test('is named in full where a question skips it', () => {
    const repeat = { steps: [{ do: 'heal', who: 'Ada' }], rounds: 3 };
    const { skipped } = ask(
      scriptOf({ characters: [ada], repeat, ask: [{ who: 'Ada', field: 'dead' }] }),
      both,
    );
    expect(skipped).toMatchObject([{ do: 'faith.heal', times: 1 }]);
  });

  test('has its own label where a question varies it', () => {
    const script = scriptOf({
      characters: [PARTY[0], ada],
      steps: [{ do: 'encounter-start' }, { do: 'hit', who: 'ada' }],
      vary: [{ step: 2, field: 'zeal', values: [1, 2] }],
      ask: [{ who: 'Ada', field: 'faith.doubt' }],
    });
    const { figures } = reportOf(script, compare(script, both), new Wording(both, 'en'));
    expect(JSON.stringify(figures)).toContain('Zeal (Smite)');
  });

  test('in a link, passes over someone who has neither sheet', () => {
    const campaign = newCampaign(both);
    campaign.submit([
      { do: 'settings', links: { grace: true } },
      { do: 'add', name: 'Bo' },
      { do: 'kill', who: 'Bo' },
    ]);
    expect(campaign.explain(campaign.submit({ do: 'revive', who: 'Bo' }))).toEqual([
      'Bo: is brought back to life',
    ]);
  });

  test('in a link, is taken by the checker for the rulebook’s own', () => {
    expect(checkRulebook('faith', both, { campaigns: 30 }).findings).toEqual([]);
  });
});

describe('rules are put together for each campaign', () => {
  const march = defineRulebook({
    name: 'march',
    phase: 'orders',
    sheet: z.object({ weary: whole(0, 99).default(0) }),
    status: { weary: (sheet) => sheet.weary },
    actions: {},
    moments: {
      dayEnd: {
        fields: { rests: z.boolean().optional() },
        kinds: { forced: { rests: false }, halt: { rests: true }, easy: {} },
        rule(sheet, _, { rests }) {
          sheet.weary = rests ? 0 : sheet.weary + 1;
        },
      },
    },
    messages: { 'word.orders': { en: 'orders', it: 'ordini' } },
  });
  const playing = (sheets) => {
    const campaign = newCampaign(builtIn.with(march));
    campaign.submit({ do: 'add', name: 'Ada', ...sheets });
    return campaign;
  };

  test.each([
    [{ retirement: { luck: 9 } }, 'turns', 'Round 2'],
    [{ trauma: { will: 1 } }, 'movement', 'Round 2: fase di movimento'],
    [{ march: {} }, 'orders', 'Round 2: fase di ordini'],
  ])('a round opens with the phase that its rulebooks declare: %j', (sheets, phase, told) => {
    const campaign = playing(sheets);
    campaign.submit([{ do: 'encounter-start' }, { do: 'phase-end' }]);
    expect(campaign.explain(campaign.submit({ do: 'round-start' }), 'it')).toEqual([told]);
    expect(campaign.state.scene.encounter.phase).toBe(phase);
  });

  test('kinds of day and the fields of a shared step are those of the rulebook in play', () => {
    const campaign = playing({ march: {} });
    expect(campaign.rules.forCampaign(campaign.state).dayKinds).toEqual(['forced', 'halt', 'easy']);
    campaign.submit({ do: 'end-day', kind: 'forced', days: 3 });
    expect(campaign.status().Ada.march.weary).toBe(3);
    campaign.submit({ do: 'end-day', rests: true });
    expect(campaign.status().Ada.march.weary).toBe(0);

    const other = playing({ trauma: { will: 2, points: 3 } });
    other.submit({ do: 'end-day', rests: 5 });
    expect(other.status().Ada.trauma.points).toBe(1);
  });

  test('someone’s own kind of day takes nothing from the party’s', () => {
    const campaign = playing({ march: {} });
    campaign.submit({ do: 'end-day', kind: 'halt', each: { Ada: { kind: 'easy' } } });
    expect(campaign.status().Ada.march.weary).toBe(1);
  });

  test('what someone’s own kind of day fills in wins over what is given for all, and the rest holds', () => {
    const campaign = playing({ march: {} });
    const wearyAfter = (kind) => {
      campaign.submit({ do: 'end-day', rests: true, each: { Ada: { kind } } });
      return campaign.status().Ada.march.weary;
    };
    expect(['forced', 'easy'].map(wearyAfter)).toEqual([1, 0]);
  });

  test('the lab offers only the shared steps that do something', () => {
    const offered = (sheets) => {
      const { state, rules } = playing(sheets);
      const { steps } = labView(state, new Wording(rules, 'en'));
      return ['phase-end', 'end-day', 'encounter-kind', 'turn-start'].filter((step) => step in steps);
    };
    // A day's end counts down anyone's conditions.
    expect(offered({ retirement: { luck: 9 } })).toEqual(['end-day', 'turn-start']);
    expect(offered({ march: {} })).toEqual(['phase-end', 'end-day', 'turn-start']);
  });

  test('two in play cannot declare one field differently', () => {
    const campaign = playing({ march: {}, trauma: { will: 1 } });
    expect(refusalOf(() => campaign.submit({ do: 'end-day' })).message).toContain(
      '“trauma” and “march” both add “rests”',
    );
  });

  test('of two that are not in play, the later is not handed the other’s field', () => {
    const fields = { terror: z.string().default('none') };
    const prepare = ({ terror }) => ({ terror: terror.trim() });
    const moments = { encounterStart: { fields, prepare, rule() {} } };
    const campaign = newCampaign(builtIn.with(defineRulebook({ ...march, moments })));
    campaign.submit({ do: 'encounter-start' });
    expect(campaign.state.scene.encounter.kind).toBe('battle');
  });

  test('a link joins the rulebook that replaces one of its own', () => {
    const { links } = builtIn.with(defineRulebook({ ...march, replaces: 'wounds' }));
    expect(links.find(({ name }) => name === 'traumaFromWounds').joins).toEqual(['march', 'trauma']);
  });

  test('a copy of a rulebook plays beside its original, and shares its fields', () => {
    const campaign = newCampaign(
      builtIn.with(defineRulebook({ ...builtIn.rulebook('trauma'), name: 'dread' })),
    );
    const sheet = { will: 2, points: 5 };
    campaign.submit({ do: 'add', name: 'Ada', trauma: sheet, dread: sheet });
    campaign.submit([
      { do: 'dread.remove-trauma', who: 'Ada', points: 1 },
      { do: 'end-day', rests: 5 },
    ]);
    expect(campaign.status().Ada).toMatchObject({ trauma: { points: 3 }, dread: { points: 2 } });
  });
});
