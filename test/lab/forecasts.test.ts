import { describe, expect, test } from 'vitest';
import { builtIn } from '../../src/built-in.ts';
import { Campaign } from '../../src/campaign/campaign.ts';
import { seededFaces } from '../../src/dice/random.ts';
import { amount, defineRulebook, meter, z } from '../../src/engine/contract.ts';
import { validateStep } from '../../src/engine/plan/step.ts';
import { standingOf } from '../../src/engine/state/standing.ts';
import { readField, statusFields } from '../../src/engine/state/status.ts';
import { campForecast } from '../../src/lab/forecasts/camp.ts';
import { risksOf } from '../../src/lab/forecasts/risks.ts';
import { stepForecast } from '../../src/lab/forecasts/step.ts';
import { Wording } from '../../src/lab/wording.ts';
import { scratchCli } from '../support/cli.ts';

const wounds = { PHY: 10, MEN: 10, SPI: 10, AST: 10 };
const links = { savedFromDeath: true, traumaFromWounds: true, doubtFromBreakdown: true };
const days = (kind, count, more = {}) => ({ do: 'end-day', kind, days: count, ...more });

function played(steps, rules = builtIn) {
  const campaign = new Campaign(rules);
  for (const step of steps) campaign.submit(step);
  return campaign;
}
const forecastOf = ({ state, rules }, ...steps) => campForecast(steps, state, new Wording(rules, 'en'));
const textsOf = ({ main, rest }) => [...main, ...rest].map(({ text }) => text);

/** Each night, a roll at or under 1 on a d4 brings death a step nearer. With `explodes` the die has no last face. */
const fever = (explodes = false, sides = 4) =>
  builtIn.with(
    defineRulebook({
      name: 'fever',
      sheet: z.object({ stage: z.int().default(0) }),
      is: { dead: ({ stage }) => stage >= 2 },
      status: { stage: meter('stage', 2) },
      actions: {},
      moments: {
        dayEnd: {
          rule(sheet, { dice, self }) {
            while (explodes && dice.check(6, 1, 'die'));
            if (!self.dead && dice.check(sides, 1, 'die')) sheet.stage++;
          },
        },
      },
    }),
  );

