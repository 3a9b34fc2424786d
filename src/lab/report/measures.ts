import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Cell, Tone } from '../../engine/rulebook/parts/report.ts';
import type { Answer, Odds } from '../../odds/odds.ts';
import { wilson, Z } from '../../odds/simulate/intervals.ts';
import type { Wording } from '../wording.ts';
import { HEADS } from './messages.ts';

/** So few runs cannot move a mean that is shown to two decimals. */
const NEGLIGIBLE = 1e-6;
const ROUNDING = 1e-12;

/** One number that any variant's odds give. It is shown as a fact, as a column or as a whole heat map. */
export interface Statistic {
  readonly label: string;
  readonly tone?: Tone;
  cell(odds: Odds): Cell;
}

type About = Omit<Answer, 'values'>;
export const isRounds = ({ who, field }: About): boolean => who === '' && field === 'rounds';
export const isWinner = ({ who, field, asked }: About): boolean => who === '' && field === 'winner' && !asked;
export const isNumber = ({ mean }: About): boolean => mean !== undefined;
export const isFlag = ({ values }: Answer): boolean => typeof values[0]?.value === 'boolean';

/** An `ask` by a variant in which some run ends, since only its values tell what kind it is. */
export function answersOf(variants: readonly Odds[]): Answer[] {
  return (variants[0]?.answers ?? []).map(
    (first, ask) => variants.find(({ answers }) => answers[ask]?.values.length)?.answers[ask] ?? first,
  );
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
  const answer = odds.answers[ask];
  if (answer && isRounds(answer)) return meanRounds(odds, words);
  const { mean, values = [] } = answer ?? {};
  const share = 1 - unended(odds);
  const ended = Math.round((odds.simulated?.runs ?? 0) * share);
  if (mean === undefined || ended < 2) return words.mean(mean);
  const squares = values.reduce((sum, { value, chance }) => sum + chance * (Number(value) - mean) ** 2, 0);
  const margin = Z * Math.sqrt(squares / share / (ended - 1));
  return words.mean(mean, [mean - margin, mean + margin]);
}

/** The chance of each ending, then of being cut off, of never ending and of being given up on. */
export function endingMeasures(ways: readonly Omit<Statistic, 'cell'>[], words: Wording): Statistic[] {
  const others = [HEADS.cutOff, HEADS.endless, HEADS.unfinished].map((head) => ({
    label: words.say(head),
    tone: 'faint' as const,
  }));
  return [...ways, ...others].map((way, index) => ({
    ...way,
    cell(odds) {
      const { endings, cutOff, endless, unfinished = 0 } = odds;
      const chances = [...endings.map(({ chance }) => chance), cutOff, endless, unfinished];
      const among = index === chances.length - 1 ? { ...odds, unfinished: 0 } : odds;
      return chanceIn(among, chances[index] ?? 0, words, Math.max(...chances.toSpliced(index, 1)));
    },
  }));
}

export function roundMeasures(words: Wording): Statistic[] {
  const percentile = (name: 'median' | 'p90', share: number): Statistic => ({
    label: words.say(HEADS[name]),
    cell: ({ rounds, cutOff, unfinished, endless }) =>
      roundsCell(words.value(rounds[name]), unfinished || cutOff > (1 - share) * (1 - endless)),
  });
  const mean = { label: words.say(HEADS.mean), cell: (odds: Odds) => meanRounds(odds, words) };
  return [mean, percentile('median', 0.5), percentile('p90', 0.9)];
}

export function meanRounds(odds: Odds, words: Wording): Cell {
  return roundsCell(words.mean(odds.rounds.mean, odds.rounds.interval), isCutShort(odds));
}

/** Runs that were cut off, or given up on, would have lasted longer. A question of fixed length has no longer. */
export function isCutShort({ endings, cutOff, unfinished }: Odds): boolean {
  return Boolean(unfinished) || (endings.length > 0 && cutOff > NEGLIGIBLE);
}

export function roundsCell(cell: Cell, lowerBound: unknown): Cell {
  return lowerBound && cell.value !== null ? { ...cell, text: `≥ ${cell.text}` } : cell;
}

/** The chance of having ended by each round. The odds count the runs that are cut off in the last, though they have not. */
export function endedBy(odds: Odds): readonly number[] {
  const { rounds, cutOff } = odds;
  const last = rounds.endedBy.at(-1) ?? 0;
  const reachesLimit = 1 - unended(odds) - last < cutOff / 2;
  return reachesLimit ? rounds.endedBy.with(-1, withoutCutOff(last, odds)) : rounds.endedBy;
}

export function withoutCutOff(chance: number, { cutOff }: Odds): number {
  return chance - cutOff < ROUNDING ? 0 : chance - cutOff;
}
