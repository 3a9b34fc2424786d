import type { Dice } from '../../dice/dice.ts';
import { type Plan, type Precondition, runsIn } from '../../engine/plan/plan.ts';
import { type Cast, failureOf, runPlan } from '../../engine/play/move.ts';
import type { Character, Scene } from '../../engine/state/state.ts';
import { type Reason, within } from '../../language/refusal.ts';
import { grown } from '../explore/interning/tuples.ts';
import { mixesOf } from '../explore/sums.ts';
import type { WeightedPlan } from '../question/plan-cache.ts';
import type { QuestionStep } from '../question/types.ts';
import { type Codes, FLAG_BITS, type InternedCast } from './characters.ts';
import type { Effect } from './effects.ts';
import { type InternedMove, runOf } from './moves.ts';
import type { View } from './view.ts';

export interface InternedScene {
  readonly id: number;
  readonly scene: Scene;
  readonly view: View;
}

/** One fall of the dice that a step's characters share. Given that, what befalls each is independent of the rest. */
export interface SharedRoll {
  readonly chance: number;
  readonly effects: readonly Effect[];
}

/** One step's plan in one scene. */
export class InternedPlan {
  readonly plan: Plan;
  readonly next: InternedScene;
  readonly checks: readonly Check[];
  /** Its moves hand on given faces or affect others, so it cannot be split into effects. It is run whole. */
  readonly entangled: boolean;
  readonly #cast: InternedCast;
  readonly #step: QuestionStep;
  readonly #given: readonly number[];
  private split: readonly SharedRoll[] | undefined;

  constructor(
    cast: InternedCast,
    step: QuestionStep,
    { plan, given }: WeightedPlan,
    [from, next]: [Scene, InternedScene],
  ) {
    this.#cast = cast;
    this.#step = step;
    this.#given = given;
    this.plan = plan;
    this.next = next;
    this.checks = plan.preconditions.map((each) => new Check(cast, each, from));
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

  /** Only for a plan that is not entangled. */
  sharedRolls(): readonly SharedRoll[] {
    this.split ??= this.#sharedRolls();
    return this.split;
  }

  /** Runs it as play does, and writes the result over `codes`. Returns how many of its given faces are left. */
  runWhole(codes: Codes, dice: () => Dice): number {
    const [{ plan }, step, given] = [this, this.#step, [...this.#given]];
    const { question } = this.#cast;
    question.standIns.hear(plan.said);
    const moves = plan.moves.flatMap((move) => [move, ...((move.book && move.others?.moves) || [])]);
    const before: Cast = new Map();
    for (const { who } of moves) {
      const states = this.#cast.statesOf(who);
      before.set(who, states.characterOf(codes[states.place] as number));
    }
    const after = new Map(before);
    within(step.path, () => runPlan(plan, after, runOf(question, step, plan.scene, given, dice)));
    for (const [who, character] of before) {
      const states = this.#cast.statesOf(who);
      if (after.get(who) !== character) codes[states.place] = states.codeOf(after.get(who) as Character);
    }
    return given.length;
  }

  #sharedRolls(): SharedRoll[] {
    const { view } = this.next;
    this.#cast.question.standIns.hear(this.plan.said);
    const ways = mixesOf(this.plan.amounts).map(({ values, chance }) => ({
      chance,
      moves: this.#moves(values),
    }));
    const moved = [...new Set(ways[0]?.moves.map(({ states }) => states))];
    // An amount that strikes one character is part of the effect on them.
    if (moved.length <= 1)
      return [{ chance: 1, effects: moved.map((states) => view.effectOf(states, ways)) }];
    return ways.map(({ moves, chance }) => ({
      chance,
      effects: moved.map((states) =>
        view.effectOf(states, [{ chance: 1, moves: moves.filter((move) => move.states === states) }]),
      ),
    }));
  }

  /** Its moves in order, for one value of each of its amounts. Those that only speak are left out. */
  #moves(values: readonly number[]): InternedMove[] {
    const { plan, next } = this;
    const rolled = Object.fromEntries(plan.amounts.map(({ field }, nth) => [field, values[nth]]));
    const moves = plan.moves
      .filter((move) => !('change' in move) || move.emits || Object.keys(move.change).length > 0)
      .map((move) => ({ move, interned: next.view.moveOf(move, rolled, this.#step) }));
    return Array.from({ length: plan.passes }, (_, pass) =>
      moves.flatMap(({ move, interned }) => (runsIn(move, pass) ? interned : [])),
    ).flat();
  }
}

/** One precondition, which is tested once for each state that meets it. */
export class Check {
  readonly who: number;
  private met = new Uint8Array(0);
  private readonly test: (code: number) => Reason | undefined;

  constructor(cast: InternedCast, precondition: Precondition, scene: Scene) {
    const [states, plan] = [cast.statesOf(precondition.who), { preconditions: [precondition] }];
    this.who = states.place;
    this.test = (code) =>
      failureOf(plan, new Map([[precondition.who, states.characterOf(code)]]), scene, cast.question.rules);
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