describe('Camp’s forecast', () => {
  test('includes what links do', () => {
    const campaign = played([
      { do: 'add', name: 'Mara', wounds, trauma: { will: 1, points: 6 } },
      { do: 'hit', who: 'Mara', trait: 'PHY', hp: 16, dice: [10] },
      { do: 'settings', links },
    ]);
    const step = days('adventuring', 5);
    expect(textsOf(forecastOf(campaign, step).characters[0])).toContain('Trauma points 6 → 8');
    campaign.submit(step);
    expect(campaign.status().Mara.trauma.points).toBe(8);
  });

  test('keeps in view the counts that explain a sure death, and marks only lines that rest on a stand-in', () => {
    const campaign = played([
      { do: 'add', name: 'Mara', wounds },
      { do: 'hit', who: 'Mara', trait: 'PHY', hp: 16, dice: [10] },
      { do: 'add', name: 'Ivo', trauma: { will: 1, points: 12 } },
    ]);
    const [mara, ivo] = forecastOf(campaign, days('rest', 40)).characters;
    expect(mara.main).toContainEqual({ text: 'PHY marked boxes 16 → 40', tone: 'harm', standIn: true });
    expect(ivo.main).toContainEqual({ text: 'Trauma points 12 → 0', tone: 'good', standIn: false });
    expect(ivo.rest).toContainEqual({ text: 'INT −1 → 0', tone: 'plain', standIn: true });
  });

  test('gives each way that the dice may take the days, with its chance', () => {
    const campaign = played([
      { do: 'add', name: 'Ivo', trauma: { will: 0, points: 7, lasting: 3 } },
      { do: 'gain-trauma', who: 'Ivo', points: 5 },
    ]);
    expect(textsOf(forecastOf(campaign, days('rest', 10, { luxury: true })).characters[0])).toEqual(
      expect.arrayContaining([
        'Trauma points 12 → 0 (50%)',
        'Trauma points: still 12 (50%)',
        'Lasting trauma 3 → 4 (50%) or 5 (50%)',
      ]),
    );
  });

  test('gives a death that hangs on dice its chance, over every stretch of days', () => {
    const campaign = played([{ do: 'add', name: 'Ada', fever: {} }], fever());
    // Two or more bad nights in four: 1 − (81 + 108) / 256.
    expect(forecastOf(campaign, days('rest', 1), days('travel', 3)).risks).toMatchObject([
      { dead: true, certain: false, brief: 'May die from day 2 (26%)', sentences: [] },
    ]);
  });

  test('samples dice that cannot be followed to their end, and calls nothing certain', () => {
    const campaign = played([{ do: 'add', name: 'Ada', fever: {} }], fever(true));
    const { characters, risks } = forecastOf(campaign, days('rest', 4));
    expect(characters[0].simulated).toBe(true);
    expect(risks[0].brief).toMatch(/^May die from day 2 \((2\d|3[01])%\)$/);
    expect(forecastOf(campaign, days('rest', 80)).risks[0].brief).toMatch(/\(>99%\)$/);
  });

  test.each([
    [4, 4],
    [6, 3],
    [20, 2],
    [16, 2],
    [24, 2],
  ])('gives a sampled death one chance, with a d%i over %i days', (sides, count) => {
    const campaign = played([{ do: 'add', name: 'Ada', fever: {} }], fever(true, sides));
    const { characters, risks } = forecastOf(campaign, days('rest', count));
    const chancesIn = (texts) => texts.map((text) => /([<>]?\d+%)\)?$/.exec(text)[1]);
    const lines = textsOf(characters[0]).filter((text) => /^Dies|^Stage.* 2 \(/.test(text));
    expect(lines).toHaveLength(2);
    expect(chancesIn(risks.flatMap(({ brief, text }) => [brief, text.replace(/, on day.*/, '')]))).toEqual(
      chancesIn(lines),
    );
  });

  test('sees that someone who is dying may come round, and fall to another wound', () => {
    const campaign = played([
      { do: 'add', name: 'Ivo', wounds },
      { do: 'hit', who: 'Ivo', trait: 'MEN', hp: 41 },
      { do: 'treat', who: 'Ivo' },
      { do: 'hit', who: 'Ivo', trait: 'AST', hp: 36, dice: [10, 10] },
    ]);
    expect(forecastOf(campaign, { do: 'end-day', days: 6 }).risks).toMatchObject([
      { brief: 'Falls unconscious on day 5' },
    ]);
  });

  test('gives each risk of a rulebook that rolls daily the chance and first day that every fall of the dice gives', () => {
    const rules = builtIn.with(
      defineRulebook({
        name: 'chill',
        sheet: z.object({ stage: z.int() }),
        is: { dead: ({ stage }) => stage >= 3, unconscious: ({ stage }) => stage === 2 },
        status: { stage: meter('stage', 3) },
        actions: {},
        moments: {
          dayEnd: {
            rule(sheet, { dice }) {
              if (sheet.stage < 3) sheet.stage = Math.max(0, sheet.stage + dice.roll(3, 'die') - 2);
            },
          },
        },
      }),
    );
    for (const stage of [0, 1, 2]) {
      const campaign = played([{ do: 'add', name: 'Ada', chill: { stage } }], rules);
      const firstDays = { fall: [], death: [] };
      for (let fall = 0; fall < 3 ** 4; fall++) {
        const faces = [...fall.toString(3).padStart(4, '0')].map((digit) => Number(digit) + 1);
        const stages = [stage];
        for (const count of [1, 2, 3, 4]) {
          const left = [...faces];
          const { state } = campaign.preview(days('rest', count), { faces: () => left.shift() });
          stages.push(state.characters[0].sheets.chill.stage);
        }
        firstDays.fall.push(stages.findIndex((now, day) => now === 2 && stages[day - 1] === 1));
        firstDays.death.push(stages.indexOf(3));
      }
      const expected = Object.entries(firstDays).map(([risk, all]) => {
        const some = all.filter((day) => day > 0);
        const what = risk === 'death' ? 'die' : 'fall unconscious';
        return `May ${what} from day ${Math.min(...some)} (${Math.round((100 * some.length) / all.length)}%)`;
      });
      const { risks } = forecastOf(campaign, days('rest', 1), days('travel', 3));
      expect(risks.map(({ brief }) => brief)).toEqual(expected);
    }
  });

  test('names those whose rulebook is not loaded, and forecasts their other sheets', () => {
    const { state } = played(
      [{ do: 'add', name: 'Ada', fever: {}, trauma: { will: 2, points: 3 } }],
      fever(),
    );
    const { missed, characters } = forecastOf({ state, rules: builtIn }, days('rest', 1));
    expect(missed).toEqual(['The rulebook “fever” is not loaded, so no day would pass on its sheets: Ada.']);
    expect(textsOf(characters[0])).toEqual(['Trauma points 3 → 1']);
  });

  test.each([false, true])('comes true wherever it is certain, with links %s', (linked) => {
    const faces = seededFaces(Number(linked));
    const upTo = (most) => faces({ sides: most + 1, purpose: '' }) - 1;
    const words = new Wording(builtIn, 'en');
    const seen = { certain: 0, chancy: 0, risks: 0 };

    for (let round = 0; round < 60; round++) {
      const trauma = { will: upTo(3), points: upTo(14), lasting: upTo(8) };
      const campaign = played([{ do: 'add', name: 'Mara', wounds, trauma, retirement: { luck: 9 } }]);
      if (linked) campaign.submit({ do: 'settings', links });
      campaign.submit({ do: 'gain-trauma', who: 'Mara', points: upTo(9) });
      for (const trait of ['PHY', 'SPI'])
        campaign.submit({ do: 'hit', who: 'Mara', trait, hp: upTo(45) }, { faces: () => 10 });
      if (upTo(1)) campaign.submit({ do: 'treat', who: 'Mara' }, { faces });
      const steps = Array.from({ length: 1 + upTo(1) }, () =>
        days(['adventuring', 'travel', 'rest'][upTo(2)], 1 + upTo(19), {
          each: { Mara: { luxury: !upTo(1) } },
        }),
      );
      const { state } = campaign;
      const texts = textsOf(forecastOf(campaign, ...steps).characters[0]);
      const risks = risksOf(
        steps.map((step) => validateStep(step, builtIn, state)),
        state,
        builtIn,
      );

      for (let fall = 0; fall < 3; fall++) {
        const after = campaign.preview(steps, { faces }).state;
        for (const field of statusFields(builtIn.inUse(state)).filter(({ book }) => book)) {
          const [from, to] = [state, after].map(({ characters, scene }) =>
            readField(field, characters[0], scene, builtIn.rulebooks),
          );
          const label = words.field(field.path);
          const [was, is] = [from, to].map((value) => words.value(value).text);
          const lines = texts.filter((text) => new RegExp(`^${label}(:|$| [>−\\d])`).test(text));
          const sure = lines.filter((text) => !text.includes('%'));
          const truth = {
            number: from === to ? `${label}: still ${was}` : `${label} ${was} → ${is}`,
            boolean: from !== to && `${label}${to ? '' : ': no longer'}`,
            string: `${label}: ${is}`,
          }[typeof from];
          for (const text of sure) expect(text).toBe(truth);
          const endsInDeath =
            (from === true || to === 'dead') &&
            standingOf(after.characters[0], after.scene, builtIn.rulebooks).dead;
          if (lines.length === 0 && !endsInDeath) expect(to, label).toBe(from);
          seen.certain += sure.length;
          seen.chancy += lines.length - sure.length;
        }
      }

      const fallen = [];
      let before = standingOf(state.characters[0], state.scene, builtIn.rulebooks);
      for (const step of steps.flatMap((each) => Array(each.days).fill({ ...each, days: 1 }))) {
        const { day } = campaign.state.scene;
        const { characters, scene } = campaign.submit(step, { faces }).state;
        const now = standingOf(characters[0], scene, builtIn.rulebooks);
        if (now.dead ? !before.dead : now.unconscious && !before.unconscious)
          fallen.push({ day, dead: now.dead, certain: true });
        before = now;
      }
      expect(risks).toMatchObject(fallen);
      seen.risks += risks.length;
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
  });
});

test('the command line asks before a day passes without a rulebook that someone needs', async () => {
  const cli = scratchCli();
  await cli.ok('new-rulebook fatigue --code');
  await cli.ok('add Ada --grit 3 --rulebook fatigue');
  const { code, err } = await cli.run('end-day');
  expect(code).toBe(2);
  expect(err).toMatch(/“fatigue” is not loaded.*Ada.*No day has passed.*--rulebook.*--yes/s);
  expect(await cli.ok('end-day --rulebook fatigue')).toContain('Day 1');
  expect(await cli.ok('end-day --yes')).toContain('Day 2');
});

test('the forecast of an exploding die has no upper end', () => {
  const tally = builtIn.with(
    defineRulebook({
      name: 'tally',
      sheet: z.object({ hurt: z.int().default(0) }),
      status: { hurt: (sheet) => sheet.hurt },
      actions: {
        nick: {
          fields: { points: amount() },
          rule: (sheet, _, { points }) => void Object.assign(sheet, { hurt: points }),
        },
      },
    }),
  );
  const { state } = played([{ do: 'add', name: 'Mara', tally: {} }], tally);
  const told = (points) =>
    textsOf(
      stepForecast([{ do: 'nick', who: 'Mara', points }], state, new Wording(tally, 'en')).characters[0],
    );
  expect(told('1d6')).toEqual(['Hurt 0 → 1–6']);
  expect(told('1d6!')).toEqual(['Hurt 0 → ≥1']);
});
