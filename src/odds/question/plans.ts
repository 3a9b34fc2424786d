import type { Plan } from '../../engine/plan/plan.ts';
import { planStep } from '../../engine/plan/step.ts';
import type { Scene } from '../../engine/state/state.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Cue, Question } from './question.ts';

/** The plan of each cue in each scene that it meets, made once however many states take it. */
export class Plans {
  readonly first: Scene;
  readonly #question: Question;
  readonly #scenes = new Map<string, Scene>();
  readonly #plans = new Map<Scene, Map<Cue, Plan | Refusal>>();

  constructor(question: Question) {
    this.#question = question;
    this.first = this.#shared(question.state.scene);
  }

  /** A refusal here is one that no sheet could lift: there is no battle, say. */
  of(cue: Cue, scene: Scene): Plan | Refusal {
    const plans = this.#plans.get(scene) ?? new Map<Cue, Plan | Refusal>();
    this.#plans.set(scene, plans);
    const plan = plans.get(cue) ?? this.#make(cue, scene);
    plans.set(cue, plan);
    return plan;
  }

  #make({ step }: Cue, scene: Scene): Plan | Refusal {
    const { state, rules } = this.#question;
    try {
      const {
        preconditions,
        amounts,
        moves,
        passes,
        said,
        scene: after,
      } = planStep(step, { scene, characters: state.characters }, rules);
      return { preconditions, amounts, moves, passes, said, scene: this.#shared(after) };
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  /** No rule sees the date, the round or the turn order, so scenes that differ only in those are one object. */
  #shared(scene: Scene): Scene {
    const { kind, sides, kept, phase, acting } = scene.encounter ?? {};
    const key = JSON.stringify([scene.settings, kind, sides, kept, phase, acting]);
    const shared = this.#scenes.get(key) ?? scene;
    this.#scenes.set(key, shared);
    return shared;
  }
}
