import type { Faces } from '../dice/dice.ts';
import { randomFaces } from '../dice/random.ts';
import type { Scalar } from '../engine/rulebook/definition.ts';
import type { Rules } from '../engine/rules.ts';
import { whole } from '../engine/schema/fields.ts';
import { read } from '../engine/schema/read.ts';
import { EMPTY_STATE, type State } from '../engine/state/state.ts';
import { Refusal, within } from '../language/refusal.ts';
import { located, type Script } from '../script/script.ts';
import { type Aim, aimAt, readAim } from './aim.ts';
import { MOST_RUNS } from './limits.ts';
import { REFUSALS } from './messages.ts';
import type { Aimed, Odds } from './odds.ts';
import { readQuestion } from './question/question.ts';
import type { Question } from './question/types.ts';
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

export type Variant = Odds & { readonly values: readonly Scalar[] };

/** A question's answers side by side, one for each mix of the values that it varies. */
export interface Comparison {
  readonly vary: readonly Axis[];
  readonly variants: readonly Variant[];
  /** With `aim`. */
  readonly closest?: Variant;
  readonly aim?: Aimed;
}

/** Answers a question that has no `vary`. */
export function ask(script: Script, rules: Rules, options: AskOptions = {}): Odds {
  if (script.vary !== undefined) throw new Refusal(REFUSALS.varies, {}, ['vary']);
  if (script.aim !== undefined) throw new Refusal(REFUSALS.aimAlone, {}, ['aim']);
  const question = located(script, () => readQuestion(script, rules, options.from ?? EMPTY_STATE));
  return answer(question, options, (done) => options.progress?.({ variant: 0, variants: 1, done }));
}

/** Answers any question. One with no `vary` has a single variant. */
export function compare(script: Script, rules: Rules, options: AskOptions = {}): Comparison {
  const { from = EMPTY_STATE } = options;
  const { axes, variants: all } = located(script, () => {
    if (script.aim !== undefined && script.vary === undefined)
      throw new Refusal(REFUSALS.aimAlone, {}, ['aim']);
    return variantsOf(script, rules, from);
  });
  let question: Question | undefined;
  let aim: Aim | undefined;
  const variants = all.map(({ values, script: varied }, variant) => {
    const progress = (done: number): void => options.progress?.({ variant, variants: all.length, done });
    progress(0);
    const posed = located(varied, () => readQuestion(varied, rules, from, question));
    question = posed;
    if (script.aim !== undefined)
      aim ??= located(script, () => within(['aim'], () => readAim(script.aim, posed)));
    return { values, ...answer(posed, options, progress) };
  });
  const aimed = aim && aimAt(aim, variants);
  return { vary: axes, variants, ...(aimed && { closest: variants[aimed.closest], aim: aimed }) };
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
