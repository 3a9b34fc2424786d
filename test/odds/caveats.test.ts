import { describe, expect, test } from 'vitest';
import { builtIn } from '../../src/built-in.ts';
import { seededFaces } from '../../src/dice/random.ts';
import { defineRulebook, z } from '../../src/engine/contract.ts';
import { reportOf } from '../../src/lab/report/question.ts';
import { Wording } from '../../src/lab/wording.ts';
import { ask, compare } from '../../src/odds/index.ts';
import { scriptOf } from '../../src/script/script.ts';

const MARA = { name: 'Mara', wounds: { PHY: 10, MEN: 10, SPI: 10, AST: 10 } };
const sampling = (simulate) => ({ simulate, faces: seededFaces(1) });
const worded = (question, comparison) => reportOf(scriptOf(question), comparison, new Wording(builtIn, 'en'));
const reportOn = (question, options) => worded(question, compare(scriptOf(question), builtIn, options));

describe('a simulated run', () => {
  const until = (...steps) => ({
    characters: [MARA],
    repeat: { steps, until: [{ who: 'Mara', field: 'dead', is: true }] },
    ask: [{ who: 'Mara', field: 'dead' }],
  });
  const heal = (trait) => ({ do: 'heal', who: 'Mara', trait, points: 99 });
  const slowDeath = until({ do: 'hit', who: 'Mara', trait: 'PHY', hp: '2d12-3' }, heal('PHY'), heal('MEN'));

  test('that is given up on is unfinished, and makes the rounds a lower bound', () => {
    const exact = ask(scriptOf(slowDeath), builtIn);
    expect([exact.endless, Math.round(exact.rounds.mean), exact.unfinished]).toEqual([0, 1440, undefined]);

    const comparison = compare(scriptOf(slowDeath), builtIn, sampling(30));
    const report = worded(slowDeath, comparison);
    const [{ endless, unfinished, rounds, answers }] = comparison.variants;
    expect([endless, rounds.interval]).toEqual([0, undefined]);
    expect(unfinished).toBeGreaterThan(0.05);
    expect(answers[0].values[0].chance + unfinished).toBeCloseTo(1);
    expect(answers[0].values[0].interval[1]).toBeCloseTo(1);
    const { lead, figures, notes } = report;
    expect(lead[0]).toMatch(/^It takes at least \d/);
    expect(figures[0].facts[0]).toMatchObject({
      label: 'Mean',
      cell: { text: expect.stringMatching(/^≥ \d/) },
    });
    expect(figures.flatMap(({ rows }) => rows.map(([{ text }]) => text))).toContain('Unfinished');
    expect(notes.join()).toContain('lower bound');
    expect(JSON.stringify(report)).not.toMatch(/never end/i);
  });

  test('skips a step that is refused only where its `if` holds, as the solver does', () => {
    const hurt = { who: 'Mara', field: 'wounds.PHY.marked', atLeast: 2 };
    const steps = [
      { do: 'hit', who: 'Mara', trait: 'PHY', hp: '1d2' },
      { do: 'encounter-end', if: [hurt] },
    ];
    const question = scriptOf({ characters: [MARA], steps, ask: [{ who: 'Mara', field: 'dead' }] });
    for (const options of [{}, sampling(20)])
      expect(ask(question, builtIn, options).skipped).toMatchObject([{ do: 'encounter-end' }]);
  });

  test('is endless only where nothing can change', () => {
    expect(ask(scriptOf(until(heal('PHY'))), builtIn, sampling(5))).toMatchObject({
      endless: 1,
      unfinished: 0,
    });
  });
});

describe('a stand-in', () => {
  const shaken = (steps, field = 'trauma.points', more = {}) => ({
    characters: [{ name: 'Mara', trauma: { will: 30 } }],
    steps,
    ask: [{ who: 'Mara', field }],
    ...more,
  });
  const gain = (more) => ({ do: 'gain-trauma', who: 'Mara', ...more });
  const standIns = (question, options?) => ask(scriptOf(question), builtIn, options).standIns;
  const source = 'death of a High Rapport friend';

  test('is noticed on the rarest branch, and only if a branch reaches it', () => {
    const rare = (atMost) =>
      shaken([
        gain({ points: '1d200' }),
        gain({ points: '1d200' }),
        gain({ source, if: { who: 'Mara', field: 'trauma.points', atMost } }),
      ]);
    expect(ask(scriptOf(rare(2)), builtIn)).toMatchObject({ standIn: true, standIns: ['trauma'] });
    expect(reportOn(rare(20)).notes.join()).toMatch(/stand-in/);
    expect(ask(scriptOf(rare(1)), builtIn)).not.toHaveProperty('standIn');
  });

  test.each([{}, sampling(20)])(
    'is noticed in links, readings, the scene and the opening, with %o',
    (options) => {
      expect(standIns(shaken([gain({ points: 80 })]), options)).toBeUndefined();
      expect(standIns(shaken([gain({ points: 80 })], 'trauma.int'), options)).toEqual(['trauma']);
      expect(standIns(shaken([gain({ points: 1 })], 'trauma.int'), options)).toBeUndefined();
      const terror = [{ side: 'foes', source: 'a monstrous foe' }];
      expect(standIns(shaken([{ do: 'encounter-start', terror }]), options)).toEqual(['trauma']);
      expect(standIns(shaken([gain({ source }), { do: 'copy', who: 'Mara', count: 1 }]), options)).toEqual([
        'trauma',
      ]);
      const linked = shaken([{ do: 'hit', who: 'Mara', trait: 'PHY', hp: 25 }], 'trauma.points', {
        characters: [{ ...MARA, trauma: { will: 1 } }],
        settings: { links: { traumaFromWounds: true } },
      });
      expect(standIns(linked, options)).toEqual(['trauma', 'wounds']);
    },
  );

  test('on someone else’s sheet is not held against the answer', () => {
    const characters = [
      { name: 'Mara', trauma: { will: 1 } },
      { ...MARA, name: 'Ivo' },
    ];
    const steps = [{ do: 'hit', who: 'Ivo', trait: 'PHY', hp: 5 }, { do: 'end-day' }];
    for (const options of [{}, sampling(5)])
      expect(standIns(shaken(steps, 'trauma.points', { characters }), options)).toBeUndefined();
  });
});

test.each([
  ['a die', (dice) => dice.roll(6, 'die') < 7],
  ['a check that cannot fail', (dice) => dice.check(6, 6, 'die')],
])('a rule that rolls %s for ever is refused, exactly and by sampling', (_, again) => {
  const rule = (sheet, { dice }) => {
    while (again(dice)) sheet.turns = 1;
  };
  const sheet = z.object({ turns: z.int().default(0) });
  const rules = builtIn.with(
    defineRulebook({ name: 'wheel', sheet, status: {}, actions: { spin: { rule } } }),
  );
  const question = scriptOf({
    characters: [{ name: 'Ada', wheel: {} }],
    steps: [{ do: 'spin', who: 'Ada' }],
    ask: [{ who: 'Ada', field: 'dead' }],
  });
  expect(() => ask(question, rules)).toThrow(/dice in a row|without coming to an end/);
  expect(() => ask(question, rules, sampling(3))).toThrow(/without coming to an end/);
});
