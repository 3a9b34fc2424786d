import fc from 'fast-check';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { builtIn } from '../../src/built-in.ts';
import { reportLines } from '../../src/cli/odds/print.ts';
import { seededFaces } from '../../src/dice/random.ts';
import { defineRulebook, z } from '../../src/engine/contract.ts';
import { reportOf } from '../../src/lab/report/question.ts';
import { csvOf } from '../../src/lab/show/csv.ts';
import { svgOf } from '../../src/lab/show/svg.ts';
import { Wording } from '../../src/lab/wording.ts';
import { compare } from '../../src/odds/index.ts';
import { scriptOf } from '../../src/script/script.ts';
import { answerable, anyQuestion } from '../odds/questions.ts';

const AXES = [
  { setting: 'trauma.unsafeAfterBattle', values: [true, false] },
  { setting: 'wounds.defence', values: ['spent', 'kept'] },
];
const { document } = parseHTML('<html></html>');

function reportOn(question, language, options) {
  const script = scriptOf(question);
  return reportOf(script, compare(script, builtIn, options), new Wording(builtIn, language));
}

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
    expect(compare(scriptOf(question), builtIn, { from }).variants).toEqual([{ values: [], ...odds }]);
    const varied = { ...question, vary: AXES.slice(0, axes) };
    expectDrawable(reportOn(question, language, { from }));
    expectDrawable(reportOn(varied, language, { from, simulate, faces: seededFaces(1) }));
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
  const report = reportOn(question, 'en');
  expectDrawable(report);
  expect(reportLines(report, 80).join(' ')).toMatch(/Never ends.*100%/);
});

test('the terminal prints a table of one column, and no bar for a cell of words', () => {
  const cell = (value) => ({ text: String(value), value });
  const figures = [
    { title: 'Names', columns: ['Name'], rows: [[cell('Una')]] },
    {
      title: 'Nights',
      columns: ['Chill', 'Nights'],
      rows: [[0, 'never'].map(cell), [1, 4].map(cell)],
      chart: { kind: 'bars', series: [1], unit: 'number' },
    },
  ];
  const text = reportLines({ title: 'Frost', lead: [], figures, notes: [] }, 80).join('\n');
  expect(text).toMatch(/Name\n +Una\n/);
  expect(text).toMatch(/never\n +1 +4 +█{30}$/);
});

test('a varied step is named by the rulebook that plays it, where several have its short name', () => {
  const book = (name, label) =>
    defineRulebook({
      name,
      sheet: z.object({}),
      status: {},
      actions: { mend: { fields: { by: z.int() }, rule() {} } },
      messages: { 'step.mend': label, 'field.by': `${label} time` },
    });
  const rules = builtIn.with(book('smith', 'Forge'), book('tailor', 'Sew'));
  const script = scriptOf({
    characters: [
      { name: 'Ada', smith: {} },
      { name: 'Bo', tailor: {} },
    ],
    steps: [{ do: 'mend', who: 'Bo' }],
    ask: [{ who: 'Bo', field: 'dead' }],
    vary: [{ step: 1, field: 'by', values: [1, 2] }],
  });
  const { figures } = reportOf(script, compare(script, rules), new Wording(rules, 'en'));
  expect(figures[0].columns[0]).toBe('Sew time (Sew)');
});
