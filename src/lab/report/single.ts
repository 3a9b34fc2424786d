import type { Figure } from '../../engine/rulebook/parts/report.ts';
import type { Answer, Odds } from '../../odds/odds.ts';
import {
  chanceIn,
  chanceOf,
  endingMeasures,
  meanOf,
  roundMeasures,
  roundsCell,
  unended,
} from './measures.ts';
import { HEADS } from './messages.ts';
import type { QuestionWording } from './wording.ts';

/** A number with more values than this is drawn on a scale, and not as a bar for each. */
const MOST_BARS = 4;

/** The figures of a question that varies nothing. */
export function singleFigures(odds: Odds, words: QuestionWording): Figure[] {
  const answers = odds.answers.map((answer, ask) => answerFigure(odds, answer, ask, words));
  const all = words.repeats ? [...answers, endingFigure(odds, words), roundsFigure(odds, words)] : answers;
  return all.filter(({ rows }) => rows.length > 0);
}

function answerFigure(odds: Odds, answer: Answer, ask: number, words: QuestionWording): Figure {
  const { mean, field } = answer;
  const inOrder = words.order(field);
  const values = answer.values.toSorted((a, b) => inOrder(a.value, b.value));
  const onScale = mean !== undefined && values.length > MOST_BARS;
  const total = values.reduce((sum, { chance }) => sum + chance, unended(odds));
  return {
    title: words.subject(answer),
    columns: [words.field(field), words.say(HEADS.chance)],
    rows: values.map(({ value, chance }) => [
      words.value(value, field),
      // Only the likeliest value can pass for a certainty, so only that one is worth the search.
      chance > total / 2 ? chanceOf(odds, ask, value, words) : chanceIn(odds, chance, words),
    ]),
    facts: mean === undefined ? [] : [{ label: words.say(HEADS.mean), cell: meanOf(odds, ask, words) }],
    chart: { kind: onScale ? 'columns' : 'bars', series: [1], unit: 'chance' },
  };
}

function endingFigure(odds: Odds, words: QuestionWording): Figure {
  const rows = endingMeasures(words).flatMap(({ label, cell }, index) => {
    const [ending, chance] = [odds.endings[index], cell(odds)];
    if (!ending && chance.value === 0) return [];
    const rounds = roundsCell(words.mean(ending?.rounds), odds.unfinished);
    const counts = words.counts.map((_, count) => words.mean(ending?.counts[count]));
    return [[{ text: label, value: label }, chance, rounds, ...counts]];
  });
  const heads = [HEADS.ending, HEADS.chance, HEADS.meanRounds].map((head) => words.say(head));
  return {
    title: words.say(HEADS.endings),
    columns: [...heads, ...words.counts],
    // With one way to end, and nothing counted, there is nothing to tell.
    rows: rows.length === 1 && words.counts.length === 0 ? [] : rows,
    chart: { kind: 'bars', series: [1], unit: 'chance' },
  };
}

function roundsFigure(odds: Odds, words: QuestionWording): Figure {
  return {
    title: words.say(HEADS.rounds),
    columns: [words.say(HEADS.round), words.say(HEADS.endedBy)],
    rows: odds.rounds.endedBy.map((chance, round) => [words.value(round), chanceIn(odds, chance, words)]),
    facts: roundMeasures(words).map(({ label, cell }) => ({ label, cell: cell(odds) })),
    chart: { kind: 'lines', series: [1], unit: 'chance' },
  };
}
