import type { Faces } from '../../dice/dice.ts';
import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Character } from '../../engine/state/state.ts';
import { type Path, type Reason, Refusal } from '../../language/refusal.ts';
import { type Codes, STANDING } from '../interned/characters.ts';
import type { InternedMove } from '../interned/moves.ts';
import { type Roll, Thrower } from '../interned/rolls.ts';
import { Interned, type InternedPlan, type InternedScene } from '../interned/scenes.ts';
import { defeat, entryOf, starts, targetsOf } from '../interned/tactics.ts';
import { LONGEST_RUN } from '../limits.ts';
import { PlanCache } from '../question/plan-cache.ts';
import type { Start } from '../question/starts.ts';
import { GOES_ON, NO_UNTIL } from '../question/stop-conditions.ts';
import type { Fight, Question, QuestionStep, Target, Turn } from '../question/types.ts';
import { RollTree } from './roll-tree.ts';

/** A chance, and a weighted start, is drawn with one roll of a die this large. */
const LOTS = 2 ** 30;
const CHANCE = { sides: LOTS, purpose: 'chance' };
const START = { sides: LOTS, purpose: 'start' };

/** What is remembered is forgotten past this weight, in integers. A state with its sheets weighs about as much as 200. */
const HEAVIEST = 20_000_000;
const STATE_WEIGHT = 200;
const ROUNDS_BETWEEN_WEIGHINGS = 32;

/** Plays a question with real dice, and without explanations. After each run, its fields tell how that one ended. */
export class Simulation {
  rounds = 0;
  readonly counts: number[];
  readonly answers: Scalar[];
  /** By the step's place in the script. */
  readonly skips = new Map<Path, { times: number; reason: Reason | Refusal }>();
  private readonly question: Question;
  private readonly once: readonly QuestionStep[];
  private readonly round: readonly QuestionStep[];
  private readonly plans: PlanCache;
  private readonly thrower: Thrower;
  /** By step: whether some run took it or left it out. */
  private readonly passed: Uint8Array;
  private readonly rolled: number[] = [];
  private readonly targets: Target[] = [];
  private readonly codes: Codes;
  private interned: Interned;
  private tree: RollTree;
  private first: { readonly scene: InternedScene; readonly codes: Codes };
  private scene: InternedScene;
  /** The flags that have changed for anyone since this was last cleared. */
  private changed = 0;
  private unweighed = 0;

  constructor(question: Question, faces: Faces) {
    this.question = question;
    this.once = question.steps.slice(0, question.firstOfRound);
    this.round = question.steps.slice(question.firstOfRound);
    this.counts = question.count.map(() => 0);
    this.answers = question.ask.map(() => null);
    this.plans = new PlanCache(question);
    this.thrower = new Thrower(faces);
    this.passed = new Uint8Array(question.steps.length);
    this.codes = new Int32Array(question.state.characters.length);
    this.interned = new Interned(question, true);
    this.tree = new RollTree(this.thrower);
    this.first = this.opening();
    this.scene = this.first.scene;
  }

  hasPassed(path: Path): boolean {
    return this.question.steps.some((step) => step.path === path && this.passed[step.index] === 1);
  }

  /** One run, and its ending. It is `endless` only where that is certain. */
  play(): number | 'endless' | 'unfinished' {
    const { question, codes, counts, thrower } = this;
    const { fight, until, rounds: most } = question;
    this.scene = this.first.scene;
    codes.set(this.first.codes);
    if (question.starts.size > 0) this.drawStarts();
    for (const step of this.once) this.attempt(step);
    for (let index = 0; index < counts.length; index++) counts[index] = 0;

    let ending = fight ? defeat(fight, until.length, codes) : GOES_ON;
    let idle: string | undefined;
    for (this.rounds = 0; ; this.rounds++) {
      if (++this.unweighed === ROUNDS_BETWEEN_WEIGHINGS && this.forgetIfHeavy()) idle = undefined;
      const { stopConditions } = this.scene.view;
      if (ending === GOES_ON) ending = stopConditions.ending(codes);
      if (ending !== GOES_ON || this.rounds === most) {
        stopConditions.answers(codes, this.answers);
        return ending === GOES_ON ? NO_UNTIL : ending;
      }
      if (most === Infinity && this.rounds === LONGEST_RUN) return 'unfinished';
      const held = stopConditions.counts(codes);
      for (let index = 0; index < counts.length; index++) (counts[index] as number) += (held >> index) & 1;

      const { thrown } = thrower;
      if (fight) ending = this.fightRound(fight, this.rounds === 0 ? fight.firstRound : fight.laterRounds);
      else for (const step of this.round) this.attempt(step);
      // A round that threw no die and changed nothing will do the same for ever.
      const now = thrower.thrown === thrown && most === Infinity ? `${this.scene.id} ${codes}` : undefined;
      if (now && now === idle && ending === GOES_ON) return 'endless';
      idle = now;
    }
  }

