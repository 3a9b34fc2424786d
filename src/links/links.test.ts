import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { play as playing, traits } from '../../test/support/play.ts';
import {
  ask,
  builtIn,
  defineLink,
  defineRulebook,
  newCampaign,
  readScript,
  scriptOf,
  seededFaces,
  whole,
  z,
} from '../index.ts';
import { LINKS } from './index.ts';

const ALL = LINKS.filter(({ always }) => !always).map(({ name }) => name);
const who = 'Mara';
/** PHY's columns end at 5, 10, 15 and 20; the third is the first with a Survival value. The trauma factor is 5. */
const MARA = {
  name: who,
  retirement: { luck: 12 },
  trauma: { will: 0 },
  wounds: { PHY: 5, MEN: 50, SPI: 10, AST: 10 },
};
const switches = (names) => ({ links: Object.fromEntries(names.map((name) => [name, true])) });

function table(on, { character = MARA, rules = builtIn } = {}) {
  const campaign = newCampaign(rules);
  if (on.length > 0) campaign.submit({ do: 'settings', ...switches(on) });
  campaign.submit({ do: 'add', ...character });
  return {
    campaign,
    /** Every die shows its highest face, which passes Shock and Survival. */
    play: (...steps) => steps.map((step) => campaign.submit(step, { faces: ({ sides }) => sides })).at(-1),
    status: () => campaign.status()[who],
  };
}

const hit = (hp) => ({ do: 'hit', who, trait: 'PHY', hp });
const heal = { do: 'heal', who, trait: 'PHY', points: 100 };
const breakDown = { do: 'gain-trauma', who, points: 30 };

describe('the switches', () => {
  const effects = (on) => {
    const [wounded, broken] = [table(on), table(on)];
    wounded.play(hit(21), heal);
    broken.play(breakDown);
    return {
      savedFromDeath: wounded.status().retirement.trauma === 1,
      traumaFromWounds: wounded.status().trauma.points === 2,
      doubtFromBreakdown: broken.status().retirement.questionMark,
    };
  };

  test.each([[[]], ...ALL.map((name) => [[name]]), [ALL]])('with %j on, only those act', (on) => {
    expect(effects(on)).toEqual(Object.fromEntries(ALL.map((name) => [name, on.includes(name)])));
  });

  test('each says that it is our own, in its label and in what it explains', () => {
    for (const name of ALL) {
      for (const language of ['en', 'it']) {
        expect(builtIn.catalog.label('links', 'field', name, language)).toContain('scarbook');
        expect(builtIn.catalog.say(`links.${name}`, language)).toContain('scarbook');
      }
    }
  });
});

test('a chain of links is one entry, one explanation and one undo', () => {
  const { campaign, play, status } = table(ALL);
  play({ do: 'gain-trauma', who, points: 28 });
  const [before, entries] = [campaign.state, campaign.log().length];
  const outcome = play(hit(11));

  expect(status()).toMatchObject({ trauma: { degree: 6 }, retirement: { questionMark: true } });
  expect(campaign.log()).toHaveLength(entries + 1);
  expect(campaign.explain(outcome)).toEqual([
    expect.stringMatching(
      /11 HP.*own link, that is traumatic.*horrible wound.*own link, they doubt.*question mark/,
    ),
  ]);
  const after = campaign.state;
  expect(campaign.undo().state).toEqual(before);
  expect(campaign.redo().state).toEqual(after);
});

test('a wound gives trauma once for each new column with a Survival value', () => {
  const { play, status } = table(['traumaFromWounds']);
  const points = [10, 1, 1, 4, 1].map((hp) => play(hit(hp)) && status().trauma.points);
  expect(points).toEqual([0, 2, 2, 4, 4]);
});

test('a revival gives trauma, and is not being saved', () => {
  const { play, status } = table(ALL);
  play(hit(21), hit(5), { do: 'remove-trauma', who, points: 100 }, { do: 'revive', who });
  expect(status()).toMatchObject({ dead: false, trauma: { points: 8 }, retirement: { trauma: 0 } });
});

