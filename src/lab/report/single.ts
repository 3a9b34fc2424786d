import type { Cell, Figure } from '../../engine/rulebook/parts/report.ts';
import type { Answer, Odds } from '../../odds/odds.ts';
import {
  chanceIn,
  chanceOf,
  endedBy,
  endingMeasures,
  isCutShort,
  isFlag,
  isRounds,
  meanOf,
  roundMeasures,
  roundsCell,
  unended,
  withoutCutOff,
} from './measures.ts';
import { HEADS } from './messages.ts';
import { toneOf } from './tones.ts';
import type { QuestionWording } from './wording.ts';

/** A number with more values than this is drawn on a scale, and not as a bar for each. */
const MOST_BARS = 4;
const BARS = { kind: 'bars', series: [1], unit: 'chance' } as const;

/** The figures of a question that varies nothing, in the order of its `ask`. Those that are yes or no share one. */
export function singleFigures(odds: Odds, words: QuestionWording): Figure[] {
  const { answers, endings } = odds;
  const firstFlag = answers.findIndex(isFlag);
  const figures = answers.flatMap((answer, ask) => {
    if (!isFlag(answer)) return answerFigure(odds, answer, ask, words);
    return ask === firstFlag ? flagsFigure(odds, words) : [];
  });
  // With no way to end, the rounds are the limit that the question itself gives.
  if (endings.length > 0 || words.counts.length > 0) figures.push(endingFigure(odds, words));
  if (endings.length > 0 && !answers.some(isRounds))
    figures[words.aboutLength ? 'unshift' : 'push'](roundsFigure(odds, words));
  return figures.filter(({ rows }) => rows.length > 0);
}

function flagsFigure(odds: Odds, words: QuestionWording): Figure {
  const flags = [...odds.answers.entries()].filter(([, answer]) => isFlag(answer));
  const rows = flags.map(([ask, answer]): [Cell, Cell] => {
    const text = flags.length > 1 ? words.headed(answer.asked ?? answer) : words.subject(answer);
    return [
      { text, value: text },
      { ...chanceOf(odds, ask, true, words), tone: toneOf(answer, true, words.rules) },
    ];
  });
  const alone = flags.length === 1;
  return {
    title: alone ? (rows[0]?.[0].text ?? '') : words.say(HEADS.chances),
    columns: [words.say(HEADS.outcome), words.say(HEADS.chance)],
    rows: alone ? rows.map((row) => row.with(0, words.value(true))) : rows,
    told: alone && flags[0]?.[0] === 0,
    chart: BARS,
  };
}

function answerFigure(odds: Odds, answer: Answer, ask: number, words: QuestionWording): Figure {
  const inOrder = words.inOrder(answer);
  const values = answer.values.toSorted((a, b) => inOrder(a.value, b.value));
  const total = values.reduce((sum, { chance }) => sum + chance, unended(odds));
  const rows = values.map(({ value, chance }): Cell[] => [
    words.outcome(answer, value),
    {
      // Only the likeliest value can pass for a certainty, so only that one is worth the search.
      ...(chance > total / 2 ? chanceOf(odds, ask, value, words) : chanceIn(odds, chance, words)),
      tone: toneOf(answer, value, words.rules),
    },
  ]);
  const figure = {
    title: words.subject(answer),
    columns: [words.head(answer), words.say(HEADS.chance)],
    rows,
    told: ask === 0 && rows.length === 1 && !isCutShort(odds),
    chart: BARS,
  };
  if (answer.mean === undefined || rows.length === 1)
    return isRounds(answer) ? withRounds(figure, odds, words) : figure;

  const mean = { label: words.say(HEADS.mean), cell: meanOf(odds, ask, words) };
  const rule = { value: answer.mean, label: `${mean.label} ${mean.cell.text}` };
  const chart = values.length > MOST_BARS ? { ...BARS, kind: 'columns' as const, rule } : BARS;
  return isRounds(answer)
    ? withRounds({ ...figure, chart }, odds, words)
    : { ...figure, facts: [mean], chart };
}

/** The runs that the limit cut off are taken out of its round, since they did not end in it. */
function withRounds(figure: Figure, odds: Odds, words: QuestionWording): Figure {
  const facts = roundFacts(odds, words);
  const [round, last] = figure.rows.at(-1) ?? [];
  const listed = figure.rows.reduce((sum, [, chance]) => sum + Number(chance?.value), unended(odds));
  if (!round || odds.endings.length === 0 || 1 - listed >= odds.cutOff / 2) return { ...figure, facts };
  const ended = chanceIn(odds, withoutCutOff(Number(last?.value), odds), words, odds.cutOff);
  return { ...figure, facts, rows: figure.rows.with(-1, [round, ended]) };
}

function roundFacts(odds: Odds, words: QuestionWording): Figure['facts'] {
  const cutOff = endingMeasures(words.endings, words)[words.endings.length] ?? [];
  const measures = [
    ...roundMeasures(words),
    ...(odds.endings.length > 0 && odds.cutOff > 0 ? [cutOff].flat() : []),
  ];
  return measures.map(({ label, cell }) => ({ label, cell: cell(odds) }));
}

function endingFigure(odds: Odds, words: QuestionWording): Figure {
  const rows = endingMeasures(words.endings, words).flatMap(({ label, tone, cell }, index) => {
    const [ending, chance] = [odds.endings[index], cell(odds)];
    if (!ending && chance.value === 0) return [];
    const rounds = roundsCell(words.mean(ending?.rounds), odds.unfinished);
    const counts = words.counts.map((_, count) => words.mean(ending?.counts[count]));
    return [[{ text: label, value: label }, { ...chance, tone }, rounds, ...counts]];
  });
  const heads = [HEADS.ending, HEADS.chance, HEADS.meanRounds].map((head) => words.say(head));
  return {
    title: words.say(HEADS.endings),
    columns: [...heads, ...words.counts],
    rows: (rows.length === 1 || words.endingsRepeatWinner([odds])) && words.counts.length === 0 ? [] : rows,
    chart: BARS,
  };
}

function roundsFigure(odds: Odds, words: QuestionWording): Figure {
  const ended = endedBy(odds);
  return {
    title: words.say(HEADS.rounds),
    columns: [words.say(HEADS.round), words.say(HEADS.endedBy)],
    rows: ended.some(Boolean)
      ? ended.map((chance, round) => [words.value(round), chanceIn(odds, chance, words, odds.cutOff)])
      : [],
    facts: roundFacts(odds, words),
    chart: { kind: 'lines', series: [1], unit: 'chance' },
  };
}
