import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Cell, Figure } from '../../engine/rulebook/parts/report.ts';
import type { Answer, Odds } from '../../odds/odds.ts';
import { wilson } from '../../odds/simulate/simulate.ts';
import { named, type Wording } from '../wording.ts';
import { HEADS } from './messages.ts';
import type { Subjects } from './subjects.ts';

/** A number with more values than this is drawn on a scale, and not as a bar for each. */
const MOST_BARS = 4;
const Z = 1.959964;

/** A chance within `odds`, with its interval if they were simulated. `rest` is the chance of anything else. */
export function chanceIn({ simulated, unfinished }: Odds, chance: number, words: Wording, rest = 0): Cell {
  return words.chance(chance, { rest, interval: simulated && wilson(chance, simulated.runs, unfinished) });
}

/** The chance of the runs that the values and the rounds leave out. */
function unended({ endless, unfinished = 0 }: Odds): number {
  return endless + unfinished;
}

export function chanceOf(odds: Odds, ask: number, wanted: Scalar, words: Wording): Cell {
  const values = odds.answers[ask]?.values ?? [];
  const rest = values.reduce(
    (sum, { value, chance }) => sum + (value === wanted ? 0 : chance),
    unended(odds),
  );
  return chanceIn(odds, values.find(({ value }) => value === wanted)?.chance ?? 0, words, rest);
}

/** A simulated mean gets its 95% interval from the spread of the values. */
export function meanOf(odds: Odds, ask: number, words: Wording): Cell {
  const { answers, simulated } = odds;
  const endless = unended(odds);
  const { mean, values = [] } = answers[ask] ?? {};
  const ended = Math.round((simulated?.runs ?? 0) * (1 - endless));
  if (mean === undefined || ended < 2) return words.mean(mean);
  const squares = values.reduce((sum, { value, chance }) => sum + chance * (Number(value) - mean) ** 2, 0);
  const margin = Z * Math.sqrt(squares / (1 - endless) / (ended - 1));
  return words.mean(mean, [mean - margin, mean + margin]);
}

/** The chance of each `until`, then of being cut off, of never ending and of being given up on. */
export function endingCells(odds: Odds, words: Wording): Cell[] {
  const chances = [
    ...odds.endings.map(({ chance }) => chance),
    odds.cutOff,
    odds.endless,
    odds.unfinished ?? 0,
  ];
  return chances.map((chance, index) => {
    const among = index === chances.length - 1 ? { ...odds, unfinished: 0 } : odds;
    return chanceIn(among, chance, words, Math.max(...chances.toSpliced(index, 1)));
  });
}

export function endingNames({ until }: Subjects, words: Wording): string[] {
  return [...until, words.say(HEADS.cutOff), words.say(HEADS.endless), words.say(HEADS.unfinished)];
}

export function roundFacts(odds: Odds, words: Wording): NonNullable<Figure['facts']> {
  const { rounds } = odds;
  return [
    { label: words.say(HEADS.mean), cell: words.mean(rounds.mean, rounds.interval) },
    { label: words.say(HEADS.median), cell: words.value(rounds.median) },
    { label: words.say(HEADS.p90), cell: words.value(rounds.p90) },
  ].map(({ label, cell }) => ({ label, cell: roundsCell(cell, odds) }));
}

/** Runs that were given up on would have lasted longer than any that was counted. */
function roundsCell(cell: Cell, { unfinished }: Odds): Cell {
  return unfinished && cell.value !== null ? { ...cell, text: `≥ ${cell.text}` } : cell;
}

/** The figures of a question that varies nothing. */
export function singleFigures(odds: Odds, subjects: Subjects, words: Wording): Figure[] {
  const answers = odds.answers.map((answer, ask) => answerFigure(odds, answer, ask, subjects, words));
  const all = subjects.repeats
    ? [...answers, ...endingFigure(odds, subjects, words), roundsFigure(odds, words)]
    : answers;
  return all.filter(({ rows }) => rows.length > 0);
}

function answerFigure(odds: Odds, answer: Answer, ask: number, subjects: Subjects, words: Wording): Figure {
  const { mean, field } = answer;
  const inOrder = words.order(field);
  const values = answer.values.toSorted((a, b) => inOrder(a.value, b.value));
  const onScale = mean !== undefined && values.length > MOST_BARS;
  const total = values.reduce((sum, { chance }) => sum + chance, unended(odds));
  return {
    title: subjects.answer(answer),
    columns: [words.field(field), words.say(HEADS.chance)],
    rows: values.map(({ value, chance }) => [
      words.value(value),
      // Only the likeliest value can pass for a certainty, so only that one is worth the search.
      chance > total / 2 ? chanceOf(odds, ask, value, words) : chanceIn(odds, chance, words),
    ]),
    facts: mean === undefined ? [] : [{ label: words.say(HEADS.mean), cell: meanOf(odds, ask, words) }],
    chart: { kind: onScale ? 'columns' : 'bars', series: [1], unit: 'chance' },
  };
}

function endingFigure(odds: Odds, subjects: Subjects, words: Wording): Figure[] {
  const cells = endingCells(odds, words);
  const rows = endingNames(subjects, words).flatMap((name, index) => {
    const [ending, cell] = [odds.endings[index], cells[index] as Cell];
    if (!ending && cell.value === 0) return [];
    const counts = subjects.count.map((_, count) => words.mean(ending?.counts[count]));
    return [[named(name), cell, roundsCell(words.mean(ending?.rounds), odds), ...counts]];
  });
  // With one way to end, and nothing counted, there is nothing to tell.
  if (rows.length === 1 && subjects.count.length === 0) return [];
  const counts = subjects.count.map((condition) => words.say(HEADS.count, { condition }));
  return [
    {
      title: words.say(HEADS.endings),
      columns: [...[HEADS.ending, HEADS.chance, HEADS.meanRounds].map((head) => words.say(head)), ...counts],
      rows,
      chart: { kind: 'bars', series: [1], unit: 'chance' },
    },
  ];
}

function roundsFigure(odds: Odds, words: Wording): Figure {
  return {
    title: words.say(HEADS.rounds),
    columns: [words.say(HEADS.round), words.say(HEADS.endedBy)],
    rows: odds.rounds.endedBy.map((chance, round) => [words.value(round), chanceIn(odds, chance, words)]),
    facts: roundFacts(odds, words),
    chart: { kind: 'lines', series: [1], unit: 'chance' },
  };
}