test('in a battle the trauma is held, and the doubt comes when it lands', () => {
  const { play, status } = table(ALL);
  play({ do: 'gain-trauma', who, points: 28 }, { do: 'encounter-start' }, hit(11), { do: 'turn-end' });
  expect(status()).toMatchObject({ trauma: { points: 28, held: 2 }, retirement: { questionMark: false } });
  play({ do: 'encounter-end' });
  expect(status()).toMatchObject({ trauma: { degree: 6 }, retirement: { questionMark: true } });
});

test('over many days a link acts once, on its day, and names the wound in the scar', () => {
  const { campaign, play } = table(['savedFromDeath']);
  const outcome = play(hit(21), hit(1), { do: 'treat', who }, { do: 'end-day', days: 30 });
  expect(outcome.clauses.filter(({ id }) => id === 'links.savedFromDeath')).toMatchObject([{ day: 2 }]);
  expect(campaign.character(who).sheets.retirement.scars).toEqual(['the mark of a mortal PHY wound']);
  expect(campaign.explain(outcome, 'it').join()).toContain('il segno di una ferita mortale su PHY');
});

test('a link is passed over for someone without the sheet, or whom its step would refuse', () => {
  const npc = table(ALL, { character: { name: who, wounds: MARA.wounds } });
  expect(npc.campaign.explain(npc.play(hit(21))).join()).not.toContain('link');
  const retired = table(ALL);
  retired.play({ do: 'retire', who, die: 'd8' }, hit(21), heal, breakDown);
  expect(retired.status().retirement).toMatchObject({ trauma: 0, questionMark: false });
});

test('a correction sets off no link', () => {
  const { play, status } = table(ALL);
  play({ do: 'correct', who, field: 'trauma.points', value: 30, reason: 'miscounted' });
  expect(status()).toMatchObject({ trauma: { degree: 6 }, retirement: { questionMark: false } });
});

describe('with the GM’s own list of trauma sources', () => {
  const listing = (name) => ({ do: 'settings', trauma: { traumaSources: [{ name, points: '1d6' }] } });

  test('their value counts', () => {
    const { play, status } = table(ALL);
    play(listing('A Horrible Wound'), hit(11));
    expect(status().trauma.points).toBe(6);
  });

  test('a hit still lands if the source is gone, and the GM alone is told why no trauma came', () => {
    const { play, status } = table(ALL);
    const { clauses } = play(listing('a bad dream'), hit(11));
    expect(status()).toMatchObject({ wounds: { PHY: { marked: 11 } }, trauma: { points: 0 } });
    expect(clauses.at(-1).text).toMatch(/gives trauma.* does nothing.*no source “a horrible wound”/);
    expect(clauses.at(-1).open).toBeUndefined();
  });
});

describe('links of one’s own', () => {
  const echo = defineRulebook({
    name: 'echo',
    sheet: z.object({ heard: whole(0, 99).default(0) }),
    status: { heard: (sheet) => sheet.heard },
    actions: {
      shout: {
        rule(sheet, { emit }) {
          sheet.heard++;
          emit?.('shouted');
        },
      },
    },
  });
  const link = (name, step) =>
    defineLink({ name, title: name, because: name, on: { 'echo.shouted': () => step } });
  const shout = (...links) => {
    const rules = builtIn.with(echo, ...links);
    const { play, status } = table(
      links.map(({ name }) => name),
      { rules, character: { name: who, echo: {} } },
    );
    return { clauses: play({ do: 'shout', who }).clauses, ...status() };
  };

  test('cannot loop, alone or through each other', () => {
    expect(shout(link('again', { do: 'shout' })).echo.heard).toBe(2);
    expect(shout(link('ping', { do: 'shout' }), link('pong', { do: 'shout' })).echo.heard).toBe(5);
  });

  test.each([{ who: 'Ivo' }, { if: { who, field: 'dead', is: true } }])(
    'are refused with %o, and harm nobody',
    (part) => {
      const { clauses, dead } = shout(link('stray', { do: 'kill', ...part }));
      expect(dead).toBe(false);
      expect(clauses.at(-1).text).toContain(`takes no “${Object.keys(part)}”`);
    },
  );

  test('may kill', () => {
    expect(shout(link('fatal', { do: 'kill', cause: 'an avalanche' })).dead).toBe(true);
  });

  test.each([
    ['end-day', '“End the day”'],
    ['remove', '“Remove”'],
    ['terror', '“Terror”'],
    ['shuot', '“shuot”'],
  ])('say why they cannot take the step %s', (step, named) => {
    expect(shout(link('odd', { do: step })).clauses.at(-1).text).toContain(named);
  });
});

