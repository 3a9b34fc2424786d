import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playSteps } from '../../src/campaign/play-steps.ts';
import { findField, readField } from '../../src/engine/state/status.ts';
import {
  ask,
  builtIn,
  DieNeeded,
  defineLink,
  defineRulebook,
  list,
  newCampaign,
  Refusal,
  runScript,
  scriptOf,
  secret,
  seededFaces,
  z,
} from '../../src/index.ts';
import { stepForecast } from '../../src/lab/forecasts/step.ts';
import { labView } from '../../src/lab/view.ts';
import { Wording } from '../../src/lab/wording.ts';
import { PlanCache } from '../../src/odds/question/plan-cache.ts';
import { readQuestion } from '../../src/odds/question/question.ts';
import { anyTracking, passingHours } from '../support/conditions.ts';
import { play, refusalOf } from '../support/play.ts';

const FEARS = ['spiders', 'heights', 'fire'];
const mind = defineRulebook({
  name: 'mind',
  sheet: z.object({ fears: z.array(z.string()).default([]), awake: z.int().default(0) }),
  status: { fears: list('fears', FEARS), hidden: secret(list('fears')), awake: (sheet) => sheet.awake },
  actions: {
    fright: {
      rule(sheet, { dice, emit }) {
        const fear = FEARS[dice.roll(4, 'fear') - 1];
        if (!fear || sheet.fears.includes(fear)) return;
        sheet.fears.push(fear);
        emit?.('afraid');
      },
    },
  },
  moments: {
    hoursPass: { rule: (sheet, _, { hours }) => void Object.assign(sheet, { awake: sheet.awake + hours }) },
  },
  messages: { 'word.fire': { en: 'fire', it: 'fuoco' }, 'word.spiders': { en: 'spiders', it: 'ragni' } },
});
const shaken = defineLink({
  name: 'shaken',
  title: 'Shaken',
  because: 'is shaken',
  on: { 'mind.afraid': () => ({ do: 'condition', name: 'dazed', hours: '1d2' }) },
});
const rules = builtIn.with(mind);
const characters = [{ name: 'Ada', mind: {} }, { name: 'Bo' }];
const chances = (question, options = {}, own = rules) =>
  ask(scriptOf({ characters, ...question }), own, options).answers.map(({ values }) =>
    Object.fromEntries(values.map(({ value, chance }) => [value, chance])),
  );
const about = (...fields) => fields.map((field) => ({ who: 'Ada', field }));