  private fightRound(fight: Fight, turns: readonly Turn[]): number {
    const { codes, targets, thrower } = this;
    for (let index = 0; index < turns.length; index++) {
      const turn = turns[index] as Turn;
      if (!starts(turn, codes)) continue;
      this.take(turn.start);
      if (this.isOver(fight)) return defeat(fight, this.question.until.length, codes);
      const { view } = this.scene;
      const entry = entryOf(turn, codes, view);
      if (!entry || !this.happens(entry.chance)) continue;
      const count = targetsOf(entry, codes, view, targets);
      const nth = count === 1 ? 0 : thrower.face({ sides: count, purpose: 'target' }) - 1;
      this.take((targets[nth] as Target).step);
      if (this.isOver(fight)) return defeat(fight, this.question.until.length, codes);
    }
    return GOES_ON;
  }

  private isOver(fight: Fight): boolean {
    if ((this.changed & STANDING) === 0) return false;
    this.changed = 0;
    return defeat(fight, 0, this.codes) !== GOES_ON;
  }

  private happens(chance: number): boolean {
    return chance === 1 || (chance > 0 && this.thrower.face(CHANCE) <= chance * LOTS);
  }

  private attempt(step: QuestionStep): void {
    if (this.scene.view.allHold(step.if, this.codes) && this.happens(step.chance)) this.take(step);
    else this.passed[step.index] = 1;
  }

  private take(step: QuestionStep): void {
    const { codes, tree, rolled } = this;
    const plan = this.scene.plans[step.index] ?? this.plan(step);
    if (!plan) return;
    const reason = plan.refusal(codes);
    if (reason) {
      this.skip(step, reason);
      return;
    }
    this.passed[step.index] = 1;
    this.scene = plan.next;
    if (plan.entangled) {
      plan.runWhole(codes, this.thrower.dice);
      this.changed |= STANDING;
      return;
    }
    const { amounts } = plan;
    for (let nth = 0; nth < amounts.length; nth++) rolled[nth] = this.thrower.total(amounts[nth] as Roll);
    const moves = plan.movesFor(rolled);
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index] as InternedMove;
      const before = codes[move.who] as number;
      const after = tree.after(move, before);
      codes[move.who] = after;
      this.changed |= before ^ after;
    }
  }

  /** Nothing, if the step is refused whoever it is for. */
  private plan(step: QuestionStep): InternedPlan | undefined {
    const { scene, thrower } = this;
    const { thrown } = thrower;
    const planned = this.plans.one(step, scene.scene, ({ sides, purpose }) =>
      thrower.dice().roll(sides, purpose),
    );
    if (planned instanceof Refusal) return void this.skip(step, planned);
    const plan = this.interned.planOf(step, scene, planned);
    if (thrower.thrown === thrown) scene.plans[step.index] = plan;
    return plan;
  }

  private skip({ path }: QuestionStep, reason: Reason | Refusal): void {
    this.skips.set(path, { times: (this.skips.get(path)?.times ?? 0) + 1, reason });
  }

  private drawStarts(): void {
    for (const [who, starts] of this.question.starts) {
      let lot = (this.thrower.face(START) - 0.5) / LOTS;
      const drawn = starts.find(({ chance }) => {
        lot -= chance;
        return lot < 0;
      });
      const place = this.interned.placeOf({ who });
      this.codes[place] = this.interned.statesAt(place).codeOf((drawn ?? (starts.at(-1) as Start)).character);
    }
  }

  private opening(): Simulation['first'] {
    const { interned } = this;
    const codes = this.question.state.characters.map((each, place) => interned.statesAt(place).codeOf(each));
    return { scene: interned.sceneOf(this.plans.firstScene), codes: Int32Array.from(codes) };
  }

  /** Where states seldom come again, remembering them would only fill the memory. */
  private forgetIfHeavy(): boolean {
    const { interned: old, codes } = this;
    this.unweighed = 0;
    const things = old.characters.reduce((sum, { size }) => sum + size, old.scenes.length + old.moves);
    if (this.tree.size + STATE_WEIGHT * things < HEAVIEST) return false;
    const cast = old.characters.map((states, place): Character => states.characterOf(codes[place] as number));
    this.interned = new Interned(this.question, true);
    this.tree = new RollTree(this.thrower);
    this.first = this.opening();
    this.scene = this.interned.sceneOf(this.scene.scene);
    codes.set(cast.map((each, place) => this.interned.statesAt(place).codeOf(each)));
    return true;
  }
}
