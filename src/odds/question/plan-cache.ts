import { cached } from '../../engine/data.ts';
import type { Plan } from '../../engine/plan/plan.ts';
import { planStep } from '../../engine/plan/step.ts';
import type { Scene } from '../../engine/state/state.ts';
import { orRefusal, Refusal } from '../../language/refusal.ts';
import type { Question, QuestionStep } from './question.ts';

/** The plan of each step in each scene that it meets, made once however many states take it. */
export class PlanCache {
  readonly firstScene: Scene;
  readonly #question: Question;
  readonly #scenes = new Map<string, Scene>();
  readonly #plans = new Map<Scene, Map<QuestionStep, Plan | Refusal>>();

  constructor(question: Question) {
    this.#question = question;
    this.firstScene = this.#shared(question.state.scene);
  }

  /** A refusal here is one that no sheet could lift: there is no battle, say. */
  of(step: QuestionStep, scene: Scene): Plan | Refusal {
    const plans = cached(this.#plans, scene, () => new Map());
    return cached(plans, step, () => {
      const { state, rules } = this.#question;
      const plan = orRefusal(() => planStep(step, { scene, characters: state.characters }, rules));
      return plan instanceof Refusal ? plan : { ...plan, scene: this.#shared(plan.scene) };
    });
  }

  /** No rule sees the date, the round or the turn order, so scenes that differ only in those are one object. */
  #shared(scene: Scene): Scene {
    const { kind, sides, kept, phase, acting } = scene.encounter ?? {};
    const key = JSON.stringify([scene.settings, kind, sides, kept, phase, acting]);
    return cached(this.#scenes, key, () => scene);
  }
}
