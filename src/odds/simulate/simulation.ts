import type { Faces } from '../../dice/dice.ts';
import type { Scalar } from '../../engine/rulebook/definition.ts';
import { defeat } from '../interned/tactics.ts';
import { LONGEST_RUN } from '../limits.ts';
import { GOES_ON, NO_UNTIL } from '../question/stop-conditions.ts';
import type { Question, QuestionStep } from '../question/types.ts';
import { SampledDice } from './dice.ts';
import { FightRound } from './fight-round.ts';
import { RunState, type Shared } from './run-state.ts';

const ROUNDS_BETWEEN_CACHE_CHECKS = 64;

/** Plays a question with random dice, and without explanations. After each run, its fields tell how that one ended. */
export class Simulation implements Shared {
  rounds = 0;
  readonly counts: number[];
  readonly answers: Scalar[];
  readonly question: Question;
  readonly dice: SampledDice;
  readonly passed: Shared['passed'] = new Set();
  readonly skips: Shared['skips'] = new Map();
  private readonly once: readonly QuestionStep[];
  private readonly round: readonly QuestionStep[];
  private run: RunState;
  /** The first, and the later ones. */
  private fightRounds: readonly FightRound[];
  private sinceCacheCheck = 0;
  /** Where the last round left the run, if it threw no die. */
  private unrolled = '';

  constructor(question: Question, faces: Faces) {
    this.question = question;
    this.once = question.steps.slice(0, question.firstOfRound);
    this.round = question.steps.slice(question.firstOfRound);
    this.counts = question.count.map(() => 0);
    this.answers = question.ask.map(() => null);
    this.dice = new SampledDice(faces);
    this.run = new RunState(this);
    this.fightRounds = this.roundsOfFight();
  }

  /** One run, and its ending. It is `endless` only where that is certain. */
  play(): number | 'endless' | 'unfinished' {
    const { question, counts, dice } = this;
    const { fight, until, rounds: most } = question;
    if (!this.run.restart()) this.open();
    for (let index = 0; index < counts.length; index++) counts[index] = 0;

    let ending = fight ? defeat(fight, until.length, this.run.codes) : GOES_ON;
    this.unrolled = '';
    for (this.rounds = 0; ; this.rounds++) {
      if (++this.sinceCacheCheck === ROUNDS_BETWEEN_CACHE_CHECKS) this.dropCachesIfFull();
      const { codes, scene } = this.run;
      const { stopConditions } = scene.view;
      const met = stopConditions.ending(codes);
      if (met !== GOES_ON) ending = met;
      if (ending !== GOES_ON || this.rounds === most) {
        stopConditions.answers(codes, this.answers);
        return ending === GOES_ON ? NO_UNTIL : ending;
      }
      if (most === Infinity && this.rounds === LONGEST_RUN) return 'unfinished';
      const held = stopConditions.counts(codes);
      for (let index = 0; index < counts.length; index++) (counts[index] as number) += (held >> index) & 1;

      dice.thrown = false;
      if (!fight) for (const step of this.round) this.attempt(step);
      else if (this.fightRounds[Math.min(1, this.rounds)]?.play())
        ending = defeat(fight, until.length, codes);
      if (dice.thrown) this.unrolled = '';
      else if (ending === GOES_ON && most === Infinity && this.isStuck()) return 'endless';
    }
  }

  private open(): void {
    const { run, dice } = this;
    dice.thrown = false;
    for (const starts of this.question.starts.values()) run.put(dice.among(starts).character);
    for (const step of this.once) this.attempt(step);
    // Skips are counted run by run.
    if (!dice.thrown && !this.once.some(({ path }) => this.skips.has(path))) run.restartHere();
  }

  /** A round that threw no die and changed nothing will do the same for ever. */
  private isStuck(): boolean {
    const before = this.unrolled;
    this.unrolled = `${this.run.scene.id} ${this.run.codes}`;
    return this.unrolled === before;
  }

  private attempt(step: QuestionStep): void {
    const { run } = this;
    if (run.scene.view.allHold(step.if, run.codes) && this.dice.happens(step.chance)) run.take(step);
    else this.passed.add(step.path);
  }

  private dropCachesIfFull(): void {
    const run = this.run.withinCacheLimit();
    this.sinceCacheCheck = 0;
    if (run === this.run) return;
    this.run = run;
    this.fightRounds = this.roundsOfFight();
    this.unrolled = '';
  }

  private roundsOfFight(): FightRound[] {
    const { fight } = this.question;
    if (!fight) return [];
    return [fight.firstRound, fight.laterRounds].map(
      (turns) => new FightRound(fight, turns, this.run, this.dice),
    );
  }
}
