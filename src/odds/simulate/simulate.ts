import type { Faces } from '../../dice/dice.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Interval, Odds } from '../odds.ts';
import type { Question } from '../question/question.ts';
import { neverTaken, Tally } from '../tally.ts';
import { Simulation } from './simulation.ts';

const CONFIDENCE = 0.95;
const Z = 1.959964;

/** Plays the question `runs` times. Each chance comes with its 95% Wilson interval. */
export function simulate(
  question: Question,
  runs: number,
  faces: Faces,
  progress?: (runs: number) => void,
): Odds {
  const tally = new Tally(question);
  const simulation = new Simulation(question, faces);
  let [squares, givenUp] = [0, 0];
  for (let run = 1; run <= runs; run++) {
    const outcome = simulation.play();
    if (run % 100 === 0) progress?.(run);
    if (typeof outcome === 'string') {
      if (outcome === 'endless') tally.endless++;
      else givenUp++;
      continue;
    }
    const { until, rounds, counts, answers } = outcome;
    answers.forEach((value, index) => void tally.addValue(index, value, 1));
    tally.addEnding(until, [1, rounds, ...counts]);
    tally.byRound[rounds] = (tally.byRound[rounds] ?? 0) + 1;
    squares += rounds ** 2;
  }
  const { ended } = tally;
  tally.divideBy(runs);
  for (const [step, { times, reason }] of simulation.skips) {
    // Only a refusal that no sheet could lift is certain from a sample.
    if (reason instanceof Refusal && !simulation.passed.has(step))
      throw neverTaken(step, { ...reason.reason, path: reason.path });
    tally.noteSkips(step, times / runs, reason instanceof Refusal ? reason.reason : reason);
  }

  const odds = tally.odds([...new Set(question.named.map(({ who }) => who))]);
  const unfinished = givenUp / runs;
  const { mean } = odds.rounds;
  const margin =
    mean === null || ended < 2 ? 0 : Z * Math.sqrt(Math.max(0, squares / ended - mean ** 2) / (ended - 1));
  return {
    ...odds,
    answers: odds.answers.map((answer) => ({
      ...answer,
      values: answer.values.map((each) => ({ ...each, interval: wilson(each.chance, runs, unfinished) })),
    })),
    rounds:
      mean === null || ended < 2 || givenUp > 0
        ? odds.rounds
        : { ...odds.rounds, interval: [Math.max(0, mean - margin), mean + margin] },
    unfinished,
    simulated: {
      runs,
      confidence: CONFIDENCE,
      endless: wilson(odds.endless, runs, unfinished),
      cutOff: wilson(odds.cutOff, runs),
      unfinished: wilson(unfinished, runs),
    },
  };
}

/** The 95% interval of a chance that was seen in `share` of `runs`. The `unfinished` ones might all have added to it. */
export function wilson(share: number, runs: number, unfinished = 0): Interval {
  if (unfinished > 0) return [wilson(share, runs)[0], wilson(share + unfinished, runs)[1]];
  const centre = share + Z ** 2 / (2 * runs);
  const margin = Z * Math.sqrt(Math.max(0, share * (1 - share)) / runs + Z ** 2 / (4 * runs ** 2));
  const scale = 1 + Z ** 2 / runs;
  return [Math.max(0, (centre - margin) / scale), Math.min(1, (centre + margin) / scale)];
}
