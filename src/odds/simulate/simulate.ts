import { type Dice, type Faces, thrownDice } from '../../dice/dice.ts';
import { same } from '../../engine/data.ts';
import { failureOf, type Run, rollAmounts, runMove } from '../../engine/play/move.ts';
import { MOST_ROLLS } from '../../engine/play/recorder.ts';
import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Condition, Subject } from '../../engine/state/condition.ts';
import type { Character, CharacterId, Scene } from '../../engine/state/state.ts';
import { type Reason, Refusal, within } from '../../language/refusal.ts';
import { endlessRolling, LONGEST_RUN } from '../limits.ts';
import type { Interval, Odds } from '../odds.ts';
import { GivenFirst } from '../question/given-faces.ts';
import { Plans } from '../question/plans.ts';
import type { Cue, Question } from '../question/question.ts';
import { neverTaken, Tally } from '../tally.ts';

const CONFIDENCE = 0.95;
const Z = 1.959964;
/** A weighted start is drawn with one roll of a die this large. */
const LOTS = 2 ** 30;

/** Plays the question `runs` times. Each chance comes with its 95% Wilson interval. */
export function simulate(
  question: Question,
  runs: number,
  faces: Faces,
  progress?: (runs: number) => void,
): Odds {
  const tally = new Tally(question);
  const sample = new Sample(question, faces);
  let [squares, givenUp] = [0, 0];
  for (let run = 1; run <= runs; run++) {
    const outcome = sample.play();
    if (run % 100 === 0) progress?.(run);
    if (typeof outcome === 'string') {
      if (outcome === 'endless') tally.endless++;
      else givenUp++;
      continue;
    }
    const { until, rounds, counts } = outcome;
    question.ask.forEach((subject, index) => void tally.addValue(index, sample.read(subject), 1));
    tally.addEnding(until, [1, rounds, ...counts]);
    tally.byRound[rounds] = (tally.byRound[rounds] ?? 0) + 1;
    squares += rounds ** 2;
  }
  const { ended } = tally;
  tally.divideBy(runs);
  for (const [cue, { times, reason }] of sample.skips) {
    // Only a refusal that no sheet could lift is certain from a sample.
    if (reason instanceof Refusal && !sample.taken.has(cue))
      throw neverTaken(cue, { ...reason.reason, path: reason.path });
    tally.noteSkips(cue, times / runs, reason instanceof Refusal ? reason.reason : reason);
  }

  const odds = tally.odds([...new Set(question.named.map(({ who }) => who))]);
  const unfinished = givenUp / runs;
  const { mean } = odds.rounds;
  const margin =
    mean === null || ended < 2 ? 0 : Z * Math.sqrt(Math.max(0, squares / ended - mean ** 2) / (ended - 1));
  return {
    ...odds,
    answers: odds.answers.map((answer) => ({
      ...answer,
      values: answer.values.map((each) => ({ ...each, interval: wilson(each.chance, runs, unfinished) })),
    })),
    rounds:
      mean === null || ended < 2 || givenUp > 0
        ? odds.rounds
        : { ...odds.rounds, interval: [Math.max(0, mean - margin), mean + margin] },
    unfinished,
    simulated: {
      runs,
      confidence: CONFIDENCE,
      endless: wilson(odds.endless, runs, unfinished),
      cutOff: wilson(odds.cutOff, runs),
      unfinished: wilson(unfinished, runs),
    },
  };
}

/** The 95% interval of a chance that was seen in `share` of `runs`. The `unfinished` ones might all have added to it. */
export function wilson(share: number, runs: number, unfinished = 0): Interval {
  if (unfinished > 0) return [wilson(share, runs)[0], wilson(share + unfinished, runs)[1]];
  const centre = share + Z ** 2 / (2 * runs);
  const margin = Z * Math.sqrt(Math.max(0, share * (1 - share)) / runs + Z ** 2 / (4 * runs ** 2));
  const scale = 1 + Z ** 2 / runs;
  return [Math.max(0, (centre - margin) / scale), Math.min(1, (centre + margin) / scale)];
}

