import { hasDice } from '../../dice/notation.ts';
import type { Data } from '../../engine/data.ts';
import { cached, once } from '../../engine/data.ts';
import { type Move, type Plan, type Precondition, runsIn, type SheetMove } from '../../engine/plan/plan.ts';
import { type Run, rollAmounts, runMove } from '../../engine/play/move.ts';
import type { CharacterId, Scene } from '../../engine/state/state.ts';
import { isTimed } from '../../engine/state/tracked.ts';
import { type Reason, Refusal, within } from '../../language/refusal.ts';
import { MOST_STATES, TooLarge } from '../limits.ts';
import { choosingBy } from '../question/choosing.ts';
import type { PlanCache, WeightedPlan } from '../question/plan-cache.ts';
import { silentRun } from '../question/silent-run.ts';
import { StateTest } from '../question/stop-conditions.ts';
import type { Question, QuestionStep } from '../question/types.ts';
import { Branches } from './branches.ts';
import { type CharacterCodec, FieldReader } from './character-codec.ts';
import { characterTransitions } from './character-transitions.ts';
import type { Outcomes } from './interning/sheets.ts';
import { mixesOf } from './sums.ts';
import { SheetTransitions } from './transitions.ts';

/** A point in the question at which a run can stand, like a program counter. Each is made when first reached. */
export type Position = BeforeStep | BeforeMove;

interface Numbered {
  readonly id: number;
  /** The index of its step, and of its move within that step, from 1. The moves that one causes lie between it and the next. */
  readonly step: number;
  readonly move: number;
}

export interface BeforeStep extends Numbered {
  readonly kind: 'step';
  /** Between rounds, or at the end of a question that has none. */
  readonly head: boolean;
  readonly scene: Scene;
  compiled?: CompiledStep;
}

export interface BeforeMove extends Numbered {
  readonly kind: 'move';
  readonly head: false;
  /** The fast way, for a rule whose dice are all left to chance. It leads to `next`. */
  readonly bySheet: SheetTransitions | undefined;
  /** For a countdown, whether it has nothing to do in a state, which then goes on to `next`. */
  readonly isIdle: ((state: Int32Array) => boolean) | undefined;
  readonly findNext: () => Position;
  next: Position | undefined;
  /** As play runs it: for the engine's own moves, for links, answered choices and given faces. */
  byCharacter(state: Int32Array, arrive: (at: Position, state: Int32Array, chance: number) => void): void;
}

/** What a step asks of a state, and where it leads. */
export interface CompiledStep {
  readonly conditions: readonly Pick<StateTest<Int32Array>, 'isMet'>[];
  /** One with no `who` is the scene's. */
  readonly preconditions: readonly { who?: CharacterId; refuse(state: Int32Array): Reason | undefined }[];
  readonly skipped: () => Position;
  /** One position for each value of the step's amounts, and the next step's if it may not happen. */
  readonly taken: () => readonly { readonly position: Position; readonly chance: number }[];
}

/** The characters outside a group who have a part in a step that matters to it. */
export interface Dependencies {
  /** The step's `if` looks at them, they use up its given faces, or their rule affects someone inside. */
  readonly required: readonly CharacterId[];
  readonly mayRefuse: readonly CharacterId[];
  /** They are struck by the same roll of its amount. */
  readonly sharingRoll: readonly CharacterId[];
}

export interface Scope {
  readonly question: Question;
  readonly plans: PlanCache;
  /** Hears of each step's dependencies when it is first reached. */
  depend(step: number, on: Dependencies): void;
}

/** The moves of one step, for one value of its amounts. */
interface Moves extends Pick<Plan, 'moves' | 'passes' | 'scene'> {
  /** The step's. */
  readonly index: number;
  readonly rolled: Data;
  /** For effects on others: the number of the move that caused them, and where the step goes on afterwards. */
  readonly cause?: { readonly move: number; resume(given: number[]): Position };
}

/** The question's steps as they apply to one group of characters. */
export class ControlFlow {
  readonly positions: Position[] = [];
  /** For each step, the fewest of its given faces that any run has left over. */
  readonly leftOver = new Map<QuestionStep, number>();
  readonly #scope: Scope;
  readonly #codecs: ReadonlyMap<CharacterId, CharacterCodec>;
  readonly #branches = new Branches();
  readonly #outcomes: Outcomes = { count: 0, ids: [], chances: [] };
  readonly #beforeSteps = new Map<Scene, BeforeStep[]>();

