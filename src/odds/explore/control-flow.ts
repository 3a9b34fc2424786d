import type { Data } from '../../engine/data.ts';
import type { Move, Plan, Precondition } from '../../engine/plan/plan.ts';
import { rollAmounts } from '../../engine/play/move.ts';
import type { CharacterId, Scene } from '../../engine/state/state.ts';
import { type Reason, Refusal, within } from '../../language/refusal.ts';
import { MOST_STATES, TooLarge } from '../limits.ts';
import { GivenFirst } from '../question/given-faces.ts';
import type { Plans } from '../question/plans.ts';
import type { Cue, Question } from '../question/question.ts';
import { everyBranch } from './branches.ts';
import type { Actor } from './character-codec.ts';
import { amountChances } from './sums.ts';
import { Mover } from './transitions.ts';

export type Test = (state: Int32Array) => boolean;

/** A point in the question at which a run can stand. Stops are made as they are first reached. */
export type Stop = Gate | Station;

interface Point {
  readonly id: number;
  /** The index of its cue, and how many of that cue's moves are done. */
  readonly cue: number;
  readonly progress: number;
}

/** Just before a step. */
export interface Gate extends Point {
  readonly mover: undefined;
  readonly scene: Scene;
  /** Between rounds, or at the end of a question that has none. */
  readonly head: boolean;
  passage: Passage | undefined;
}

/** Just before a move. */
export interface Station extends Point {
  readonly mover: Mover;
  readonly head: false;
  /** How many of the step's given faces are gone. */
  readonly used: number;
  /** The stop after it, by the number of given faces that are gone by then. */
  readonly after: (Stop | undefined)[];
  readonly onward: (used: number) => Stop;
}

export function stopAfter({ after, onward }: Station, used: number): Stop {
  after[used] ??= onward(used);
  return after[used];
}

/** What a gate asks of a state, and where it leads. */
export interface Passage {
  readonly conditions: readonly Test[];
  /** A check with no `who` is the scene's. */
  readonly checks: readonly { readonly who?: CharacterId; refuse(state: Int32Array): Reason | undefined }[];
  readonly skipped: () => Gate;
  /** One stop for each value of the step's amounts. */
  readonly taken: () => readonly { readonly stop: Stop; readonly chance: number }[];
}

/** Who else has a part in a step that matters to the group. */
export interface Outsiders {
  /** The step's `if` looks at them, or they use up its given faces. */
  readonly needed: readonly CharacterId[];
  /** They might refuse it. */
  readonly checked: readonly CharacterId[];
  /** They are struck by the same roll of its amount. */
  readonly alongside: readonly CharacterId[];
}

/** The question's steps as they apply to one group of characters. */
export class Route {
  readonly stops: Stop[] = [];
  /** For each cue with given faces, the most of them that any run has used. */
  readonly mostUsed = new Map<Cue, number>();
  readonly #question: Question;
  readonly #plans: Plans;
  readonly #actors: ReadonlyMap<CharacterId, Actor>;
  readonly #meet: (cue: Cue, outsiders: Outsiders) => void;
  readonly #gates = new Map<Scene, Gate[]>();

  /** `meet` hears of the outsiders in each step that matters to the group. */
  constructor(
    question: Question,
    plans: Plans,
    actors: ReadonlyMap<CharacterId, Actor>,
    meet: (cue: Cue, outsiders: Outsiders) => void,
  ) {
    this.#question = question;
    this.#plans = plans;
    this.#actors = actors;
    this.#meet = meet;
  }

