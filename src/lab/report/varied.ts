import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Cell, Chart, Figure } from '../../engine/rulebook/parts/report.ts';
import type { Comparison } from '../../odds/index.ts';
import type { Answer, Odds } from '../../odds/odds.ts';
import type { Axis } from '../../odds/question/vary.ts';
import { isCertain } from '../show/numbers.ts';
import { aimMeasure, aimText, valuesOf } from './asks.ts';
import {
  answersOf,
  chanceIn,
  chanceOf,
  endedBy,
  endingMeasures,
  isFlag,
  isNumber,
  isRounds,
  isWinner,
  meanOf,
  meanRounds,
  roundMeasures,
  type Statistic,
} from './measures.ts';
import { HEADS } from './messages.ts';
import { toneOf } from './tones.ts';
import type { QuestionWording } from './wording.ts';

/** More lines than this cannot be told apart. */
const MOST_LINES = 5;
const MOST_POINTS = 1000;
/** Fewer values than this make no curve. */
const SHORTEST_CURVE = 4;

/** The figures of a question that varies something, its aim's first. Some may be empty. */
export function variedFigures(comparison: Comparison, words: QuestionWording): Figure[] {
  const { vary, variants, aim } = comparison;
  const asks = [...answersOf(variants).entries()].filter(
    ([ask, answer]) => !(aim?.ask === ask + 1 && isFlag(answer)),
  );
  const rest = (vary.length === 1 ? sideBySide : heatMaps)(comparison, asks, words);
  if (!aim) return rest;
  const measure = aimMeasure(variants, aim, words);
  const rule = { value: aim.chance, label: words.say(HEADS.aim, { chance: aimText(aim, words) }) };
  return [
    vary.length === 1
      ? curve(comparison, measure, words, rule)
      : heatMap(comparison, measure, 'chance', words),
    ...rest,
  ];
}

/** Each `ask` that gets figures of its own, with its index. */
type Asks = readonly (readonly [number, Answer])[];

/** One thing varies: a row for each of its values, and a column for each measure. */
function table(
  { vary, variants }: Comparison,
  title: string,
  measures: readonly Statistic[],
  chart: Omit<Chart, 'series'>,
  words: QuestionWording,
): Figure {
  const axis = vary[0] as Axis;
  return {
    title,
    columns: [words.axis(axis), ...measures.map(({ label }) => label)],
    rows: variants.map((odds) => [
      words.axisValue(axis, odds.values[0] ?? null),
      ...measures.map(({ cell }) => cell(odds)),
    ]),
    chart: {
      ...chart,
      series: chart.kind === 'bars' ? [1] : after(measures),
      tones: measures.map(({ tone }) => tone),
    },
  };
}

/** One chance against what varies: a line over numbers that come in order, and otherwise a bar for each value. */
function curve(
  comparison: Comparison,
  measure: Statistic,
  words: QuestionWording,
  rule?: Chart['rule'],
): Figure {
  const { values } = comparison.vary[0] as Axis;
  const steps = values.slice(1).map((value, index) => Math.sign(Number(value) - Number(values[index])));
  const isCurve =
    values.length >= SHORTEST_CURVE &&
    values.every((value) => typeof value === 'number') &&
    new Set(steps).size === 1;
  const chart = { kind: isCurve ? 'lines' : 'bars', unit: 'chance', named: true, rule } as const;
  return table(comparison, measure.label, [{ ...measure, label: words.say(HEADS.chance) }], chart, words);
}

function share(answer: Answer, ask: number, value: Scalar, label: string, words: QuestionWording): Statistic {
  return {
    label,
    tone: toneOf(answer, value, words.rules),
    cell: (odds) => chanceOf(odds, ask, value, words),
  };
}

/** With the whole numbers between them, since a line drawn over a gap would show chances that are not there. */
function withoutGaps(values: readonly number[]): number[] {
  const [least = 0, most = 0] = [values[0], values.at(-1)];
  const fits = values.every(Number.isInteger) && most - least < MOST_POINTS;
  return fits ? Array.from({ length: most - least + 1 }, (_, index) => least + index) : [];
}

function endingsReached(
  variants: readonly Odds[],
  words: QuestionWording,
): (Statistic & { index: number })[] {
  const all = endingMeasures(words.endings, words).map((ending, index) => ({ ...ending, index }));
  return all.filter(({ cell }) => variants.some((odds) => cell(odds).value !== 0));
}

