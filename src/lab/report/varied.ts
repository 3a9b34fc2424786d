import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Cell, Chart, Figure } from '../../engine/rulebook/parts/report.ts';
import type { Comparison } from '../../odds/index.ts';
import type { Answer, Odds } from '../../odds/odds.ts';
import type { Axis } from '../../odds/question/vary.ts';
import { isCertain } from '../show/numbers.ts';
import type { Wording } from '../wording.ts';
import { HEADS } from './messages.ts';
import { chanceIn, chanceOf, endingCells, endingNames, meanOf, roundFacts } from './single.ts';
import type { Subjects } from './subjects.ts';

/** More lines than this cannot be told apart. */
const MOST_LINES = 6;
const MOST_POINTS = 1000;

/** Every value that any variant gives to one `ask`. */
function valuesOf({ variants }: Comparison, ask: number, words: Wording): Scalar[] {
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

/** The indexes of the endings that some variant reaches. */
function endingsReached({ variants }: Comparison, words: Wording): number[] {
  const cells = variants.map((odds) => endingCells(odds, words));
  return (cells[0] ?? []).flatMap((_, index) => (cells.some((row) => row[index]?.value !== 0) ? index : []));
}

function firstAnswers({ variants }: Comparison): readonly Answer[] {
  return variants[0]?.answers ?? [];
}

/** One thing varies: each figure has a row, or a line, for each of its values. */
export function sideBySide(comparison: Comparison, subjects: Subjects, words: Wording): Figure[] {
  const { variants, vary } = comparison;
  const names = variants.map(({ values }) => words.value(values[0] ?? null));
  const byVariant = (
    title: string,
    heads: string[],
    cells: (odds: Odds) => Cell[],
    kind: 'bars' | 'stack',
  ): Figure => ({
    title,
    columns: [subjects.axis(vary[0] as Axis), ...heads],
    rows: variants.map((odds, index) => [names[index] as Cell, ...cells(odds)]),
    chart:
      kind === 'bars'
        ? { kind, series: [1], unit: 'number' }
        : { kind, series: after(heads), unit: 'chance' },
  });
  const lines = (
    title: string,
    head: string,
    xs: Scalar[],
    cell: (odds: Odds, x: Scalar) => Cell,
  ): Figure[] =>
    variants.length > MOST_LINES || xs.length < 2
      ? []
      : [
          {
            title,
            columns: [head, ...names.map(({ text }) => text)],
            rows: xs.map((x) => [words.value(x), ...variants.map((odds) => cell(odds, x))]),
            chart: { kind: 'lines', series: after(names), unit: 'chance' },
          },
        ];

  const answers = firstAnswers(comparison).flatMap((answer, ask) => {
    const [subject, values] = [subjects.answer(answer), valuesOf(comparison, ask, words)];
    if (values.length === 0) return [];
    const chance = (odds: Odds, value: Scalar): Cell => chanceOf(odds, ask, value, words);
    if (!isNumeric(values)) {
      const heads = values.map((value) => words.value(value).text);
      return [byVariant(subject, heads, (odds) => values.map((value) => chance(odds, value)), 'stack')];
    }
    const range = (odds: Odds): Cell[] => [
      meanOf(odds, ask, words),
      ...[0, -1].map((end) => words.value(odds.answers[ask]?.values.at(end)?.value ?? null)),
    ];
    const heads = [HEADS.mean, HEADS.least, HEADS.most].map((head) => words.say(head));
    return [
      byVariant(words.say(HEADS.meanOf, { subject }), heads, range, 'bars'),
      ...lines(subject, words.field(answer.field), withoutGaps(values), chance),
    ];
  });
  if (!subjects.repeats) return answers;

  const reached = endingsReached(comparison, words);
  const pick = <T>(list: readonly T[]): T[] => reached.map((index) => list[index] as T);
  const endings = pick(endingNames(subjects, words));
  const counted = reached.filter((index) => index < subjects.until.length);
  const counts = (counted.length > 0 ? subjects.count : []).map((condition, count) => {
    const cells = ({ endings }: Odds): Cell[] =>
      counted.map((index) => words.mean(endings[index]?.counts[count]));
    const figure = byVariant(
      words.say(HEADS.count, { condition }),
      endings.slice(0, counted.length),
      cells,
      'bars',
    );
    return { ...figure, chart: { kind: 'dots', series: after(counted), unit: 'number' } satisfies Chart };
  });
  const longest = Math.max(...variants.map(({ rounds }) => rounds.endedBy.length));
  const endedBy = (odds: Odds, round: Scalar): Cell => {
    const last = odds.rounds.endedBy.at(-1) ?? 0;
    // A list stops once nearly every run has ended. Past its end the chance is known only if they all have.
    const chance = odds.rounds.endedBy[Number(round)] ?? (isCertain(last + odds.endless) ? last : undefined);
    return chance === undefined ? words.value(null) : chanceIn(odds, chance, words);
  };
  const roundHeads = roundFacts(variants[0] as Odds, words).map(({ label }) => label);
  return [
    ...answers,
    ...(endings.length > 1 || (counted.length === 0 && subjects.until.length > 0)
      ? [byVariant(words.say(HEADS.endings), endings, (odds) => pick(endingCells(odds, words)), 'stack')]
      : []),
    ...counts,
    byVariant(
      words.say(HEADS.rounds),
      roundHeads,
      (odds) => roundFacts(odds, words).map(({ cell }) => cell),
      'bars',
    ),
    ...lines(words.say(HEADS.endedByRound), words.say(HEADS.round), [...Array(longest).keys()], endedBy),
  ];
}

/** Two things vary: each figure is a heat map of one measure. */
export function heatMaps(comparison: Comparison, subjects: Subjects, words: Wording): Figure[] {
  const [down, across] = comparison.vary as [Axis, Axis];
  const width = across.values.length;
  const map = (title: string, unit: Chart['unit'], cell: (odds: Odds) => Cell): Figure => ({
    title,
    columns: [subjects.axis(down), ...across.values.map((value) => words.value(value).text)],
    rows: down.values.map((value, row) => [
      words.value(value),
      ...comparison.variants.slice(row * width, (row + 1) * width).map(cell),
    ]),
    chart: { kind: 'heat', series: after(across.values), unit, across: subjects.axis(across) },
  });

  const answers = firstAnswers(comparison).flatMap((answer, ask) => {
    const [subject, values] = [subjects.answer(answer), valuesOf(comparison, ask, words)];
    if (isNumeric(values))
      return map(words.say(HEADS.meanOf, { subject }), 'number', (odds) => meanOf(odds, ask, words));
    if (typeof values[0] === 'boolean')
      return map(subject, 'chance', (odds) => chanceOf(odds, ask, true, words));
    return values.map((value) =>
      map(words.say(HEADS.valueOf, { subject, value: words.value(value).text }), 'chance', (odds) =>
        chanceOf(odds, ask, value, words),
      ),
    );
  });
  if (!subjects.repeats) return answers;

  const names = endingNames(subjects, words);
  const unfinished = endingsReached(comparison, words)
    .filter((index) => index >= subjects.until.length)
    .map((index) => map(names[index] ?? '', 'chance', (odds) => endingCells(odds, words)[index] as Cell));
  const rounds = map(words.say(HEADS.meanRounds), 'number', ({ rounds }) =>
    words.mean(rounds.mean, rounds.interval),
  );
  return [...answers, rounds, ...unfinished];
}

/** The indexes of these columns, which come after the one that names the rows. */
function after(columns: readonly unknown[]): number[] {
  return columns.map((_, index) => index + 1);
}
