import type { Faces } from '../dice/dice.ts';
import { randomFaces } from '../dice/random.ts';
import type { Scalar } from '../engine/rulebook/definition.ts';
import type { Rules } from '../engine/rules.ts';
import { whole } from '../engine/schema/fields.ts';
import { read } from '../engine/schema/read.ts';
import { EMPTY_STATE, type State } from '../engine/state/state.ts';
import { Refusal } from '../language/refusal.ts';
import { located, type Script } from '../script/script.ts';
import { MOST_RUNS } from './limits.ts';
import { REFUSALS } from './messages.ts';
import type { Odds } from './odds.ts';
import { type Question, readQuestion } from './question/question.ts';
import { type Axis, variantsOf } from './question/vary.ts';
import { simulate } from './simulate/simulate.ts';
import { solve } from './solve/solve.ts';
import { StandIns } from './stand-ins.ts';

export interface AskOptions {
  /** The campaign to start from. It is not changed. */
  readonly from?: State;
  /** Samples this many runs instead of solving exactly. */
  readonly simulate?: number;
  readonly faces?: Faces;
  /** False leaves out the median, the 90th percentile and `endedBy`, which take time of their own. */
  readonly percentiles?: boolean;
  /** False leaves out `standIn` and `standIns`, for which the rules must explain themselves. */
  readonly findStandIns?: boolean;
  /** Called now and then. `done` counts states, or the runs of a simulation. */
  readonly progress?: (progress: { variant: number; variants: number; done: number }) => void;
}

/** A question's answers side by side, one for each mix of the values that it varies. */
export interface Comparison {
  readonly vary: readonly Axis[];
  readonly variants: readonly (Odds & { readonly values: readonly Scalar[] })[];
}

/** Answers a question that has no `vary`. */
export function ask(script: Script, rules: Rules, options: AskOptions = {}): Odds {
  if (script.vary !== undefined) throw new Refusal(REFUSALS.varies, {}, ['vary']);
  const question = located(script, () => readQuestion(script, rules, options.from ?? EMPTY_STATE));
  return answer(question, options, (done) => options.progress?.({ variant: 0, variants: 1, done }));
}

/** Answers any question. One with no `vary` has a single variant. */
export function compare(script: Script, rules: Rules, options: AskOptions = {}): Comparison {
  const { axes, variants } = located(script, () => variantsOf(script));
  let question: Question | undefined;
  return {
    vary: axes,
    variants: variants.map(({ values, script }, variant) => {
      const progress = (done: number): void =>
        options.progress?.({ variant, variants: variants.length, done });
      progress(0);
      question = located(script, () => readQuestion(script, rules, options.from ?? EMPTY_STATE, question));
      return { values, ...answer(question, options, progress) };
    }),
  };
}

export function answer(posed: Question, options: AskOptions, progress?: (done: number) => void): Odds {
  const { faces = randomFaces, percentiles = true, findStandIns = true } = options;
  const question = findStandIns ? posed : { ...posed, standIns: new StandIns(false) };
  const runs =
    options.simulate === undefined ? undefined : read(whole(1, MOST_RUNS), options.simulate, 'simulate');
  return located(question.script, () =>
    runs === undefined ? solve(question, percentiles, progress) : simulate(question, runs, faces, progress),
  );
}
