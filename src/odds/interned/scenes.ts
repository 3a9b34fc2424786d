import type { Faces } from '../../dice/dice.ts';
import { cached } from '../../engine/data.ts';
import type { Scene } from '../../engine/state/state.ts';
import { Refusal } from '../../language/refusal.ts';
import { PlanCache, type WeightedPlan } from '../question/plan-cache.ts';
import type { QuestionStep } from '../question/types.ts';
import type { InternedCast } from './characters.ts';
import { InternedPlan, type InternedScene } from './plans.ts';
import { View } from './view.ts';

/** A plan for each way that the dice can fall for the encounter, or a refusal that no sheet could lift. */
export type EveryPlan = readonly { readonly plan: InternedPlan; readonly chance: number }[] | Refusal;

/** A question's scenes, and its steps as planned in each, made as they are met. The simulator and exact fights run on these. */
export class InternedScenes {
  readonly cast: InternedCast;
  readonly first: InternedScene;
  /** By id. */
  readonly all: InternedScene[] = [];
  readonly #cache: PlanCache;
  readonly #byScene = new Map<Scene, InternedScene>();
  readonly #views = new Map<string, View>();
  readonly #plans = new Map<string, InternedPlan>();
  /** By scene and step. */
  private readonly everyPlan: EveryPlan[][] = [];

  constructor(cast: InternedCast) {
    this.cast = cast;
    this.#cache = new PlanCache(cast.question);
    this.first = this.sceneOf(this.#cache.firstScene);
  }

  sceneOf(scene: Scene): InternedScene {
    return cached(this.#byScene, scene, () => {
      const view = cached(this.#views, View.keyOf(scene), () => new View(this.cast, scene));
      this.everyPlan.push([]);
      this.all.push({ id: this.all.length, scene, view });
      return this.all.at(-1) as InternedScene;
    });
  }

  every(step: QuestionStep, from: InternedScene): EveryPlan {
    const known = this.everyPlan[from.id] as EveryPlan[];
    known[step.index] ??= this.#every(step, from);
    return known[step.index] as EveryPlan;
  }

  /** The plan for one fall of the dice. */
  one(step: QuestionStep, from: InternedScene, faces: Faces): InternedPlan | Refusal {
    const planned = this.#cache.one(step, from.scene, faces);
    return planned instanceof Refusal ? planned : this.#planOf(step, from, planned);
  }

  #every(step: QuestionStep, from: InternedScene): EveryPlan {
    const plans = this.#cache.every(step, from.scene);
    if (plans instanceof Refusal) return plans;
    return plans.map((each) => ({ plan: this.#planOf(step, from, each), chance: each.chance }));
  }

  #planOf(step: QuestionStep, from: InternedScene, planned: WeightedPlan): InternedPlan {
    const next = this.sceneOf(planned.plan.scene);
    const key = [step.index, from.id, next.id, planned.given.length].join();
    return cached(this.#plans, key, () => new InternedPlan(this.cast, step, planned, [from.scene, next]));
  }
}