describe('conditions and counters', () => {
  /** Real play, face by face. A step that is refused changes nothing. */
  function everyFace({ state, chance }, step, dice = []) {
    try {
      return [{ state: playSteps([step], { state, lastId: 2 }, rules, { dice }).state, chance }];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!(error instanceof DieNeeded)) return [{ state, chance }];
      const { sides } = error.die;
      const faces = Array.from({ length: sides }, (_, face) => face + 1);
      return faces.flatMap((face) => everyFace({ state, chance: chance / sides }, step, [...dice, face]));
    }
  }

  const who = fc.constantFrom('Ada', 'Ada', 'Bo');
  const tracking = anyTracking(who, ['dazed']);
  const unlessDazed = [{ who: 'Ada', field: 'conditions.dazed', is: false }];
  const some = (...steps) => fc.array(fc.oneof(tracking, ...steps), { minLength: 2, maxLength: 8 });
  const battle = some(
    who.map((each) => ({ do: 'turn-start', who: each })),
    fc.constantFrom(
      { do: 'round-start' },
      { do: 'turn-end' },
      { do: 'turn-start', who: 'Ada', if: unlessDazed },
    ),
  ).map((steps) => [{ do: 'encounter-start' }, ...steps]);
  const camp = some(
    passingHours,
    fc.constantFrom({ do: 'end-day' }, { do: 'end-day', days: 2 }, { do: 'pass-hours', if: unlessDazed }),
  );

  test('have the exact odds of real play', () => {
    const { state } = play({ Ada: { mind: {} }, Bo: {} }, undefined, rules).campaign;
    const from = {
      ...state,
      scene: { ...state.scene, namesUsed: { conditions: ['dazed'], counters: ['dazed'] } },
    };
    const groups = ['conditions', 'roundsLeft', 'hoursLeft', 'daysLeft', 'counters'];
    const asked = about(...groups.map((group) => `${group}.dazed`), 'mind.awake');
    let uncertain = 0;
    const property = fc.property(fc.oneof(battle, camp), (written) => {
      let runs = [{ state: from, chance: 1 }];
      const steps = [];
      for (const step of written) {
        const next = runs.flatMap((run) => everyFace(run, step));
        // The odds refuse a step that no run can take.
        if (next.some(({ state }) => runs.every((run) => run.state !== state))) steps.push(step);
        runs = next;
      }
      const { answers } = ask(scriptOf({ steps, ask: asked }), rules, { from });
      if (answers.some(({ values }) => values.length > 1)) uncertain++;
      for (const { field, values } of answers) {
        const found = findField(field, rules.rulebooks);
        const read = ({ state }) => readField(found, state.characters[0], state.scene, rules.rulebooks);
        expect(values.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
        for (const { value, chance } of values)
          expect(chance).toBeCloseTo(
            runs.reduce((sum, run) => sum + (read(run) === value ? run.chance : 0), 0),
            12,
          );
      }
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
    expect(uncertain).toBeGreaterThan(30);
  });

  test('can end a repeat, exactly and by simulation', () => {
    const bleed = { do: 'counter', who: 'Ada', name: 'Damage', change: 2 };
    const question = {
      steps: [{ do: 'encounter-start' }, { do: 'condition', who: 'Ada', name: 'On fire', rounds: '1d4' }],
      repeat: {
        steps: [{ do: 'turn-start', who: 'Ada' }, bleed, { do: 'round-start' }],
        until: [{ who: 'Ada', field: 'conditions.on-fire', is: false }],
      },
      ask: about('counters.damage'),
    };
    expect(chances(question)).toEqual([{ 2: 0.25, 4: 0.25, 6: 0.25, 8: 0.25 }]);
    const [sampled] = chances(question, { simulate: 2000, faces: seededFaces(1) });
    for (const value of [2, 4, 6, 8]) expect(sampled[value]).toBeCloseTo(0.25, 1);
  });

  test('count down when only a link puts them on', () => {
    const steps = [{ do: 'fright', who: 'Ada' }, { do: 'pass-hours' }];
    const question = { settings: { links: { shaken: true } }, steps, ask: about('conditions.dazed') };
    expect(chances(question, {}, rules.with(shaken))).toEqual([{ false: 5 / 8, true: 3 / 8 }]);
  });

  test('are refused under a name that nobody can have', () => {
    const steps = [{ do: 'condition', who: 'Ada', name: 'poisoned' }];
    expect(refusalOf(() => chances({ steps, ask: about('conditions.poisond') })).message).toContain(
      'Did you mean “poisoned”?',
    );
  });

  test('are too large to follow if a counter only grows, until it has a maximum', () => {
    const growing = (more) => ({
      repeat: {
        steps: [{ do: 'counter', who: 'Ada', name: 'Gold', change: 1, ...more }],
        until: [{ who: 'Ada', field: 'dead', is: true }],
      },
      ask: about('dead'),
    });
    expect(refusalOf(() => chances(growing())).message).toMatch(
      /counters and conditions take over 30,000 values/,
    );
    expect(ask(scriptOf({ characters, ...growing({ max: 9 }) }), rules).endless).toBe(1);
  });

  test('cost no move in a question that has none', () => {
    const script = scriptOf({
      characters: [{ name: 'Ada' }],
      steps: [{ do: 'end-day' }],
      ask: about('dead'),
    });
    const question = readQuestion(script, builtIn, newCampaign().state);
    const plans = new PlanCache(question);
    expect(plans.every(question.steps[0], plans.firstScene)[0].plan.moves).toEqual([]);
  });
});

describe('a reading that is a list', () => {
  const fright = { do: 'fright', who: 'Ada' };

  test('is asked whole, by its length or by a word, in whatever order it was filled', () => {
    const [whole, length, fire] = chances({
      steps: [fright, fright],
      ask: about('mind.fears', 'mind.fears.length', 'mind.fears.Fire'),
    });
    expect(whole).toMatchObject({ null: 1 / 16, fire: 3 / 16, 'fire, spiders': 2 / 16 });
    expect(length).toEqual({ 0: 1 / 16, 1: 9 / 16, 2: 6 / 16 });
    expect(fire).toEqual({ false: 9 / 16, true: 7 / 16 });
  });

  test.each([
    [{ has: 'fire' }, 4],
    [{ atLeast: 2 }, 4 / 3 + 2],
    [{ is: FEARS }, 4 / 3 + 2 + 4],
  ])('is tested with %j', (test, mean) => {
    const repeat = { steps: [fright], until: [{ who: 'Ada', field: 'mind.fears', ...test }] };
    expect(ask(scriptOf({ characters, repeat, ask: about('dead') }), rules).rounds.mean).toBeCloseTo(mean, 9);
  });

  test('is expected by a script, as conditions and counters are, and a typo is refused', () => {
    const run = (Ada) => {
      const steps = [
        { do: 'condition', who: 'Ada', name: 'Dazed', rounds: 2 },
        { ...fright, dice: [1] },
        { ...fright, dice: [3], expect: { Ada } },
      ];
      return runScript(scriptOf({ characters, steps }), newCampaign(rules)).mismatches;
    };
    const tracked = {
      conditions: { dazed: true, blind: false },
      'roundsLeft.dazed': 2,
      counters: { torches: 0 },
    };
    expect(
      run({ mind: { fears: ['Fire', 'spiders'], hidden: { length: 2, fire: true } }, ...tracked }),
    ).toEqual([]);
    expect(run({ 'mind.fears': [] })).toMatchObject([{ wanted: null, found: 'fire, spiders' }]);
    expect(run({ 'conditions.dazed': false })).toMatchObject([{ wanted: false, found: true }]);
    expect(refusalOf(() => run({ 'mind.fears': ['spidres'] })).message).toMatch(/Did you mean “spiders”/);
    expect(refusalOf(() => run({ 'mind.fears.spidres': true })).message).toMatch(/Did you mean “spiders”/);
  });

  test('is forecast by its length, and worded in the lab', () => {
    const { state } = play({ Ada: { mind: {} } }, undefined, rules).campaign;
    const [english, italian] = ['en', 'it'].map((language) => new Wording(rules, language));
    expect(stepForecast([fright], state, english).characters[0].main[0].text).toBe('Fears 0 → 1 (75%)');
    expect(italian.value('fire, spiders').text).toBe('fuoco, ragni');
    expect(italian.field('mind.fears.fire')).toBe('Fears: fuoco');
    expect(english.field('roundsLeft.dazed')).toBe('Dazed (rounds left)');
    expect(labView(state, english).readings).toContainEqual({
      path: 'mind.fears.length',
      label: 'Fears (how many)',
      holds: 'number',
    });
  });
});
