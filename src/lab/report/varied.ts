import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Cell, Chart, Figure } from '../../engine/rulebook/parts/report.ts';
import type { Comparison } from '../../odds/index.ts';
import type { Odds } from '../../odds/odds.ts';
import type { Axis } from '../../odds/question/vary.ts';
import { isCertain } from '../show/numbers.ts';
import { chanceIn, chanceOf, endingMeasures, type Measure, meanOf, roundMeasures } from './measures.ts';
import { HEADS } from './messages.ts';
import type { QuestionWording } from './wording.ts';

/** More lines than this cannot be told apart. */
const MOST_LINES = 6;
const MOST_POINTS = 1000;

/** Every value that any variant gives to one `ask`. */
function valuesOf(variants: readonly Odds[], ask: number, words: QuestionWording): Scalar[] {
  const all = variants.flatMap(({ answers }) => answers[ask]?.values.map(({ value }) => value) ?? []);
  return [...new Set(all)].sort(words.order(variants[0]?.answers[ask]?.field ?? ''));
}

/** With the whole numbers between them, since a line drawn over a gap would show chances that are not there. */
function withoutGaps(values: readonly number[]): number[] {
  const [least = 0, most = 0] = [values[0], values.at(-1)];
  const fits = values.every(Number.isInteger) && most - least < MOST_POINTS;
  return fits ? Array.from({ length: most - least + 1 }, (_, index) => least + index) : [];
}

function isNumeric(values: Scalar[]): values is number[] {
  return values.length > 0 && values.every((value) => typeof value === 'number');
}

function endingsReached(variants: readonly Odds[], words: QuestionWording): (Measure & { index: number })[] {
  const all = endingMeasures(words).map((ending, index) => ({ ...ending, index }));
  return all.filter(({ cell }) => variants.some((odds) => cell(odds).value !== 0));
}

/** One thing varies: each figure has a row, or a line, for each of its values. Some may be empty. */
export function sideBySide({ variants, vary }: Comparison, words: QuestionWording): Figure[] {
  const names = variants.map(({ values }) => words.value(values[0] ?? null));
  const table = (title: string, kind: 'bars' | 'stack' | 'dots', measures: readonly Measure[]): Figure => ({
    title,
    columns: [words.axis(vary[0] as Axis), ...measures.map(({ label }) => label)],
    rows: variants.map((odds, index) => [names[index] as Cell, ...measures.map(({ cell }) => cell(odds))]),
    chart: {
      kind,
      series: kind === 'bars' ? [1] : after(measures),
      unit: kind === 'stack' ? 'chance' : 'number',
    },
  });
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

  const answers = (variants[0]?.answers ?? []).flatMap((answer, ask) => {
    const [subject, values] = [words.subject(answer), valuesOf(variants, ask, words)];
    const chance = (odds: Odds, value: Scalar): Cell => chanceOf(odds, ask, value, words);
    if (!isNumeric(values)) {
      const shares = values.map(
        (value): Measure => ({
          label: words.value(value, answer.field).text,
          cell: (odds) => chance(odds, value),
        }),
      );
      return table(subject, 'stack', shares);
    }
    const end = (odds: Odds, at: number): Cell =>
      words.value(odds.answers[ask]?.values.at(at)?.value ?? null);
    return [
      table(words.say(HEADS.meanOf, { subject }), 'bars', [
        { label: words.say(HEADS.mean), cell: (odds) => meanOf(odds, ask, words) },
        { label: words.say(HEADS.least), cell: (odds) => end(odds, 0) },
        { label: words.say(HEADS.most), cell: (odds) => end(odds, -1) },
      ]),
      lines(subject, words.field(answer.field), withoutGaps(values), chance),
    ];
  });
  if (!words.repeats) return answers;

  const endings = endingsReached(variants, words);
  const met = endings.filter(({ index }) => index < words.until.length);
  const counts = words.counts.map((title, count) => {
    const means = met.map(({ label, index }) => ({
      label,
      cell: (odds: Odds) => words.mean(odds.endings[index]?.counts[count]),
    }));
    return table(title, 'dots', means);
  });
  const longest = Math.max(...variants.map(({ rounds }) => rounds.endedBy.length));
  const endedBy = (odds: Odds, round: number): Cell => {
    const last = odds.rounds.endedBy.at(-1) ?? 0;
    // A list stops once nearly every run has ended. Past its end the chance is known only if they all have.
    const chance = odds.rounds.endedBy[round] ?? (isCertain(last + odds.endless) ? last : undefined);
    return chance === undefined ? words.value(null) : chanceIn(odds, chance, words);
  };
  const isNews = endings.length > 1 || (met.length === 0 && words.until.length > 0);
  return [
    ...answers,
    table(words.say(HEADS.endings), 'stack', isNews ? endings : []),
    ...counts,
    table(words.say(HEADS.rounds), 'bars', roundMeasures(words)),
    lines(words.say(HEADS.endedByRound), words.say(HEADS.round), [...Array(longest).keys()], endedBy),
  ];
}

/** Two things vary: each figure is a heat map of one measure. */
export function heatMaps({ variants, vary }: Comparison, words: QuestionWording): Figure[] {
  const [down, across] = vary as [Axis, Axis];
  const width = across.values.length;
  const map = (title: string, unit: Chart['unit'], cell: Measure['cell']): Figure => ({
    title,
    columns: [words.axis(down), ...across.values.map((value) => words.value(value).text)],
    rows: down.values.map((value, row) => [
      words.value(value),
      ...variants.slice(row * width, (row + 1) * width).map(cell),
    ]),
    chart: { kind: 'heat', series: after(across.values), unit, across: words.axis(across) },
  });

  const answers = (variants[0]?.answers ?? []).flatMap((answer, ask) => {
    const [subject, values] = [words.subject(answer), valuesOf(variants, ask, words)];
    const chances = (title: string, value: Scalar): Figure =>
      map(title, 'chance', (odds) => chanceOf(odds, ask, value, words));
    if (isNumeric(values))
      return map(words.say(HEADS.meanOf, { subject }), 'number', (odds) => meanOf(odds, ask, words));
    if (typeof values[0] === 'boolean') return chances(subject, true);
    return values.map((value) => chances(`${subject} = ${words.value(value, answer.field).text}`, value));
  });
  if (!words.repeats) return answers;

  const unmet = endingsReached(variants, words).filter(({ index }) => index >= words.until.length);
  return [
    ...answers,
    map(words.say(HEADS.meanRounds), 'number', ({ rounds }) => words.mean(rounds.mean, rounds.interval)),
    ...unmet.map(({ label, cell }) => map(label, 'chance', cell)),
  ];
}

/** The indexes of these columns, which come after the one that names the rows. */
function after(columns: readonly unknown[]): number[] {
  return columns.map((_, index) => index + 1);
}
