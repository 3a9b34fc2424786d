import { type Dice, type Faces, thrownDice } from '../../dice/dice.ts';
import { cached } from '../../engine/data.ts';
import type { Plan } from '../../engine/plan/plan.ts';
import { planStep } from '../../engine/plan/step.ts';
import type { Scene } from '../../engine/state/state.ts';
import { orRefusal, Refusal } from '../../language/refusal.ts';
import { everyBranch } from '../explore/branches.ts';
import { MOST_PLANS, TooLarge } from '../limits.ts';
import { silentRun } from './silent-run.ts';
import { hasTimedConditions } from './tracked-names.ts';
import type { Question, QuestionStep } from './types.ts';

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
  readonly #plans = new WeakMap<Scene, Map<QuestionStep, readonly WeightedPlan[] | Refusal>>();

  constructor(question: Question) {
    this.#question = question;
    this.#timed = hasTimedConditions(question);
    this.firstScene = this.#shared(question.state.scene);
  }

  /** A plan for each way that the dice can fall. A refusal here is one that no sheet could lift: there is no battle, say. */
  every(step: QuestionStep, scene: Scene): readonly WeightedPlan[] | Refusal {
    return cached(this.#known(scene), step, () => {
      const plans = orRefusal(() => everyBranch((dice) => this.#planned(step, scene, dice), MOST_PLANS));
      if (plans instanceof TooLarge) throw plans;
      return plans instanceof Refusal ? plans : plans.map(({ result, chance }) => ({ ...result, chance }));
    });
  }

  /** The plan for one fall of the dice. It is remembered only if none fell. */
  one(step: QuestionStep, scene: Scene, faces: Faces): WeightedPlan | Refusal {
    const known = this.#known(scene).get(step);
    if (known) return known instanceof Refusal ? known : (known[0] as WeightedPlan);
    if (this.#scenes.size > MOST_PLANS) this.#scenes.clear();
    let rolled = false;
    const dice = thrownDice((die) => {
      rolled = true;
      return faces(die);
    });
    const plan = orRefusal(() => this.#planned(step, scene, dice));
    if (!rolled) this.#known(scene).set(step, plan instanceof Refusal ? plan : [plan]);
    return plan;
  }

  #known(scene: Scene): Map<QuestionStep, readonly WeightedPlan[] | Refusal> {
    return cached(this.#plans, scene, () => new Map());
  }

  #planned(step: QuestionStep, scene: Scene, rest: Dice): WeightedPlan {
    const { state, rules } = this.#question;
    const given = [...(step.dice ?? [])];
    const { dice } = silentRun(this.#question, scene, given, () => rest);
    const plan = planStep(step, { scene, characters: state.characters }, rules, (owner) =>
      dice(undefined, owner),
    );
    const moves = plan.moves.filter(({ countdown }) => this.#timed || !countdown);
    return { plan: { ...plan, moves, scene: this.#shared(plan.scene) }, given, chance: 1 };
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
