import type { Language } from '../language/message.ts';
import { orRefusal, Refusal } from '../language/refusal.ts';
import { cached } from './data.ts';
import { keepingTheName, type StepKind } from './plan/step-kind.ts';
import { Recent } from './recent.ts';
import { combined } from './rulebook/combine.ts';
import { isRulebook } from './rulebook/define.ts';
import type { Rulebook } from './rulebook/definition.ts';
import type { Link } from './rulebook/link.ts';
import { RulebookSet } from './rulebook/set.ts';
import { rulebookFrom } from './rulebook/source.ts';
import type { PlanningState } from './state/cast.ts';
import type { RulebookSource, Scene } from './state/state.ts';
import { actionSteps } from './steps/actions.ts';
import { usualAttack } from './steps/attack.ts';
import { campaignSteps } from './steps/campaign.ts';
import { characterSteps } from './steps/characters.ts';
import { CONDITION_STEPS } from './steps/conditions.ts';
import { correctionStep } from './steps/correction.ts';
import { encounterSteps } from './steps/encounter.ts';
import { LIFE_STEPS } from './steps/life.ts';
import { ORDER_STEPS } from './steps/order.ts';
import { QUESTION_STEPS } from './steps/questions.ts';
import { rulebookSteps } from './steps/rulebooks.ts';
import { timeSteps } from './steps/time.ts';
import { TURN_STEPS } from './steps/turns.ts';

/** Enough for an undo, a redo and a preview in each of a few open campaigns. */
const VERSIONS_KEPT = 12;

type Sources = NonNullable<Scene['sources']>;

/** How some rules were put together. */
interface Origin {
  /** The rules that nothing had been added to. */
  readonly root?: Rules;
  /** The rulebooks and links that `with` has added, which are a GM's. */
  readonly added: readonly (Rulebook | Link)[];
  readonly sources: ReadonlyMap<string, RulebookSource>;
  readonly unplayable: ReadonlyMap<string, Refusal>;
}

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
      usualAttack,
      correctionStep,
      ...campaignSteps(this),
      ...rulebookSteps((scene) => this.forScene(scene)),
      ...QUESTION_STEPS,
    ].map((kind) => [kind.id, kind]),
  );
  /** Every short name, and then every id. */
  readonly stepNames: readonly string[] = [
    ...new Set([...[...this.steps.values()].map(({ name }) => name), ...this.steps.keys()]),
  ];
  /** By the names of the rulebooks in play. */
  #campaigns = new Map<string, Rules>();
  #origin: Origin = { added: [], sources: new Map(), unplayable: new Map() };
  /** By a scene's own record first, since the longer key is as long as the rulebooks. */
  readonly #bySources = new WeakMap<Sources, Rules>();
  readonly #byDefinitions = new Recent<string, Rules>(VERSIONS_KEPT);

  /** The GM's rulebooks that are written as data, by name. A campaign that lacks one stores it with its next step. */
  get sources(): Origin['sources'] {
    return this.#origin.sources;
  }

  /** Why each of those that is not among the `rulebooks` was left out. */
  get unplayable(): Origin['unplayable'] {
    return this.#origin.unplayable;
  }

  /** These rules with more rulebooks and links. */
  with(...additions: readonly (Rulebook | Link)[]): Rules {
    const { rulebooks, links } = combined(this, additions);
    const rules = new Rules(rulebooks, links);
    const { root = this, added } = this.#origin;
    rules.#origin = { ...this.#origin, root, added: [...added, ...additions] };
    return rules;
  }

  /** These rules with one more rulebook that is written as data. */
  withSource(name: string, source: RulebookSource): Rules {
    const book = rulebookFrom(name, source);
    if (book instanceof Refusal) throw book;
    const rules = this.with(book);
    rules.#origin = { ...rules.#origin, sources: new Map(this.sources).set(name, source) };
    return rules;
  }

  /** These rules with those that a campaign holds, each in place of any GM's rulebook of its name. It never refuses. */
  forScene({ sources }: Pick<Scene, 'sources'>): Rules {
    if (!sources) return this;
    return cached(this.#bySources, sources, () => {
      const stored = Object.entries(sources).sort(([one], [other]) => (one < other ? -1 : 1));
      if (stored.every(([name, { json }]) => this.sources.get(name)?.json === json)) return this;
      const key = stored.map(([name, { json }]) => `${name}\n${json}`).join('\n');
      return this.#byDefinitions.get(key, () => this.#withStored(new Map(stored)));
    });
  }

  #withStored(stored: Origin['sources']): Rules {
    const { root = this, added } = this.#origin;
    const unplayable = new Map<string, Refusal>();
    let waiting = added.filter((part) => !isRulebook(part) || !stored.has(part.name));
    for (const [name, source] of stored) {
      const book = rulebookFrom(name, source);
      if (book instanceof Refusal) unplayable.set(name, book);
      else waiting.push(book);
    }

    // One may replace, or listen to, another that comes after it.
    let rules = new Rules(root.rulebooks, root.links);
    for (let before = Infinity; waiting.length < before; ) {
      before = waiting.length;
      waiting = waiting.filter((part) => {
        const next = orRefusal(() => rules.with(part));
        const refused = next instanceof Refusal;
        if (!refused) rules = next;
        if (!isRulebook(part)) return refused;
        if (refused) unplayable.set(part.name, next);
        else unplayable.delete(part.name);
        return refused;
      });
    }
    rules.#origin = { ...rules.#origin, root, sources: new Map([...this.sources, ...stored]), unplayable };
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
    rules.#origin = { root: this, ...this.#origin };
    return rules;
  }

  /** Whether any link is a GM's, whose steps may be anything. */
  get hasOwnLinks(): boolean {
    return this.#origin.added.some((each) => 'on' in each);
  }

  /** Whether it is a GM's, whatever it is called. */
  isAdded(book: Rulebook): boolean {
    return this.#origin.added.includes(book);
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
