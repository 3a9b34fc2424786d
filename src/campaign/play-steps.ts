import type { Faces } from '../dice/dice.ts';
import { randomFaces } from '../dice/random.ts';
import { same } from '../engine/data.ts';
import { clause, tableFaces } from '../engine/explain/explanation.ts';
import { type Step, validateStep } from '../engine/plan/step.ts';
import type { Chooser } from '../engine/play/choices.ts';
import { conditionsHold, type Played, playStep } from '../engine/play/play.ts';
import type { Rules } from '../engine/rules.ts';
import type { CharacterId } from '../engine/state/state.ts';
import { upgraded } from '../engine/state/upgrade.ts';
import { within } from '../language/refusal.ts';
import { withSources } from './sources.ts';

export interface DiceOptions {
  /** The faces that were rolled at the table, for every die that has none in its step's own `dice`. */
  readonly dice?: readonly number[];
  /** Where faces come from when none are given. The default is fair and unpredictable. */
  readonly faces?: Faces;
  /** Who makes the choices that a step's own `answers` do not. Without one, each takes its rule's default. */
  readonly chooser?: Chooser;
}

/** Steps that have been played but not kept. */
export interface PlayedSteps extends Played {
  /** Those whose conditions held, but for any that wrote down what was so already. */
  readonly steps: readonly Step[];
  readonly lastId: CharacterId;
}

/** Each step is validated as it is reached, since an earlier one can change what its name means, or the rules. */
export function playSteps(
  steps: readonly unknown[],
  from: Pick<PlayedSteps, 'state' | 'lastId'>,
  loaded: Rules,
  options: DiceOptions,
): PlayedSteps {
  const stored = withSources(loaded, from.state);
  let { state, lastId } = { ...from, state: stored.state };
  let rules = loaded.forScene(state.scene);
  const shared = options.dice && tableFaces(options.dice, rules.catalog);

  let idle = false;
  const played = steps.flatMap((written, index) =>
    within(steps.length > 1 ? [index] : [], () => {
      const step = validateStep(written, rules, state);
      if (!conditionsHold(step, state, rules)) return [];
      const own = step.dice && tableFaces(step.dice, rules.catalog);
      const faces = (own ?? shared)?.faces ?? options.faces ?? randomFaces;
      const result = playStep(step, state, rules, { faces, chooser: options.chooser, newId: () => ++lastId });
      own?.finish();
      if (step.kind.edits && same(state, result.state)) {
        idle = true;
        return [];
      }
      const next = loaded.forScene(result.state.scene);
      // A rulebook that had given way may be back, with its sheets.
      state = next === rules ? result.state : upgraded(result.state, next.rulebooks);
      rules = next;
      return [{ ...result, step }];
    }),
  );
  if (played.length > 0) shared?.finish();

  const clauses = played.flatMap((each) => each.clauses);
  if (clauses.length === 0)
    clauses.push(clause(rules.catalog, played.length > 0 || idle ? 'core.nothing' : 'core.skipped'));
  if (played.some(({ step }) => step.kind.who === 'none')) {
    for (const sheet of rules.missing(state))
      clauses.push(clause(rules.catalog, 'core.missingRulebook', { sheet }));
  }
  if (played.length === 0) return { ...from, clauses, steps: [], rolls: [] };
  return {
    state,
    lastId,
    clauses: [...stored.clauses, ...clauses],
    steps: played.map(({ step }) => step.written),
    rolls: played.flatMap((each) => each.rolls),
  };
}
