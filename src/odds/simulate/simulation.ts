import { type Dice, type Faces, thrownDice } from '../../dice/dice.ts';
import { same } from '../../engine/data.ts';
import { type Cast, failureOf, runPlan } from '../../engine/play/move.ts';
import { MOST_ROLLS } from '../../engine/play/recorder.ts';
import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Subject } from '../../engine/state/comparison.ts';
import type { Character, Scene } from '../../engine/state/state.ts';
import { type Reason, Refusal, within } from '../../language/refusal.ts';
import { endlessRolling, LONGEST_RUN } from '../limits.ts';
import { choosingBy } from '../question/choosing.ts';
import { PlanCache } from '../question/plan-cache.ts';
import type { Question, QuestionStep } from '../question/question.ts';
import { silentRun } from '../question/silent-run.ts';
import { GOES_ON, NO_UNTIL, StopConditions } from '../question/stop-conditions.ts';

/** A weighted start is drawn with one roll of a die this large. */
const LOTS = 2 ** 30;

/** Plays a question with real dice, and without explanations. */
export class Simulation {
  readonly skips = new Map<QuestionStep, { times: number; reason: Reason | Refusal }>();
  /** The steps that some run took, or left out by their `if`. */
  readonly passed = new Set<QuestionStep>();
  readonly #question: Question;
  readonly #plans: PlanCache;
  readonly #stopConditions: StopConditions<void>;
  readonly #cast: Cast = new Map();
  /** The dice for one rule, which may throw only so many. */
  readonly #dice: () => Dice;
  readonly #faces: Faces = ({ sides, purpose }) => this.#dice().roll(sides, purpose);
  #scene: Scene;
  #thrown = 0;

  constructor(question: Question, faces: Faces) {
    this.#question = question;
    this.#plans = new PlanCache(question);
    this.#stopConditions = new StopConditions(question, (subject) => ({ read: () => this.#read(subject) }));
    this.#scene = this.#plans.firstScene;
    let most = 0;
    const dice = thrownDice((die) => {
      if (++this.#thrown > most) throw endlessRolling();
      return faces(die);
    });
    this.#dice = () => {
      most = this.#thrown + MOST_ROLLS;
      return dice;
    };
  }

  /** One run. It is `endless` only where that is certain. */
  play(): { until: number; rounds: number; counts: number[]; answers: Scalar[] } | 'endless' | 'unfinished' {
    const { state, steps, firstOfRound, count, rounds: most } = this.#question;
    const conditions = this.#stopConditions;
    this.#scene = this.#plans.firstScene;
    for (const character of state.characters) this.#cast.set(character.id, this.#drawn(character));
    for (const step of steps.slice(0, firstOfRound)) this.#take(step);

    const [round, counts] = [steps.slice(firstOfRound), count.map(() => 0)];
    for (let rounds = 0; most < Infinity || rounds <= LONGEST_RUN; rounds++) {
      const ending = conditions.ending();
      const until = ending === GOES_ON ? NO_UNTIL : ending;
      if (ending !== GOES_ON || rounds === most)
        return { until, rounds, counts, answers: conditions.answers() };
      const held = conditions.counts();
      for (let index = 0; index < counts.length; index++) (counts[index] as number) += (held >> index) & 1;
      const [before, scene, thrown] = [[...this.#cast.values()], this.#scene, this.#thrown];
      for (const step of round) this.#take(step);
      // A round that threw no die and changed nothing will do the same for ever.
      const idle = this.#thrown === thrown && this.#scene === scene && same(before, [...this.#cast.values()]);
      if (idle && most === Infinity) return 'endless';
    }
    return 'unfinished';
  }

  #read(subject: Subject): Scalar {
    const { rules, standIns } = this.#question;
    return standIns.read(subject, this.#cast.get(subject.who) as Character, this.#scene, rules.rulebooks);
  }

  #drawn(character: Character): Character {
    const starts = this.#question.starts.get(character.id);
    if (!starts) return character;
    let lot = (this.#dice().roll(LOTS, 'start') - 0.5) / LOTS;
    for (const start of starts) {
      lot -= start.chance;
      if (lot < 0) return start.character;
    }
    return starts.at(-1)?.character ?? character;
  }

  #take(step: QuestionStep): void {
    if (!step.if.every((condition) => condition.holds(this.#read(condition)))) {
      this.passed.add(step);
      return;
    }
    const question = this.#question;
    const planned = this.#plans.one(step, this.#scene, this.#faces);
    const reason =
      planned instanceof Refusal ? planned : failureOf(planned.plan, this.#cast, this.#scene, question.rules);
    if (reason) this.skips.set(step, { times: (this.skips.get(step)?.times ?? 0) + 1, reason });
    if (reason || planned instanceof Refusal) return;

    const { plan, given } = planned;
    this.passed.add(step);
    question.standIns.hear(plan.said);
    this.#scene = plan.scene;
    const run = silentRun(question, plan.scene, [...given], this.#dice);
    const choose = choosingBy(question, step.answers, plan.scene);
    within(step.path, () => runPlan(plan, this.#cast, choose ? { ...run, choose } : run));
  }
}
