import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { settingsOf } from '../../src/engine/state/settings.ts';
import {
  applyImport,
  builtIn,
  defineRulebook,
  exportCampaign,
  name,
  newCampaign,
  readImport,
  value,
  whole,
  z,
} from '../../src/index.ts';

const OURS = settingsOf(builtIn.rulebook('trauma'), { settings: {} });
const sheet = (name, boxes) => ({
  name,
  sheet: { columns: [{ name: 'Hurt', boxes }], modifiers: [1, 2, 3], critical: 1, deathBoxes: 2 },
});
/** Our list, with the book's values typed in for some of its entries. */
const sources = (typed) => [
  ...OURS.traumaSources.filter(({ name }) => !(name in typed)),
  ...Object.entries(typed).map(([name, points]) => ({ name, points })),
];

function table(settings, rules = builtIn) {
  const campaign = newCampaign(rules);
  if (settings) campaign.submit({ do: 'settings', ...settings });
  return campaign;
}

function adopt(mine, theirs, answers?, language = 'en') {
  const found = readImport(exportCampaign(theirs, 'settings').text, mine, language, answers);
  applyImport(found, mine);
  return { ...found, settings: mine.state.scene.settings };
}

describe('another GM’s settings', () => {
  const mine = () =>
    table({
      wounds: { sheets: [sheet('Ogre', 9), sheet('Rat', 3)] },
      trauma: { traumaSources: sources({ 'a skirmish': '2', 'a hard battle': '4' }) },
    });
  const theirs = table({
    wounds: { sheets: [sheet('Troll', 12)] },
    trauma: { traumaSources: sources({ 'a hard battle': '6', 'a terrible sight': '1d4' }) },
  });
  const typedIn = ({ trauma }) =>
    Object.fromEntries(
      trauma.traumaSources.filter((each) => !each.standIn).map((each) => [each.name, each.points]),
    );

  test('merge by name, and the preview names each change and the one real conflict', () => {
    const { settings, preview } = adopt(mine(), theirs);
    expect(settings.wounds.sheets.map(({ name }) => name)).toEqual(['Ogre', 'Rat', 'Troll']);
    expect(typedIn(settings)).toEqual({ 'a skirmish': '2', 'a hard battle': '6', 'a terrible sight': '1d4' });
    expect(settings.trauma.traumaSources).toHaveLength(OURS.traumaSources.length);
    expect(preview.notes).toEqual([
      'Conflict over Trauma › Trauma sources › a hard battle: the file’s “Trauma points 6” replaces your “Trauma points 4”.',
    ]);
    expect(preview.lines).toEqual([
      'Trauma › Trauma sources › a terrible sight: Trauma points 1d4, in place of our stand-in',
      expect.stringMatching(/^Wounds › Wound sheets › Troll, new: .*Boxes 12/),
    ]);
  });

  test('are previewed in Italian by the forms’ labels', () => {
    const other = table({ retirement: { checkDie: 'd24', tie: 'fails' } });
    expect(adopt(table(), other, {}, 'it').preview.lines).toEqual([
      'Ritiro › Il pareggio con il punteggio: riesce → fallisce',
      'Ritiro › Dado della prova di Trauma: d20 → d24',
    ]);
  });

  test.each(['*', 'trauma.traumaSources.a hard battle'])(
    'leave a conflict to this GM, who answers %s',
    (key) => {
      const { settings, preview } = adopt(mine(), theirs, { conflicts: { [key]: 'mine' } });
      expect(typedIn(settings)).toEqual({
        'a skirmish': '2',
        'a hard battle': '4',
        'a terrible sight': '1d4',
      });
      expect(preview.notes[0]).toContain('your “Trauma points 4” is kept');
    },
  );

  test('beat no choice of this GM’s with a mere default, unless this GM says so', () => {
    const chosen = { retirement: { tie: 'fails' }, links: { traumaFromWounds: true } };
    const campaign = table(chosen);
    const { settings, conflicts } = adopt(campaign, table({ wounds: { healing: 3 } }));
    expect(settings).toEqual({ ...chosen, wounds: { healing: 3 } });
    expect(conflicts).toEqual([
      expect.stringContaining('your “fails” is kept'),
      expect.stringContaining('your “yes” is kept'),
    ]);
    expect(adopt(campaign, table(), { conflicts: { 'retirement.tie': 'theirs' } }).settings).toMatchObject({
      ...chosen,
      retirement: { tie: 'passes' },
    });
  });

  test('reset a setting of this GM’s only if this GM says so', () => {
    const text = 'settings: { reset: [trauma.traumaSources, wounds.healing] }';
    const { steps, conflicts } = readImport(text, mine());
    expect([steps, conflicts]).toEqual([
      [],
      [expect.stringMatching(/^Conflict over Trauma › Trauma sources: your .* is kept/)],
    ]);
    expect(readImport(text, mine(), 'en', { conflicts: { '*': 'theirs' } }).steps).toEqual([
      { do: 'settings', reset: ['trauma.traumaSources'] },
    ]);
    expect(() => readImport('settings: { reset: [trauma.sauces] }', mine())).toThrow(
      'no setting “trauma.sauces”',
    );
  });

  test('change nothing the second time, and log nothing', () => {
    const campaign = mine();
    adopt(campaign, theirs);
    const { steps, preview } = adopt(campaign, theirs);
    expect([steps, preview.lines, preview.notes]).toEqual([
      [],
      [],
      [expect.stringContaining('change nothing')],
    ]);
    expect(campaign.log()).toHaveLength(2);
  });

  test('bring back no stand-in that this GM removed', () => {
    const campaign = table({ trauma: { traumaSources: [{ name: 'an ambush', points: 3 }] } });
    const { traumaSources } = adopt(campaign, theirs).settings.trauma;
    expect(traumaSources.map(({ name }) => name)).toEqual(['an ambush', 'a hard battle', 'a terrible sight']);
  });

  test('say so if they leave a link that is on without its source', () => {
    const campaign = table({ links: { traumaFromWounds: true } });
    const { notes } = readImport(
      'settings: { trauma: { traumaSources: [{ name: a fright, points: 1 }] } }',
      campaign,
    ).preview;
    expect(notes[0]).toContain('the list has no “a horrible wound”');
  });

  test('may say that the book’s value is just what our stand-in is', () => {
    const { settings } = adopt(table(), table({ trauma: { unsafeAfterBattle: true } }));
    expect(settings).toEqual({ trauma: { unsafeAfterBattle: true } });
  });

  test('lose no row of a table that either GM typed in, and name every row that both did', () => {
    const typed = fc.array(fc.option(fc.integer({ min: 1, max: 2 }), { freq: 2 }), {
      minLength: 5,
      maxLength: 5,
    });
    const degrees = (ints) => ({
      trauma: { degrees: ints.map((int, at) => (int ? { int } : OURS.degrees[at])) },
    });
    fc.assert(
      fc.property(typed, typed, (a, b) => {
        fc.pre(a.some(Boolean) && b.some(Boolean));
        const { settings, conflicts } = adopt(table(degrees(a)), table(degrees(b)));
        expect(settings.trauma.degrees.map(({ int, standIn }) => (standIn ? null : int))).toEqual(
          a.map((int, at) => b[at] ?? int),
        );
        expect(conflicts).toHaveLength(a.filter((int, at) => int && b[at] && int !== b[at]).length);
      }),
      { seed: 5, numRuns: 60 },
    );
  });
});

