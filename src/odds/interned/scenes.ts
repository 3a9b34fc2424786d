import type { Dice } from '../../dice/dice.ts';
import { cached, type Data } from '../../engine/data.ts';
import { type Move, type Plan, type Precondition, runsIn } from '../../engine/plan/plan.ts';
import { type Cast, failureOf, runPlan } from '../../engine/play/move.ts';
import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Subject } from '../../engine/state/comparison.ts';
import type { Condition } from '../../engine/state/measures.ts';
import type { Character, CharacterId, Scene } from '../../engine/state/state.ts';
import { type Reason, within } from '../../language/refusal.ts';
import { grown } from '../explore/interning/tuples.ts';
import type { WeightedPlan } from '../question/plan-cache.ts';
import { type StateReader, StateTest, StopConditions } from '../question/stop-conditions.ts';
import type { Question, QuestionStep } from '../question/types.ts';
import { CharacterStates, type Codes, FLAG_BITS } from './characters.ts';
import { InternedMove, runOf } from './moves.ts';
import { ROLLS, type Roll } from './rolls.ts';

/** A question's characters, scenes and moves as numbers, made as they are met. The simulator and exact fights run on these. */
export class Interned {
  readonly question: Question;
  readonly characters: readonly CharacterStates[];
  /** By id. */
  readonly scenes: InternedScene[] = [];
  moves = 0;
  readonly #places: ReadonlyMap<CharacterId, number>;
  readonly #byScene = new Map<Scene, InternedScene>();
  readonly #views = new Map<string, View>();

  constructor(question: Question, unlimited: boolean) {
    const { characters } = question.state;
    this.question = question;
    this.characters = characters.map((each) => new CharacterStates(each, question, unlimited));
    this.#places = new Map(characters.map(({ id }, place) => [id, place]));
  }

  placeOf({ who }: { readonly who: CharacterId }): number {
    return this.#places.get(who) as number;
  }

  statesAt(place: number): CharacterStates {
    return this.characters[place] as CharacterStates;
  }

  /** `scene` is one that the plan cache has shared. */
  sceneOf(scene: Scene): InternedScene {
    return cached(this.#byScene, scene, () => {
      const key = JSON.stringify([scene.settings, scene.encounter?.kind, scene.encounter?.kept]);
      const view = cached(this.#views, key, () => new View(this, scene));
      this.scenes.push({ id: this.scenes.length, scene, view, plans: [], byOutcome: new Map() });
      return this.scenes.at(-1) as InternedScene;
    });
  }

  planOf(step: QuestionStep, from: InternedScene, planned: WeightedPlan): InternedPlan {
    const key = `${step.index} ${this.sceneOf(planned.plan.scene).id} ${planned.given.length}`;
    return cached(from.byOutcome, key, () => new InternedPlan(this, step, from, planned));
  }
}

export interface InternedScene {
  readonly id: number;
  readonly scene: Scene;
  readonly view: View;
  /** For the simulator: by step, the plan of each that rolls nothing for the encounter. */
  readonly plans: (InternedPlan | undefined)[];
  readonly byOutcome: Map<string, InternedPlan>;
}

/** All that a rule or a reading can see of a scene. Scenes that differ only in whose turn it is share one. */
export class View {
  readonly stopConditions: StopConditions<Codes>;
  readonly #interned: Interned;
  readonly #scene: Scene;
  readonly #readers = new Map<Subject, CodeReader>();
  readonly #tests = new Map<Condition, StateTest<Codes>>();
  readonly #moves = new Map<string, InternedMove>();
  readonly #identities = new Map<unknown, number>();

  constructor(interned: Interned, scene: Scene) {
    this.#interned = interned;
    this.#scene = scene;
    this.stopConditions = new StopConditions(interned.question, (subject) => this.readerOf(subject));
  }

