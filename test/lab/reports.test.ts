import fc from 'fast-check';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { builtIn } from '../../src/built-in.ts';
import { reportLines } from '../../src/cli/odds/print.ts';
import { seededFaces } from '../../src/dice/random.ts';
import { answerQuestion } from '../../src/lab/report/question.ts';
import { csvOf } from '../../src/lab/show/csv.ts';
import { svgOf } from '../../src/lab/show/svg.ts';
import { Wording } from '../../src/lab/wording.ts';
import { scriptOf } from '../../src/script/script.ts';
import { answerable, anyQuestion } from '../odds/questions.ts';

const AXES = [
  { setting: 'trauma.unsafeAfterBattle', values: [true, false] },
  { setting: 'wounds.defence', values: ['spent', 'kept'] },
];
const { document } = parseHTML('<html></html>');

function expectDrawable(report) {
  for (const { columns, rows } of report.figures)
    for (const row of rows) expect(row).toHaveLength(columns.length);
  const lines = reportLines(report, 80);
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
  for (const text of [lines.join('\n'), csvOf(report), svgOf(report, document)])
    expect(text).not.toMatch(/NaN|undefined|Infinity|\[object/);
}

test('any question can be shown in every way', () => {
  const ways = fc.record({
    axes: fc.nat(2),
    simulate: fc.constantFrom(undefined, 1, 20),
    language: fc.constantFrom('en', 'it'),
  });
  const property = fc.property(anyQuestion, ways, ({ from, ...random }, { axes, simulate, language }) => {
    const { question, odds } = answerable({ ...random.question, ask: random.question.ask.slice(0, 5) }, from);
    const words = new Wording(builtIn, language);
    const { comparison } = answerQuestion(scriptOf(question), words, { from });
    expect(comparison.variants).toEqual([{ values: [], ...odds }]);
    const varied = scriptOf({ ...question, vary: AXES.slice(0, axes) });
    expectDrawable(answerQuestion(varied, words, { from, simulate, faces: seededFaces(1) }).report);
  });
  fc.assert(property, { seed: 4, numRuns: 40 });
});

test.each([0, 1, 2])('a repeat that never ends says so, with %d things varied', (axes) => {
  const dead = { who: 'Ivo', field: 'dead' };
  const question = {
    characters: [{ name: 'Ivo' }],
    repeat: { steps: [{ do: 'end-day' }], until: [{ ...dead, is: true }], count: [{ ...dead, is: false }] },
    ask: [dead],
    vary: AXES.slice(0, axes),
  };
  const { report } = answerQuestion(scriptOf(question), new Wording(builtIn, 'en'), {});
  expectDrawable(report);
  expect(reportLines(report, 80).join(' ')).toMatch(/Never ends.*100%/);
});
