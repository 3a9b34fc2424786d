import type { Language } from '../language/message.ts';
import { keepingTheName, type StepKind } from './plan/step-kind.ts';
import { combined } from './rulebook/combine.ts';
import type { Rulebook } from './rulebook/definition.ts';
import type { Link } from './rulebook/link.ts';
import { RulebookSet } from './rulebook/set.ts';
import type { PlanningState } from './state/cast.ts';
import { actionSteps } from './steps/actions.ts';
import { campaignSteps } from './steps/campaign.ts';
import { characterSteps } from './steps/characters.ts';
import { CONDITION_STEPS } from './steps/conditions.ts';
import { correctionStep } from './steps/correction.ts';
import { encounterSteps } from './steps/encounter.ts';
import { LIFE_STEPS } from './steps/life.ts';
import { ORDER_STEPS } from './steps/order.ts';
import { timeSteps } from './steps/time.ts';
import { TURN_STEPS } from './steps/turns.ts';

/** The rulebooks and links that are loaded, and every step that they make possible. */
export class Rules extends RulebookSet {
  /** By id. */
  readonly steps: ReadonlyMap<string, StepKind> = new Map(
    [
      ...this.rulebooks.flatMap(actionSteps),
      ...LIFE_STEPS,
      ...encounterSteps(this),
      ...ORDER_STEPS,
      ...TURN_STEPS,
      ...CONDITION_STEPS,
      ...timeSteps(this),
      ...characterSteps(this),
      correctionStep,
      ...campaignSteps(this),
    ].map((kind) => [kind.id, kind]),
  );
  /** Every short name, and then every id. */
  readonly stepNames: readonly string[] = [
    ...new Set([...[...this.steps.values()].map(({ name }) => name), ...this.steps.keys()]),
  ];
  /** By the names of the rulebooks in play. */
  #campaigns = new Map<string, Rules>();
  /** The rulebooks and links that `with` has added, which are a GM's. */
  #added: readonly (Rulebook | Link)[] = [];

  /** These rules with more rulebooks and links. */
  with(...additions: readonly (Rulebook | Link)[]): Rules {
    const { rulebooks, links } = combined(this, additions);
    const rules = new Rules(rulebooks, links);
    rules.#added = [...this.#added, ...additions];
    return rules;
  }

  /** These rules as one campaign plays them. The steps of its other rulebooks remain, for it may take them up. */
  forCampaign(state: PlanningState): Rules {
    const played = this.inUse(state);
    if (played.length === this.played.length && played.every((book) => this.played.includes(book)))
      return this;
    const key = played.map(({ name }) => name).join();
    const rules = this.#campaigns.get(key) ?? new Rules(this.rulebooks, this.links, played);
    rules.#campaigns = this.#campaigns.set(key, rules);
    rules.#added = this.#added;
    return rules;
  }

  /** Whether any link is a GM's, whose steps may be anything. */
  get hasOwnLinks(): boolean {
    return this.#added.some((each) => 'on' in each);
  }

  /** Whether it is a GM's, whatever it is called. */
  isAdded(book: Rulebook): boolean {
    return this.#added.includes(book);
  }

  /** Of several steps that a character's sheets allow, a GM's keeps its name from a newer one of ours. */
  preferred(kinds: StepKind[]): StepKind[] {
    return kinds.some(({ book }) => book && this.isAdded(book)) ? keepingTheName(kinds) : kinds;
  }

  /** The steps that an id or a short name can mean. Those of the rulebooks in play hide any others, and any rulebook's hides the engine's. */
  stepsNamed(name: string): StepKind[] {
    const exact = this.steps.get(name);
    if (exact) return [exact];
    const among = (books: readonly Rulebook[]): StepKind[] =>
      books.flatMap((book) => this.steps.get(`${book.name}.${name}`) ?? []);
    const played = among(this.played);
    if (played.length > 0) return played;
    const [loaded, own] = [among(this.rulebooks), this.steps.get(`core.${name}`)];
    return loaded.length === 0 && own ? [own] : keepingTheName(loaded);
  }

  /** The step that a name stands for. Of several, it is that of a rulebook among the `likely` ones. */
  step(name: string, likely: readonly unknown[] = []): StepKind | undefined {
    const kinds = this.stepsNamed(name);
    return kinds.find(({ book }) => likely.includes(book?.name)) ?? kinds[0];
  }

  /** The label of a step that may no longer be loaded. */
  stepLabel(name: string, language: Language): string {
    const kind = this.step(name);
    return this.catalog.label(kind?.book?.name ?? 'core', 'step', kind?.name ?? name, language);
  }

  /** A step's short name, or its id where that would not tell it from another. */
  nameOf({ id, name }: StepKind): string {
    const meant = this.stepsNamed(name);
    return meant.length === 1 && meant[0]?.id === id ? name : id;
  }
}