/** Plays the plans with real dice, and without explanations. */
class Sample {
  readonly skips = new Map<Cue, { times: number; reason: Reason | Refusal }>();
  readonly taken = new Set<Cue>();
  readonly #question: Question;
  readonly #plans: Plans;
  readonly #dice: Dice;
  readonly #cast = new Map<CharacterId, Character>();
  #scene: Scene;
  #thrown = 0;
  /** The count of dice at which the rule that is running has rolled too many. */
  #mostThrown = Infinity;

  constructor(question: Question, faces: Faces) {
    this.#question = question;
    this.#plans = new Plans(question);
    this.#dice = thrownDice((die) => {
      if (++this.#thrown > this.#mostThrown) throw endlessRolling();
      return faces(die);
    });
    this.#scene = this.#plans.first;
  }

  /** One run. It is `endless` only where that is certain. */
  play(): { until: number; rounds: number; counts: number[] } | 'endless' | 'unfinished' {
    const { state, cues, firstOfRound, until, count, rounds: most } = this.#question;
    this.#scene = this.#plans.first;
    for (const character of state.characters) this.#cast.set(character.id, this.#drawn(character));
    for (const cue of cues.slice(0, firstOfRound)) this.#take(cue);

    const [round, counts] = [cues.slice(firstOfRound), count.map(() => 0)];
    for (let rounds = 0; most < Infinity || rounds <= LONGEST_RUN; rounds++) {
      const ending = until.findIndex(
        (each) => this.#holds(each) && (each.also?.every((more) => this.#holds(more)) ?? true),
      );
      if (ending >= 0 || rounds === most || round.length === 0) return { until: ending, rounds, counts };
      count.forEach((condition, index) => {
        if (this.#holds(condition)) (counts[index] as number)++;
      });
      const [before, scene, thrown] = [[...this.#cast.values()], this.#scene, this.#thrown];
      for (const cue of round) this.#take(cue);
      // A round that threw no die and changed nothing will do the same for ever.
      const idle = this.#thrown === thrown && this.#scene === scene && same(before, [...this.#cast.values()]);
      if (idle && most === Infinity) return 'endless';
    }
    return 'unfinished';
  }

  read(subject: Subject): Scalar {
    const { rules, standIns } = this.#question;
    return standIns.read(subject, this.#cast.get(subject.who) as Character, this.#scene, rules.rulebooks);
  }

  #holds(condition: Condition): boolean {
    return condition.holds(this.read(condition));
  }

  #drawn(character: Character): Character {
    const starts = this.#question.starts.get(character.id);
    if (!starts) return character;
    let lot = (this.#dice.roll(LOTS, 'start') - 0.5) / LOTS;
    for (const start of starts) {
      lot -= start.chance;
      if (lot < 0) return start.character;
    }
    return starts.at(-1)?.character ?? character;
  }

  #take(cue: Cue): void {
    if (!cue.conditions.every((condition) => this.#holds(condition))) return;
    const { rules, standIns } = this.#question;
    const plan = this.#plans.of(cue, this.#scene);
    const skip = (reason: Reason | Refusal): void =>
      void this.skips.set(cue, { times: (this.skips.get(cue)?.times ?? 0) + 1, reason });
    if (plan instanceof Refusal) {
      skip(plan);
      return;
    }
    for (const check of plan.preconditions) {
      const reason = failureOf(this.#cast.get(check.who) as Character, check, this.#scene, rules);
      if (reason) {
        skip(reason);
        return;
      }
    }

    this.taken.add(cue);
    standIns.hear(plan.said);
    this.#scene = plan.scene;
    const given = cue.step.dice && new GivenFirst(cue.step.dice, 0, rules.catalog);
    const dice = (owner: string): Dice => given?.before(this.#dice, owner) ?? this.#dice;
    const run: Run = {
      rules,
      scene: plan.scene,
      dice: (_, owner) => dice(owner),
      overhear: ({ id }, owner) => standIns.listener(id, owner).say,
    };
    within(cue.path, () => {
      const rolled = rollAmounts(plan, dice);
      for (let pass = 0; pass < plan.passes; pass++) {
        for (const move of plan.moves) {
          this.#mostThrown = this.#thrown + MOST_ROLLS;
          this.#cast.set(move.who, runMove(this.#cast.get(move.who) as Character, move, rolled, run));
        }
      }
      this.#mostThrown = Infinity;
    });
  }
}
