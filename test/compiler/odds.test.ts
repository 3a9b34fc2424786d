import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DATA_QUESTIONS } from '../../bench/data-rulebooks.mjs';
import { compileRulebook } from '../../src/engine/compiler/index.ts';
import { defineLink } from '../../src/engine/rulebook/define.ts';
import { Rules } from '../../src/engine/rules.ts';
import { EMPTY_STATE } from '../../src/engine/state/state.ts';
import { orRefusal, Refusal } from '../../src/language/refusal.ts';
import { Groups } from '../../src/odds/explore/groups.ts';
import { ask } from '../../src/odds/index.ts';
import { readQuestion } from '../../src/odds/question/question.ts';
import { readRulebook } from '../../src/script/rulebook.ts';
import { scriptOf } from '../../src/script/script.ts';
import { randomCase } from './random.ts';
import { rulesOf } from './written.ts';

const edgesOf = (question, rules) => {
  const read = readQuestion(scriptOf(question), rules, EMPTY_STATE);
  return new Groups(read).chainFor([read.ask[0].subjects[0].who]).graph.edges;
};
const figuresOf = (odds, figure = (number) => number) =>
  odds instanceof Refusal
    ? odds.message
    : {
        answers: odds.answers.map(({ values }) => values.map(({ value, chance }) => [value, figure(chance)])),
        endings: odds.endings.map(({ chance }) => figure(chance)),
        skipped: odds.skipped.map(({ times }) => figure(times)),
      };

test('dropping fields never changes an answer, on random rulebooks', () => {
  let [answered, smaller] = [0, 0];
  for (let seed = 1; seed <= Number(process.env.SCARBOOK_CASES ?? 400); seed++) {
    const { definition, question } = randomCase(seed);
    const book = compileRulebook(definition);
    // To the solver a copy is code: it runs every statement, and tells sheets apart by every field.
    const [sliced, whole] = [book, { ...book }].map((each) => new Rules([each]));
    const [found, wanted] = [sliced, whole].map((rules) => orRefusal(() => ask(scriptOf(question), rules)));
    expect(figuresOf(found), `seed ${seed}`).toEqual(figuresOf(wanted, (each) => expect.closeTo(each, 10)));
    if (wanted instanceof Refusal) continue;
    answered++;
    if (edgesOf(question, sliced) < edgesOf(question, whole)) smaller++;
  }
  expect(answered).toBeGreaterThan(300);
  expect(smaller).toBeGreaterThan(50);
});

test.each(DATA_QUESTIONS)('$name agrees with an independent answer to 1e-9', ({ solve, found, known }) => {
  expect(found(solve())).toEqual(known().map((figure) => expect.closeTo(figure, 9)));
});

const ada = { characters: [{ name: 'Ada', test: {} }] };
const go = { do: 'go', who: 'Ada' };

test('a bout that cannot reach the score makes no states, and is followed when it is asked about', () => {
  const rules = new Rules([readRulebook(readFileSync('bench/rulebooks/sanity.yaml', 'utf8')).rulebook]);
  const question = (field) => ({
    characters: [{ name: 'Ada', sanity: {} }],
    steps: [{ do: 'test', who: 'Ada' }],
    ask: [{ who: 'Ada', field }],
  });
  expect(edgesOf(question('sanity.score'), rules)).toBe(7);
  const [{ values }] = ask(scriptOf(question('sanity.bouts.mania')), rules).answers;
  expect(values.at(-1)).toEqual({ value: true, chance: expect.closeTo(1 / 2 / 3 / 10, 12) });
});

test('rolls in a row, and the dice of a large pool, do not multiply', () => {
  const rules = rulesOf(`
    sheet: { total: { type: number, start: 0 }, sixes: { type: number, start: 0 } }
    steps:
      go:
        do:
          - { repeat: 30, do: [{ roll: total += d20 }] }
          - pool: dice = 12d6
          - set: sixes = count(dice, 6)`);
  const meanOf = (field) =>
    ask(scriptOf({ ...ada, steps: [go], ask: [{ who: 'Ada', field }] }), rules).answers[0].mean;
  expect(meanOf('test.total')).toBeCloseTo(315, 8);
  expect(meanOf('test.sixes')).toBeCloseTo(2, 10);
});