function sideBySide(comparison: Comparison, asks: Asks, words: QuestionWording): Figure[] {
  const { variants, vary } = comparison;
  const names = variants.map(({ values }) => words.axisValue(vary[0] as Axis, values[0] ?? null));
  const rows = (title: string, kind: 'bars' | 'stack' | 'dots', measures: readonly Statistic[]): Figure =>
    table(comparison, title, measures, { kind, unit: kind === 'stack' ? 'chance' : 'number' }, words);
  const lines = (
    title: string,
    head: string,
    xs: number[],
    cell: (odds: Odds, x: number) => Cell,
  ): Figure => ({
    title,
    columns: [head, ...names.map(({ text }) => text)],
    rows:
      variants.length > MOST_LINES || xs.length < 2
        ? []
        : xs.map((x) => [words.value(x), ...variants.map((odds) => cell(odds, x))]),
    chart: { kind: 'lines', series: after(names), unit: 'chance' },
  });
  const curves = new Map<Odds, readonly number[]>(variants.map((odds) => [odds, endedBy(odds)]));
  const ended = (odds: Odds, round: number): Cell => {
    const listed = curves.get(odds) ?? [];
    const last = listed.at(-1) ?? 0;
    // A list stops once nearly every run has ended. Past its end the chance is known only if they all have.
    const chance = listed[round] ?? (isCertain(last + odds.endless) ? last : undefined);
    return chance === undefined ? words.value(null) : chanceIn(odds, chance, words, odds.cutOff);
  };
  const longest = Math.max(...[...curves.values()].map(({ length }) => length));
  const lengths = [
    rows(words.say(HEADS.rounds), 'bars', roundMeasures(words)),
    lines(
      words.say(HEADS.endedByRound),
      words.say(HEADS.round),
      words.endings.length > 0 ? [...Array(longest).keys()] : [],
      ended,
    ),
  ];

  const answers = asks.flatMap(([ask, answer]) => {
    const [subject, values] = [words.subject(answer), valuesOf(variants, answer, ask, words)];
    if (isRounds(answer)) return lengths;
    if (isFlag(answer)) return curve(comparison, share(answer, ask, true, subject, words), words);
    if (!isNumber(answer) || values.some((value) => typeof value !== 'number'))
      return rows(
        subject,
        'stack',
        values.map((value) => share(answer, ask, value, words.outcome(answer, value).text, words)),
      );
    const end = (odds: Odds, at: number): Cell =>
      words.value(odds.answers[ask]?.values.at(at)?.value ?? null);
    return [
      rows(words.say(HEADS.meanOf, { subject }), 'bars', [
        { label: words.say(HEADS.mean), cell: (odds) => meanOf(odds, ask, words) },
        { label: words.say(HEADS.least), cell: (odds) => end(odds, 0) },
        { label: words.say(HEADS.most), cell: (odds) => end(odds, -1) },
      ]),
      lines(subject, words.head(answer), withoutGaps(values as number[]), (odds, value) =>
        chanceOf(odds, ask, value, words),
      ),
    ];
  });
  if (words.endings.length === 0) return answers;

  const endings = endingsReached(variants, words);
  const met = endings.filter(({ index }) => index < words.endings.length);
  const counts = words.counts.map((title, count) => {
    const means = met.map((ending) => ({
      ...ending,
      cell: (odds: Odds) => words.mean(odds.endings[ending.index]?.counts[count]),
    }));
    return rows(title, 'dots', means);
  });
  const isNews = (endings.length > 1 || met.length === 0) && !words.endingsRepeatWinner(variants);
  return [
    ...answers,
    rows(words.say(HEADS.endings), 'stack', isNews ? endings : []),
    ...counts,
    ...(asks.some(([, answer]) => isRounds(answer)) ? [] : lengths),
  ];
}

/** Two things vary: one measure for each pair of their values. */
function heatMap(
  { variants, vary }: Comparison,
  { label, tone, cell }: Statistic,
  unit: Chart['unit'],
  words: QuestionWording,
): Figure {
  const [down, across] = vary as [Axis, Axis];
  const width = across.values.length;
  return {
    title: label,
    columns: [words.axis(down), ...across.values.map((value) => words.axisValue(across, value).text)],
    rows: down.values.map((value, row) => [
      words.axisValue(down, value),
      ...variants.slice(row * width, (row + 1) * width).map(cell),
    ]),
    chart: { kind: 'heat', series: after(across.values), unit, across: words.axis(across), tones: [tone] },
  };
}

function heatMaps(comparison: Comparison, asks: Asks, words: QuestionWording): Figure[] {
  const { variants, aim } = comparison;
  const chances = (measure: Statistic): Figure => heatMap(comparison, measure, 'chance', words);
  const means = (label: string, cell: Statistic['cell']): Figure =>
    heatMap(comparison, { label, cell }, 'number', words);
  const lengths = means(words.say(HEADS.meanRounds), (odds) => meanRounds(odds, words));

  const answers = asks.flatMap(([ask, answer]) => {
    const subject = words.subject(answer);
    if (isRounds(answer)) return lengths;
    if (isNumber(answer))
      return means(words.say(HEADS.meanOf, { subject }), (odds) => meanOf(odds, ask, words));
    if (isFlag(answer)) return chances(share(answer, ask, true, subject, words));
    const values = valuesOf(variants, answer, ask, words);
    // Of two sides, the second's map is the first's turned inside out.
    return (isWinner(answer) && values.length === 2 ? values.slice(0, 1) : values)
      .filter((value) => aim?.ask !== ask + 1 || aim.is !== value)
      .map((value) =>
        chances(share(answer, ask, value, `${subject} = ${words.outcome(answer, value).text}`, words)),
      );
  });
  if (words.endings.length === 0) return answers;

  const unmet = endingsReached(variants, words).filter(({ index }) => index >= words.endings.length);
  return [
    ...answers,
    ...(asks.some(([, answer]) => isRounds(answer)) ? [] : [lengths]),
    ...unmet.map(chances),
  ];
}

/** The indexes of these columns, which come after the one that names the rows. */
function after(columns: readonly unknown[]): number[] {
  return columns.map((_, index) => index + 1);
}