  constructor(scope: Scope, codecs: ReadonlyMap<CharacterId, CharacterCodec>, pulse?: () => void) {
    this.#branches.pulse = pulse;
    this.#scope = scope;
    this.#codecs = codecs;
  }

  /** After the last step comes the first of the round again. */
  beforeStep(index: number, scene: Scene): BeforeStep {
    const { steps, firstOfRound } = this.#scope.question;
    const step = index === steps.length ? firstOfRound : index;
    const known = cached(this.#beforeSteps, scene, () => []);
    const head = step === firstOfRound;
    known[step] ??= this.#add<BeforeStep>({
      id: this.positions.length,
      kind: 'step',
      step,
      move: 0,
      head,
      scene,
      compiled: undefined,
    });
    return known[step];
  }

  compile({ step: index, scene }: BeforeStep): CompiledStep {
    const { question, depend } = this.#scope;
    const step = question.steps[index] as QuestionStep;
    const plans = this.#scope.plans.every(step, scene);
    const skipped = once(() => this.beforeStep(index + 1, scene));
    const inside = ({ who }: { readonly who: CharacterId }): boolean => this.#codecs.has(who);
    const outside = (parts: readonly { readonly who: CharacterId }[]): CharacterId[] => [
      ...new Set(parts.filter((part) => !inside(part)).map(({ who }) => who)),
    ];
    const never = { conditions: [{ isMet: () => false }], preconditions: [], skipped, taken: () => [] };
    if (step.chance === 0) return never;
    const tested = step.if.flatMap(({ subjects }) => subjects);
    const conditions = step.if
      .filter(({ subjects }) => subjects.every(inside))
      .map(
        (each) => new StateTest(each, (subject) => new FieldReader(this.#codecOf(subject), subject, scene)),
      );

    if (plans instanceof Refusal) {
      depend(index, { required: outside(tested), mayRefuse: [], sharingRoll: [] });
      const reason = { ...plans.reason, path: plans.path };
      return { conditions, preconditions: [{ refuse: () => reason }], skipped, taken: () => [] };
    }

    // The plans of one step differ only in their scene, and in what they say of it.
    const { plan } = plans[0] as WeightedPlan;
    const moves = plan.moves.filter(inside);
    const preconditions = plan.preconditions.filter(inside).map((each) => this.#precondition(each, scene));
    const others = [...new Set(plan.moves.flatMap((move) => (move.book && move.others) || []))];
    const felt = others.filter(({ moves }) => moves.some(inside));
    if (
      moves.length + preconditions.length + felt.length === 0 &&
      plans.every(({ plan }) => plan.scene === scene)
    )
      return never;
    const causes = plan.moves.filter((move) => move.book && move.others && felt.includes(move.others));
    const moved = [...plan.moves, ...others.flatMap(({ moves }) => moves)];
    const everyone = question.state.characters.map(({ id }) => ({ who: id }));
    const unsure = step.chance < 1;
    const movesScene = plans.length > 1 || (unsure && plan.scene !== scene);
    const rolls = unsure || plan.amounts.some(({ notation }) => hasDice(notation));
    depend(index, {
      required: outside([...tested, ...causes, ...(step.dice?.length ? moved : [])]),
      mayRefuse: outside(plan.preconditions),
      sharingRoll: outside(movesScene ? everyone : rolls ? moved : []),
    });
    const taken = once(() => [
      ...plans.flatMap(({ plan, given, chance: share }) => {
        question.standIns.hear(plan.said);
        const { passes, scene } = plan;
        const moves = plan.moves.filter(inside);
        return this.#amounts(step, plan, given).map(({ rolled, given, chance }) => ({
          position: this.#beforeMoves({ index, moves, passes, scene, rolled })(0, given),
          chance: step.chance * share * chance,
        }));
      }),
      ...(unsure ? [{ position: skipped(), chance: 1 - step.chance }] : []),
    ]);
    return { conditions, preconditions, skipped, taken };
  }

  /** As `failureOf` tests it, but without decoding the whole character to see one sheet. */
  #precondition(precondition: Precondition, scene: Scene): CompiledStep['preconditions'][number] {
    const [{ who }, codec] = [precondition, this.#codecOf(precondition)];
    if (!precondition.book)
      return {
        who,
        refuse: (state) => precondition.refuse(codec.decode(state), codec.standing(state, scene)),
      };
    const sheets = codec.sheetsOf(precondition.book);
    return {
      who,
      refuse: (state) => precondition.refuse(sheets.sheetIn(state), codec.standing(state, scene)),
    };
  }

  /** Each value of a step's amounts, with the given faces that it leaves. */
  #amounts(
    step: QuestionStep,
    plan: Plan,
    faces: readonly number[],
  ): { rolled: Data; given: number[]; chance: number }[] {
    if (faces.length > 0) {
      const all: { rolled: Data; given: number[]; chance: number }[] = [];
      this.#eachBranch(step, plan.scene, faces, (run, given) => {
        all.push({ rolled: rollAmounts(plan, run), given, chance: this.#branches.chance });
      });
      return all;
    }
    return mixesOf(plan.amounts).map(({ values, chance }) => ({
      rolled: Object.fromEntries(plan.amounts.map(({ field }, nth) => [field, values[nth]])),
      given: [],
      chance,
    }));
  }

  /** The positions among some moves, by how many are done and the given faces that are left. */
  #beforeMoves(all: Moves): (done: number, given: number[]) => Position {
    const { question } = this.#scope;
    const { index, passes, scene, rolled, cause } = all;
    const moves = all.moves.map((move) => this.#codecOf(move).sliced(move));
    const [step, branches] = [question.steps[index] as QuestionStep, this.#branches];
    const choose = choosingBy(question, step.answers, scene);
    const run = silentRun(question, scene, [], () => branches);
    const bySheet = moves.map((move) => {
      const codec = this.#codecOf(move);
      const recurs = passes > 1 || this.#codecs.size > 1 || codec.sheets.length > 1;
      if (!move.book || !SheetTransitions.serves(move, { ...run, choose })) return undefined;
      return new SheetTransitions(move, rolled, { codec, run, branches, outcomes: this.#outcomes, recurs });
    });
    const known = new Map<number, BeforeMove>();
    const caused = new Map<string, (done: number, given: number[]) => Position>();

    const afterMove = (done: number, further: readonly SheetMove[], given: number[]): Position => {
      const moves = further.filter(({ who }) => this.#codecs.has(who));
      if (moves.length === 0) return position(done, given);
      const key = JSON.stringify([done, moves.map(({ passed }) => passed)]);
      const cause = { move: done, resume: (left: number[]) => position(done, left) };
      return cached(caused, key, () => this.#beforeMoves({ ...all, moves, passes: 1, cause }))(0, given);
    };

    const position = (done: number, given: number[]): Position => {
      if (done === moves.length * passes) {
        if (cause) return cause.resume(given);
        this.leftOver.set(step, Math.min(given.length, this.leftOver.get(step) ?? Infinity));
        return this.beforeStep(index + 1, scene);
      }
      const move = moves[done % moves.length] as Move;
      if (!runsIn(move, Math.floor(done / moves.length))) return position(done + 1, given);
      const codec = this.#codecOf(move);
      return cached(known, given.length * moves.length * passes + done, () =>
        this.#add<BeforeMove>({
          id: this.positions.length,
          kind: 'move',
          step: index,
          move: cause ? cause.move + (done + 1) / (moves.length + 1) : done + 1,
          head: false,
          bySheet: given.length === 0 ? bySheet[done % moves.length] : undefined,
          isIdle: move.countdown && ((state) => !isTimed(codec.presence(state))),
          findNext: () => position(done + 1, given),
          next: undefined,
          byCharacter: characterTransitions(codec, this.#codecs.size > 1, (character, arrive) =>
            this.#eachBranch(step, scene, given, (run, left) => {
              const further: SheetMove[] = [];
              const after = runMove(character, move, rolled, Object.assign(run, { choose }), further);
              arrive(afterMove(done + 1, further, left), after, branches.chance);
            }),
          ),
        }),
      );
    };
    return position;
  }

  /** Runs `work` down every branch of the dice that come after the `given` faces. It finds those that are `left`. */
  #eachBranch(
    { path }: QuestionStep,
    scene: Scene,
    given: readonly number[],
    work: (run: Run, left: number[]) => void,
  ): void {
    within(path, () => {
      do {
        const left = [...given];
        const run = silentRun(this.#scope.question, scene, left, () => this.#branches);
        work(run, left);
      } while (this.#branches.next());
    });
  }

  #codecOf({ who }: { readonly who: CharacterId }): CharacterCodec {
    return this.#codecs.get(who) as CharacterCodec;
  }

  #add<T extends Position>(position: T): T {
    if (this.positions.push(position) > MOST_STATES) throw new TooLarge('states', MOST_STATES);
    return position;
  }
}