test('a GM’s own rulebook merges by its forms: lists, maps and groups', () => {
  const rules = builtIn.with(
    defineRulebook({
      name: 'omens',
      sheet: z.object({ doom: whole(0, 9) }),
      status: { doom: value('doom') },
      actions: {},
      settings: z.object({
        signs: z
          .array(z.object({ name: name(), weight: whole(0, 9) }))
          .default([
            { name: 'crow', weight: 1 },
            { name: 'comet', weight: 1 },
          ])
          .meta({ standIn: true }),
        prices: z.record(z.string(), whole(0, 9)).default({}),
        taboos: z.array(name()).default([]),
        moon: z
          .object({ full: whole(0, 9), dark: whole(0, 9) })
          .default({ full: 0, dark: 0 })
          .meta({ standIn: true }),
      }),
    }),
  );
  const omens = (crow, comet, rest) => ({
    omens: {
      signs: [
        { name: 'crow', weight: crow },
        { name: 'comet', weight: comet },
      ],
      ...rest,
    },
  });
  const mine = table(
    omens(5, 1, { prices: { salt: 1, iron: 2 }, taboos: ['pork'], moon: { full: 3, dark: 0 } }),
    rules,
  );
  const theirs = table(
    omens(1, 7, { prices: { iron: 4, wax: 3 }, taboos: ['wine'], moon: { full: 0, dark: 6 } }),
    rules,
  );
  const { settings, conflicts } = adopt(mine, theirs);
  expect(settings).toEqual(
    omens(5, 7, {
      prices: { salt: 1, iron: 4, wax: 3 },
      taboos: ['pork', 'wine'],
      moon: { full: 3, dark: 6 },
    }),
  );
  expect(conflicts).toEqual(['Conflict over Omens › Prices › iron: the file’s “4” replaces your “2”.']);
});
