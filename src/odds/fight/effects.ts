import { cached } from '../../engine/data.ts';
import { Refusal } from '../../language/refusal.ts';
import { Branches } from '../explore/branches.ts';
import type { Outcomes } from '../explore/interning/sheets.ts';
import { mixesOf } from '../explore/sums.ts';
import { SheetTransitions } from '../explore/transitions.ts';
import { FLAG_BITS } from '../interned/characters.ts';
import type { InternedMove } from '../interned/moves.ts';
import type { Interned, InternedPlan, InternedScene } from '../interned/scenes.ts';
import { PlanCache } from '../question/plan-cache.ts';
import type { QuestionStep } from '../question/types.ts';

/** The states that an effect can leave someone in, by code, with their chances. */
export interface Spread {
  readonly codes: readonly number[];
  readonly chances: readonly number[];
}

type Arrive = (code: number, chance: number) => void;

/** One run of moves, which an effect makes with some chance. */
interface Way {
  readonly chance: number;
  readonly moves: readonly InternedMove[];
}

/** All that one step does to one character, down every branch. */
export class Effect {
  readonly who: number;
  private readonly ways: readonly Way[];
  private readonly run: (move: InternedMove, code: number, arrive: Arrive) => void;
  private known: (Spread | undefined)[] = [];
  private standsFor: readonly number[] = [];

  constructor(who: number, ways: readonly Way[], run: Effect['run']) {
    this.who = who;
    this.ways = ways;
    this.run = run;
  }

  from(code: number): Spread {
    return this.known[code >> FLAG_BITS] ?? this.enumerate(code);
  }

  /** From now on, each state that it leads to is replaced with the one that `standsFor` has at its id. */
  merge(standsFor: readonly number[]): void {
    this.standsFor = standsFor;
    this.known = this.known.map((spread) => spread && this.merged(spread.codes, spread.chances));
  }

  private enumerate(code: number): Spread {
    const [codes, chances]: [number[], number[]] = [[], []];
    for (const way of this.ways) {
      let now = new Map([[code, way.chance]]);
      for (const move of way.moves) {
        const next = new Map<number, number>();
        for (const [from, reached] of now)
          this.run(move, from, (to, chance) => next.set(to, (next.get(to) ?? 0) + reached * chance));
        now = next;
      }
      codes.push(...now.keys());
      chances.push(...now.values());
    }
    const id = code >> FLAG_BITS;
    // With no holes, the list stays an array.
    while (this.known.length < id) this.known.push(undefined);
    this.known[id] = this.merged(codes, chances);
    return this.known[id];
  }

  private merged(codes: readonly number[], chances: readonly number[]): Spread {
    const sums = new Map<number, number>();
    codes.forEach((each, index) => {
      const code = this.standsFor[each >> FLAG_BITS] ?? each;
      sums.set(code, (sums.get(code) ?? 0) + (chances[index] as number));
    });
    return { codes: [...sums.keys()], chances: [...sums.values()] };
  }
}

/** One fall of the dice that a step's characters share. Given that, what befalls each is independent of the rest. */
export interface Variant {
  readonly chance: number;
  readonly plan: InternedPlan;
  /** None for a plan that is entangled. */
  readonly effects: readonly Effect[];
}

/** Each step in each scene, as effects on characters. Steps that do the same to someone share the effect. */
export class Effects {
  readonly branches = new Branches();
  readonly plans: PlanCache;
  readonly #interned: Interned;
  readonly #variants: (readonly Variant[] | Refusal)[][] = [];
  readonly #effects = new Map<string, Effect>();
  readonly #bySheet = new Map<InternedMove, SheetTransitions | null>();
  readonly #outcomes: Outcomes = { count: 0, ids: [], chances: [] };

  constructor(interned: Interned) {
    this.#interned = interned;
    this.plans = new PlanCache(interned.question);
  }

  /** A refusal here is one that no sheet could lift. */
  of(step: QuestionStep, scene: InternedScene): readonly Variant[] | Refusal {
    return this.#variants[scene.id]?.[step.index] ?? this.#plan(step, scene);
  }

  #plan(step: QuestionStep, scene: InternedScene): readonly Variant[] | Refusal {
    const plans = this.plans.every(step, scene.scene);
    const variants =
      plans instanceof Refusal
        ? plans
        : plans.flatMap((each) => this.#variantsOf(this.#interned.planOf(step, scene, each), each.chance));
    const byStep = this.#variants[scene.id] ?? [];
    byStep[step.index] = variants;
    this.#variants[scene.id] = byStep;
    return variants;
  }

  #variantsOf(plan: InternedPlan, chance: number): Variant[] {
    if (plan.entangled) return [{ chance, plan, effects: [] }];
    const ways = mixesOf(plan.plan.amounts).map((mix) => ({ ...mix, moves: plan.movesFor(mix.values) }));
    const moved = [...new Set(ways[0]?.moves.map(({ who }) => who))];
    // An amount that strikes one character is part of the effect on them.
    if (moved.length <= 1) return [{ chance, plan, effects: moved.map((who) => this.#effect(who, ways)) }];
    return ways.map(({ moves, chance: share }) => ({
      chance: chance * share,
      plan,
      effects: moved.map((who) =>
        this.#effect(who, [{ chance: 1, moves: moves.filter((move) => move.who === who) }]),
      ),
    }));
  }

  #effect(who: number, ways: readonly Way[]): Effect {
    const key = ways.map(({ chance, moves }) => [chance, ...moves.map(({ id }) => id)]).join(' ');
    return cached(this.#effects, key, () => new Effect(who, ways, this.#run));
  }

  readonly #run = (move: InternedMove, code: number, arrive: Arrive): void => {
    const { branches } = this;
    const bySheet = cached(this.#bySheet, move, () => this.#sheetTransitions(move));
    const parts = move.states.partsOf(code);
    const outcomes = bySheet?.from(parts);
    if (bySheet && outcomes) {
      for (let index = 0; index < outcomes.count; index++) {
        parts[bySheet.sheets.offset] = outcomes.ids[index] as number;
        arrive(move.states.codeOfParts(parts), outcomes.chances[index] as number);
      }
      return;
    }
    do arrive(move.after(code, branches), branches.chance);
    while (branches.next());
  };

  #sheetTransitions(interned: InternedMove): SheetTransitions | null {
    const {
      move,
      rolled,
      states: { codec },
    } = interned;
    const { branches } = this;
    const run = interned.runWith(branches);
    if (!move.book || !SheetTransitions.serves(move, run)) return null;
    return new SheetTransitions(move, rolled, {
      codec,
      run,
      branches,
      outcomes: this.#outcomes,
      recurs: false,
    });
  }
}