describe('the odds', () => {
  const chanceOf = ({ answers }, value) =>
    answers[0].values.find((each) => each.value === value)?.chance ?? 0;

  test('follow a chain of links', () => {
    const question = (on) =>
      scriptOf({
        settings: on.length > 0 ? switches(on) : undefined,
        characters: [{ ...MARA, trauma: { will: 0, points: 28 } }],
        steps: [hit('1d12')],
        ask: [{ who, field: 'retirement.questionMark' }],
      });
    // 11 or 12 reaches the Grave column, and 9 in 10 survive it. The dead have no doubts.
    expect(chanceOf(ask(question(ALL), builtIn), true)).toBeCloseTo((2 / 12) * 0.9, 12);
    expect(chanceOf(ask(question([]), builtIn), true)).toBe(0);
  });

  describe('of a career', () => {
    const career = readScript(
      readFileSync(new URL('../../examples/questions/career.yaml', import.meta.url), 'utf8'),
    );
    const exact = (script) => ask(script, builtIn, { percentiles: false });

    test('agree with playing it', () => {
      const sampled = ask(career, builtIn, { simulate: 1500, faces: seededFaces(3) });
      const odds = exact(career);
      const [low, high] = sampled.answers[0].values.find(({ value }) => value).interval;
      expect(odds.endless).toBe(0);
      expect(chanceOf(odds, true)).toBeGreaterThan(low);
      expect(chanceOf(odds, true)).toBeLessThan(high);
    });

    test('depend on every link', () => {
      const withAll = chanceOf(exact(career), true);
      for (const off of ALL) {
        const settings = switches(ALL.filter((name) => name !== off));
        expect(chanceOf(exact({ ...career, settings }), true)).toBeGreaterThan(withAll + 1e-4);
      }
    });
  });
});

describe('with every link on', () => {
  const game = (sheets = {}) =>
    playing(
      { Mara: { retirement: { luck: 12 }, trauma: { will: 3 }, wounds: traits(), ...sheets } },
      { links: { savedFromDeath: true, traumaFromWounds: true } },
    );
  const nearDeath = (played) => played.do('hit', { trait: 'SPI', hp: 41 }, [9]);
  const mend = (played) => ['SPI', 'AST'].map((trait) => played.do('heal', { trait, points: 99 })).join();

  test('one near-death counts once, and the next one counts again', () => {
    const played = game();
    nearDeath(played);
    played.do('saved', { scar: 'a limp' });
    mend(played);
    expect(played.sheets().retirement).toMatchObject({ trauma: 1, scars: ['a limp'] });
    nearDeath(played);
    mend(played);
    expect(played.sheets().retirement.trauma).toBe(2);
  });

  test('a save from before the link was on does not stand for a later near-death', () => {
    const played = game();
    played.do('settings', { links: { savedFromDeath: false } });
    nearDeath(played);
    played.do('saved');
    mend(played);
    played.do('settings', { links: { savedFromDeath: true } });
    nearDeath(played);
    mend(played);
    expect(played.sheets().retirement.trauma).toBe(2);
  });

  test('a source that is renamed is missed at once, and another can be chosen', () => {
    const played = game();
    const traumaSources = [
      { name: 'a maiming', points: 4 },
      { name: 'revived from death', points: 8 },
    ];
    expect(played.do('settings', { trauma: { traumaSources } })).toContain(
      'Source of trauma for a mortal wound: the list has no “a horrible wound”',
    );
    expect(played.do('settings', { links: { woundSource: 'a maiming' } })).not.toContain('has no');
    played.do('hit', { trait: 'MEN', hp: 21 }, [9, 9]);
    expect(played.status().trauma.points).toBe(4);
  });

  test('a body that is found alive was never dead, so it is no revival', () => {
    const played = game();
    played.do('kill');
    expect(played.do('recover-body', {}, [12])).not.toMatch(/back to life/);
    expect(played.status()).toMatchObject({ dead: false, trauma: { points: 0 } });
  });
});