test('a field that is dropped from the state keeps its value from one roll of a rule to the next', () => {
  const rules = rulesOf(`
    sheet: { guard: { type: number, start: 0 }, hurt: condition }
    steps: { go: { do: [{ roll: guard = d2 }, { test: d4, atMost: guard, fail: [{ set: hurt = true }] }] } }`);
  const question = { ...ada, steps: [go], ask: [{ who: 'Ada', field: 'test.hurt' }] };
  expect(ask(scriptOf(question), rules).answers[0].values.at(-1)).toEqual({ value: true, chance: 5 / 8 });
});

test('a stand-in marks only the answers that it reaches', () => {
  const rules = rulesOf(`
    sheet: { score: { type: number, start: 9 }, scars: list }
    tables: { injuries: { standIn: true, rows: [cut, burn] } }
    steps: { go: { do: [{ roll: score -= d2 }, { table: scars += injuries }] } }`);
  const marked = (field) =>
    ask(scriptOf({ ...ada, steps: [go], ask: [{ who: 'Ada', field }] }), rules).standIn;
  expect([marked('test.score'), marked('test.scars')]).toEqual([undefined, true]);
});

test('a question that is too large names the fields to bound', () => {
  const rules = rulesOf(`
    sheet: { score: { type: number, start: 0 }, other: { type: number, start: 0 } }
    steps: { go: { do: [{ roll: score += d4 }, { roll: other += d4 }] } }`);
  const repeat = { steps: [go], until: [{ who: 'Ada', field: 'test.score', atLeast: 999_999 }] };
  expect(() => ask(scriptOf({ ...ada, repeat, ask: [{ who: 'Ada', field: 'dead' }] }), rules)).toThrow(
    'multiplied most by “score”. If that rulebook is yours, give them a “max” where',
  );
});

test('a field counts if it reaches the answer only after several steps', () => {
  const rules = rulesOf(`
    sheet: { a: { type: number, start: 0 }, b: { type: number, start: 0 }, c: { type: number, start: 0 }, e: { type: number, start: 0 } }
    steps: { go: { do: [{ set: a = b }, { set: b = c }, { set: c = e }, { roll: e = d4 }] } }`);
  const question = { ...ada, steps: [go, go, go, go], ask: [{ who: 'Ada', field: 'test.a' }] };
  expect(ask(scriptOf(question), rules).answers[0].mean).toBeCloseTo(2.5, 12);
});

test('a step that only a link takes is followed, with the event that sets it off', () => {
  const rules = rulesOf(`
    sheet: { cut: { type: number, start: 0 }, fear: { type: number, start: 0 }, nerve: { type: number, start: 0 } }
    steps:
      go: { do: [{ roll: cut = d4 }, { roll: nerve = d2 }, { if: cut = 4, then: [{ emit: maimed, with: { cut: cut } }] }] }
      quail: { takes: { points: number }, do: [{ set: fear += points * nerve }] }`).with(
    defineLink({
      name: 'dread',
      title: 'Dread',
      because: 'dreads it',
      on: { 'test.maimed': ({ cut }) => ({ do: 'quail', points: cut }) },
    }),
  );
  const meanWith = (dread) =>
    ask(
      scriptOf({
        ...ada,
        settings: { links: { dread } },
        steps: [go],
        ask: [{ who: 'Ada', field: 'test.fear' }],
      }),
      rules,
    ).answers[0].mean;
  expect([meanWith(true), meanWith(false)]).toEqual([expect.closeTo(1.5, 12), 0]);
});

test('a step for everyone is sliced too, and passes over those whom it refuses', () => {
  const rules = rulesOf(`
    sheet: { total: { type: number, start: 0 } }
    steps: { go: { who: optional, refuse: [{ if: total > 0, say: Done. }], do: [{ repeat: 12, do: [{ roll: total += d6 }] }] } }`);
  const question = {
    ...ada,
    steps: [{ do: 'go' }, { do: 'go' }],
    ask: [{ who: 'Ada', field: 'test.total' }],
  };
  expect(ask(scriptOf(question), rules).answers[0].mean).toBeCloseTo(42, 10);
});