  /** The gate before a cue. After the last cue comes the first of the round again. */
  gate(index: number, scene: Scene): Gate {
    const { cues, firstOfRound } = this.#question;
    const cue = index === cues.length ? firstOfRound : index;
    const gates = this.#gates.get(scene) ?? [];
    this.#gates.set(scene, gates);
    gates[cue] ??= this.#add<Gate>({
      id: this.stops.length,
      cue,
      progress: 0,
      mover: undefined,
      scene,
      head: cue === firstOfRound,
      passage: undefined,
    });
    return gates[cue];
  }

  passage(gate: Gate): Passage {
    gate.passage ??= this.#passage(gate);
    return gate.passage;
  }

  #passage({ cue: index, scene }: Gate): Passage {
    const cue = this.#question.cues[index] as Cue;
    const plan = this.#plans.of(cue, scene);
    const skipped = once(() => this.gate(index + 1, scene));
    const inside = ({ who }: { readonly who: CharacterId }): boolean => this.#actors.has(who);
    const outside = (parts: readonly { readonly who: CharacterId }[]): CharacterId[] => [
      ...new Set(parts.filter((part) => !inside(part)).map(({ who }) => who)),
    ];
    const conditions = cue.conditions.filter(inside).map((condition): Test => {
      const reader = (this.#actors.get(condition.who) as Actor).reader(condition, scene);
      return (state) => condition.holds(reader.read(state));
    });

    if (plan instanceof Refusal) {
      this.#meet(cue, { needed: outside(cue.conditions), checked: [], alongside: [] });
      const reason = { ...plan.reason, path: plan.path };
      return { conditions, checks: [{ refuse: () => reason }], skipped, taken: () => [] };
    }

    const [moves, checks] = [plan.moves.filter(inside), plan.preconditions.filter(inside)];
    if (moves.length + checks.length === 0 && plan.scene === scene) {
      return { conditions: [() => false], checks: [], skipped, taken: () => [] };
    }
    this.#meet(cue, {
      needed: outside([...cue.conditions, ...(cue.step.dice?.length ? plan.moves : [])]),
      checked: outside(plan.preconditions),
      alongside: plan.amounts.some(({ amount }) => amount.dice.length > 0) ? outside(plan.moves) : [],
    });
    const taken = once(() => {
      this.#question.standIns.hear(plan.said);
      return this.#amounts(cue, plan).map(({ rolled, used, chance }) => ({
        stop: this.#stations(index, plan, moves, rolled)(0, used),
        chance,
      }));
    });
    return {
      conditions,
      checks: checks.map((check) => ({ who: check.who, refuse: this.#check(check, scene) })),
      skipped,
      taken,
    };
  }

  #check(check: Precondition, scene: Scene): (state: Int32Array) => Reason | undefined {
    const actor = this.#actors.get(check.who) as Actor;
    if (!check.book) return (state) => check.refuse(actor.character(state), actor.standing(state, scene));
    const { index, pool } = actor.slotOf(check.book);
    return (state) => check.refuse(pool.sheets[state[index] as number] as Data, actor.standing(state, scene));
  }

  #amounts({ step, path }: Cue, plan: Plan): { rolled: Data; used: number; chance: number }[] {
    const { dice } = step;
    if (dice?.length) {
      const falls = within(path, () =>
        everyBranch((rest) => {
          const given = new GivenFirst(dice, 0, this.#question.rules.catalog);
          return { rolled: rollAmounts(plan, (owner) => given.before(rest, owner)), used: given.used };
        }),
      );
      return falls.map(({ result, chance }) => ({ ...result, chance }));
    }
    return plan.amounts.reduce(
      (so, { field, amount }) =>
        so.flatMap(({ rolled, chance }) =>
          [...amountChances(amount)].map(([value, share]) => ({
            rolled: { ...rolled, [field]: value },
            used: 0,
            chance: chance * share,
          })),
        ),
      [{ rolled: {}, used: 0, chance: 1 }],
    );
  }

  /** The stops of one step for one value of its amounts, by moves done and given faces used. */
  #stations(
    index: number,
    plan: Plan,
    moves: readonly Move[],
    rolled: Data,
  ): (done: number, used: number) => Stop {
    const { cues, rules } = this.#question;
    const cue = cues[index] as Cue;
    const shared = plan.passes > 1 || this.#actors.size > 1;
    const movers = moves.map(
      (move) => new Mover(move, rolled, this.#actors.get(move.who) as Actor, plan.scene, rules, cue, shared),
    );
    const made = new Map<string, Station>();

    const stop = (done: number, used: number): Stop => {
      if (done === movers.length * plan.passes) {
        if (cue.step.dice) this.mostUsed.set(cue, Math.max(used, this.mostUsed.get(cue) ?? 0));
        return this.gate(index + 1, plan.scene);
      }
      const station =
        made.get(`${done} ${used}`) ??
        this.#add<Station>({
          id: this.stops.length,
          cue: index,
          progress: done + 1,
          mover: movers[done % movers.length] as Mover,
          head: false,
          used,
          after: [],
          onward: (now) => stop(done + 1, now),
        });
      made.set(`${done} ${used}`, station);
      return station;
    };
    return stop;
  }

  #add<T extends Stop>(stop: T): T {
    if (this.stops.push(stop) > MOST_STATES) throw new TooLarge('states', MOST_STATES);
    return stop;
  }
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