  readerOf(subject: Subject): CodeReader {
    return cached(this.#readers, subject, () => new CodeReader(this.#interned, subject, this.#scene));
  }

  allHold(conditions: readonly Condition[], codes: Codes): boolean {
    for (const condition of conditions) {
      const test = cached(this.#tests, condition, () => new StateTest(condition, (of) => this.readerOf(of)));
      if (!test.isMet(codes)) return false;
    }
    return true;
  }

  moveOf(move: Move, rolled: Data, step: QuestionStep): InternedMove {
    const interned = this.#interned;
    const who = interned.placeOf(move);
    const parts = move.book ? [move.rule, move.when, move.unless] : [move];
    const identities = parts.map((part) => cached(this.#identities, part, () => this.#identities.size));
    const key = JSON.stringify([who, identities, move.book && move.input, rolled, step.answers]);
    const bound = { move, rolled, step, scene: this.#scene };
    return cached(
      this.#moves,
      key,
      () => new InternedMove(interned.moves++, who, interned.statesAt(who), bound),
    );
  }
}

/** One field of one character, read once for each of their states. */
class CodeReader implements StateReader<Codes> {
  private readonly who: number;
  private readonly values: (Scalar | undefined)[] = [];
  private readonly take: (code: number) => Scalar;

  constructor(interned: Interned, subject: Subject, scene: Scene) {
    const { standIns, rules } = interned.question;
    this.who = interned.placeOf(subject);
    const states = interned.statesAt(this.who);
    this.take = (code) => standIns.read(subject, states.characterOf(code), scene, rules.rulebooks);
  }

  read(codes: Codes): Scalar {
    return this.valueOf(codes[this.who] as number);
  }

  valueOf(code: number): Scalar {
    const { values } = this;
    const id = code >> FLAG_BITS;
    // With no holes, the list stays an array.
    while (values.length <= id) values.push(undefined);
    const known = values[id];
    if (known !== undefined) return known;
    values[id] = this.take(code);
    return values[id];
  }
}

/** One precondition, which is tested once for each state that meets it. */
export class Check {
  readonly who: number;
  private met = new Uint8Array(0);
  private readonly test: (code: number) => Reason | undefined;

  constructor(interned: Interned, precondition: Precondition, scene: Scene) {
    this.who = interned.placeOf(precondition);
    const [states, plan] = [interned.statesAt(this.who), { preconditions: [precondition] }];
    this.test = (code) =>
      failureOf(
        plan,
        new Map([[precondition.who, states.characterOf(code)]]),
        scene,
        interned.question.rules,
      );
  }

  refusal(code: number): Reason | undefined {
    const id = code >> FLAG_BITS;
    if (id < this.met.length && this.met[id] === 1) return undefined;
    const reason = this.test(code);
    if (id >= this.met.length) this.met = grown(this.met, id + 1);
    if (!reason) this.met[id] = 1;
    return reason;
  }
}

/** One step's plan in one scene. */
export class InternedPlan {
  readonly plan: Plan;
  readonly next: InternedScene;
  readonly checks: readonly Check[];
  readonly amounts: readonly Roll[];
  /** Its moves hand on given faces or affect others, so they cannot be remembered one by one. It is run whole. */
  readonly entangled: boolean;
  /** By the values of its amounts. */
  private readonly byRoll: Record<number | string, readonly InternedMove[]> = [] as never;
  private readonly interned: Interned;
  private readonly step: QuestionStep;
  private readonly given: readonly number[];

  constructor(interned: Interned, step: QuestionStep, from: InternedScene, { plan, given }: WeightedPlan) {
    this.interned = interned;
    this.step = step;
    this.plan = plan;
    this.given = given;
    this.next = interned.sceneOf(plan.scene);
    this.checks = plan.preconditions.map((each) => new Check(interned, each, from.scene));
    this.amounts = plan.amounts.map(({ notation, field, labelledAs = field }) =>
      ROLLS.amount(notation, `roll.${labelledAs}`),
    );
    this.entangled = given.length > 0 || plan.moves.some((move) => move.book && move.others);
  }

  refusal(codes: Codes): Reason | undefined {
    const { checks } = this;
    for (let index = 0; index < checks.length; index++) {
      const check = checks[index] as Check;
      const reason = check.refusal(codes[check.who] as number);
      if (reason) return reason;
    }
    return undefined;
  }

  /** Its moves in order, for one value of each of its amounts. */
  movesFor(values: readonly number[]): readonly InternedMove[] {
    const { length } = this.amounts;
    const key = length === 0 ? 0 : length === 1 ? (values[0] as number) : values.slice(0, length).join();
    this.byRoll[key] ??= this.bound(values);
    return this.byRoll[key];
  }

  /** Runs it as play does, and writes the result over `codes`. Returns how many of its given faces are left. */
  runWhole(codes: Codes, dice: () => Dice): number {
    const { interned, plan, step } = this;
    interned.question.standIns.hear(plan.said);
    const moves = plan.moves.flatMap((move) => [move, ...((move.book && move.others?.moves) || [])]);
    const before: Cast = new Map();
    for (const move of moves) {
      const place = interned.placeOf(move);
      before.set(move.who, interned.statesAt(place).characterOf(codes[place] as number));
    }
    const [cast, given] = [new Map(before), [...this.given]];
    within(step.path, () => runPlan(plan, cast, runOf(interned.question, step, plan.scene, given, dice)));
    for (const [who, character] of before) {
      const place = interned.placeOf({ who });
      if (cast.get(who) !== character)
        codes[place] = interned.statesAt(place).codeOf(cast.get(who) as Character);
    }
    return given.length;
  }

  private bound(values: readonly number[]): InternedMove[] {
    const { plan, step } = this;
    this.interned.question.standIns.hear(plan.said);
    const rolled = Object.fromEntries(plan.amounts.map(({ field }, nth) => [field, values[nth]]));
    const moves = plan.moves
      .filter((move) => !('change' in move) || move.emits || Object.keys(move.change).length > 0)
      .map((move) => ({ move, interned: this.next.view.moveOf(move, rolled, step) }));
    return Array.from({ length: plan.passes }, (_, pass) =>
      moves.flatMap(({ move, interned }) => (runsIn(move, pass) ? interned : [])),
    ).flat();
  }
}
