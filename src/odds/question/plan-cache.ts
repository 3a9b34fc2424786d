import { cached } from '../../engine/data.ts';
import type { Plan } from '../../engine/plan/plan.ts';
import { planStep } from '../../engine/plan/step.ts';
import type { Scene } from '../../engine/state/state.ts';
import { orRefusal, type Refusal } from '../../language/refusal.ts';
import { everyBranch } from '../explore/branches.ts';
import { hasTimedConditions } from './countdowns.ts';
import type { Question, QuestionStep } from './question.ts';
import { silentRun } from './silent-run.ts';

/** A step's plan for one fall of the dice that its rulebook rolls for the encounter. Most steps have only one. */
export interface WeightedPlan {
  readonly plan: Plan;
  readonly chance: number;
  /** The step's given faces that are left for its moves. */
  readonly given: readonly number[];
}

/** The plans of each step in each scene that it meets, made once however many states take it. */
export class PlanCache {
  readonly firstScene: Scene;
  readonly #question: Question;
  readonly #timed: boolean;
  readonly #scenes = new Map<string, Scene>();
  readonly #plans = new Map<Scene, Map<QuestionStep, readonly WeightedPlan[] | Refusal>>();

  constructor(question: Question) {
    this.#question = question;
    this.#timed = hasTimedConditions(question);
    this.firstScene = this.#shared(question.state.scene);
  }

  /** A refusal here is one that no sheet could lift: there is no battle, say. */
  of(step: QuestionStep, scene: Scene): readonly WeightedPlan[] | Refusal {
    const plans = cached(this.#plans, scene, () => new Map());
    return cached(plans, step, () => orRefusal(() => this.#planned(step, scene)));
  }

  #planned(step: QuestionStep, scene: Scene): WeightedPlan[] {
    const { state, rules } = this.#question;
    return everyBranch((branches) => {
      const given = [...(step.dice ?? [])];
      const { dice } = silentRun(this.#question, scene, given, () => branches);
      const plan = planStep(step, { scene, characters: state.characters }, rules, (owner) =>
        dice(undefined, owner),
      );
      const moves = plan.moves.filter(({ countdown }) => this.#timed || !countdown);
      return { plan: { ...plan, moves, scene: this.#shared(plan.scene) }, given };
    }).map(({ result, chance }) => ({ ...result, chance }));
  }

  /** No rule sees the date, the round or the turn order, so scenes that differ only in those are one object. */
  #shared(scene: Scene): Scene {
    const { kind, sides, kept, phase, acting, acted } = scene.encounter ?? {};
    // Whether a new condition counts this round depends on who has had their turn.
    const turns = this.#timed && acted?.toSorted();
    const key = JSON.stringify([scene.settings, scene.hour, kind, sides, kept, phase, acting, turns]);
    return cached(this.#scenes, key, () => scene);
  }
}
