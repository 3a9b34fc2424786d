import type { Faces } from '../../dice/dice.ts';
import { Refusal } from '../../language/refusal.ts';
import { fightersIn } from '../interned/tactics.ts';
import type { Odds } from '../odds.ts';
import type { Question } from '../question/types.ts';
import { FIRST_COUNT, ROUNDS, VISITS } from '../solve/flow.ts';
import { neverTaken, Tally } from '../tally.ts';
import { CONFIDENCE, wilson, Z } from './intervals.ts';
import { Simulation } from './simulation.ts';

/** Plays the question `runs` times. Each chance comes with its 95% Wilson interval. */
export function simulate(
  question: Question,
  runs: number,
  faces: Faces,
  progress?: (runs: number) => void,
): Odds {
  const tally = new Tally(question);
  const simulation = new Simulation(question, faces);
  const { answers, counts } = simulation;
  const columns = new Float64Array(FIRST_COUNT + counts.length);
  columns[VISITS] = 1;
  let [squares, givenUp] = [0, 0];
  for (let run = 1; run <= runs; run++) {
    const ending = simulation.play();
    if (run % 100 === 0) progress?.(run);
    if (typeof ending === 'string') {
      if (ending === 'endless') tally.endless++;
      else givenUp++;
      continue;
    }
    const { rounds } = simulation;
    for (let index = 0; index < answers.length; index++) tally.addValue(index, answers[index] ?? null, 1);
    columns[ROUNDS] = rounds;
    for (let index = 0; index < counts.length; index++)
      columns[FIRST_COUNT + index] = counts[index] as number;
    tally.addEnding(ending, columns);
    tally.byRound[rounds] = (tally.byRound[rounds] ?? 0) + 1;
    squares += rounds ** 2;
  }
  const { ended } = tally;
  tally.divideBy(runs);
  for (const [path, { times, reason }] of simulation.skips) {
    // Only a refusal that no sheet could lift is certain from a sample.
    if (reason instanceof Refusal && !simulation.passed.has(path))
      throw neverTaken(path, { ...reason.reason, path: reason.path });
    tally.noteSkips(path, times / runs, reason instanceof Refusal ? reason.reason : reason);
  }

  const concerned = question.fight ? fightersIn(question) : question.named.map(({ who }) => who);
  const odds = tally.odds([...new Set(concerned)]);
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
