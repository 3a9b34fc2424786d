import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Cell } from '../../engine/rulebook/parts/report.ts';
import type { Odds } from '../../odds/odds.ts';
import { wilson } from '../../odds/simulate/intervals.ts';
import type { Wording } from '../wording.ts';
import { HEADS } from './messages.ts';
import type { QuestionWording } from './wording.ts';

const Z = 1.959964;

/** One number that any variant's odds give. It is shown as a fact, as a column or as a whole heat map. */
export interface Measure {
  readonly label: string;
  cell(odds: Odds): Cell;
}

/** A chance within `odds`, with its interval if they were simulated. `rest` is the chance of anything else. */
export function chanceIn({ simulated, unfinished }: Odds, chance: number, words: Wording, rest = 0): Cell {
  return words.chance(chance, { rest, interval: simulated && wilson(chance, simulated.runs, unfinished) });
}

/** The chance of the runs that the values and the rounds leave out. */
export function unended({ endless, unfinished = 0 }: Odds): number {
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
  const { mean, values = [] } = odds.answers[ask] ?? {};
  const share = 1 - unended(odds);
  const ended = Math.round((odds.simulated?.runs ?? 0) * share);
  if (mean === undefined || ended < 2) return words.mean(mean);
  const squares = values.reduce((sum, { value, chance }) => sum + chance * (Number(value) - mean) ** 2, 0);
  const margin = Z * Math.sqrt(squares / share / (ended - 1));
  return words.mean(mean, [mean - margin, mean + margin]);
}

/** The chance of each `until`, then of being cut off, of never ending and of being given up on. */
export function endingMeasures(words: QuestionWording): Measure[] {
  const others = [HEADS.cutOff, HEADS.endless, HEADS.unfinished].map((head) => words.say(head));
  return [...words.until, ...others].map((label, index) => ({
    label,
    cell(odds) {
      const { endings, cutOff, endless, unfinished = 0 } = odds;
      const chances = [...endings.map(({ chance }) => chance), cutOff, endless, unfinished];
      const among = index === chances.length - 1 ? { ...odds, unfinished: 0 } : odds;
      return chanceIn(among, chances[index] ?? 0, words, Math.max(...chances.toSpliced(index, 1)));
    },
  }));
}

export function roundMeasures(words: Wording): Measure[] {
  return (['mean', 'median', 'p90'] as const).map((name) => ({
    label: words.say(HEADS[name]),
    cell: ({ rounds, unfinished }) =>
      roundsCell(
        name === 'mean' ? words.mean(rounds.mean, rounds.interval) : words.value(rounds[name]),
        unfinished,
      ),
  }));
}

/** Runs that were given up on would have lasted longer than any that was counted. */
export function roundsCell(cell: Cell, unfinished = 0): Cell {
  return unfinished && cell.value !== null ? { ...cell, text: `≥ ${cell.text}` } : cell;
}
