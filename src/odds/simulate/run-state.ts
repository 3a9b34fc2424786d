import { parseAmount } from '../../dice/notation.ts';
import type { Character } from '../../engine/state/state.ts';
import { type Path, type Reason, Refusal } from '../../language/refusal.ts';
import { type Codes, InternedCast } from '../interned/characters.ts';
import type { Effect } from '../interned/effects.ts';
import type { InternedPlan, InternedScene } from '../interned/plans.ts';
import { InternedScenes } from '../interned/scenes.ts';
import type { Question, QuestionStep } from '../question/types.ts';
import { AliasTables } from './alias-tables.ts';
import type { SampledDice } from './dice.ts';
import { IdleTurns } from './idle-turns.ts';

/** What is remembered is limited to so many integers, of which a state with its sheets takes up about 200. */
const MOST_CACHED = 20_000_000;
const INTEGERS_IN_A_STATE = 200;
/** A step whose amounts have more faces than this, multiplied together, is not split by their values. */
const MOST_FACES = 500;

/** What outlasts the remembering. */
export interface Shared {
  readonly question: Question;
  readonly dice: SampledDice;
  /** Steps go by their place in the script: those that some run could plan or left out, and those that were refused. */
  readonly passed: Set<Path>;
  readonly skips: Map<Path, { times: number; reason: Reason | Refusal }>;
}

/** Where a simulated run stands, with all that has been remembered on the way. It takes one step at a time. */
export class RunState {
  readonly codes: Codes;
  readonly idle: IdleTurns;
  scene: InternedScene;
  /** The flags that have changed for anyone since this was last cleared. */
  changed = 0;
  private readonly shared: Shared;
  private readonly scenes: InternedScenes;
  private readonly tables: AliasTables;
  /** Where each run starts: before the steps that are played once, or after them if they leave nothing to chance. */
  private first: { readonly codes: Codes; readonly scene: InternedScene; readonly opened: boolean };
  /** By scene and step, unless the step rolls for the encounter. */
  private readonly plans: { readonly plan: InternedPlan; readonly whole: boolean }[][] = [];

  constructor(shared: Shared) {
    const { question, dice } = shared;
    const { characters } = question.state;
    this.shared = shared;
    this.scenes = new InternedScenes(new InternedCast(question, true));
    this.tables = new AliasTables(dice);
    this.idle = new IdleTurns(question.fight ? characters.length : 0);
    this.codes = new Int32Array(characters.length);
    this.scene = this.scenes.first;
    for (const each of characters) this.put(each);
    this.first = { codes: this.codes.slice(), scene: this.scene, opened: false };
  }

  /** Returns whether the steps that are played once are behind it already. */
  restart(): boolean {
    const { codes, scene, opened } = this.first;
    this.scene = scene;
    for (let who = 0; who < codes.length; who++) this.set(who, codes[who] as number);
    return opened;
  }

  restartHere(): void {
    this.first = { codes: this.codes.slice(), scene: this.scene, opened: true };
  }

  put(character: Character): void {
    const states = this.scenes.cast.statesOf(character.id);
    this.set(states.place, states.codeOf(character));
  }

  /** Where states seldom come again, remembering them would only fill the memory. Then this gives a state with none of it. */
  withinCacheLimit(): RunState {
    const { cast, all } = this.scenes;
    const things = cast.all.reduce((sum, { size }) => sum + size, all.length);
    if (this.tables.size + INTEGERS_IN_A_STATE * things < MOST_CACHED) return this;
    const fresh = new RunState(this.shared);
    fresh.scene = fresh.scenes.sceneOf(this.scene.scene);
    for (const states of cast.all) fresh.put(states.characterOf(this.codes[states.place] as number));
    return fresh;
  }

  /** A step's plan in a scene, if it has been taken there, and it is always the same one and split into effects. */
  planOf(step: QuestionStep, scene: InternedScene): InternedPlan | undefined {
    const known = this.plans[scene.id]?.[step.index];
    return known?.whole === false ? known.plan : undefined;
  }

  take(step: QuestionStep): void {
    const planned = this.plans[this.scene.id]?.[step.index] ?? this.plan(step);
    if (planned === undefined) return;
    const { plan, whole } = planned;
    const reason = plan.refusal(this.codes);
    if (reason !== undefined) {
      this.skip(step, reason);
      return;
    }
    this.scene = plan.next;
    if (whole) this.takeWhole(plan);
    else for (const effect of this.shared.dice.among(plan.sharedRolls()).effects) this.apply(effect);
  }

  apply(effect: Effect): void {
    this.set(effect.who, this.tables.after(effect, this.codes[effect.who] as number));
  }

  private set(who: number, code: number): void {
    const { codes } = this;
    this.changed |= (codes[who] as number) ^ code;
    codes[who] = code;
    this.idle.update(who, code);
  }

  private takeWhole(plan: InternedPlan): void {
    const after = this.codes.slice();
    plan.runWhole(after, this.shared.dice.forRule);
    for (const [who, code] of after.entries()) this.set(who, code);
  }

  /** Nothing, if the step is refused whoever it is for. */
  private plan(step: QuestionStep): RunState['plans'][number][number] | undefined {
    const { scene, shared } = this;
    let rolled = false;
    const plan = this.scenes.one(step, scene, ({ sides, purpose }) => {
      rolled = true;
      return shared.dice.forRule().roll(sides, purpose);
    });
    if (plan instanceof Refusal) return void this.skip(step, plan);
    shared.passed.add(step.path);
    const faces = plan.plan.amounts.map(({ notation }) =>
      parseAmount(notation).pools.reduce((sum, { count, sides }) => sum + count * sides, 1),
    );
    const planned = {
      plan,
      whole: plan.entangled || faces.reduce((all, each) => all * each, 1) > MOST_FACES,
    };
    const known = this.plans[scene.id] ?? [];
    if (!rolled) known[step.index] = planned;
    this.plans[scene.id] = known;
    return planned;
  }

  private skip({ path }: QuestionStep, reason: Reason | Refusal): void {
    const { skips } = this.shared;
    skips.set(path, { times: (skips.get(path)?.times ?? 0) + 1, reason });
  }
}
