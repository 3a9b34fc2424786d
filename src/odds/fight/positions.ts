import { Refusal } from '../../language/refusal.ts';
import type { Branches } from '../explore/branches.ts';
import type { Effect } from '../interned/effects.ts';
import type { InternedScene, SharedRoll } from '../interned/plans.ts';
import type { InternedScenes } from '../interned/scenes.ts';
import { defeat, entryOf, starts } from '../interned/tactics.ts';
import { GOES_ON } from '../question/stop-conditions.ts';
import type { Fight, QuestionStep, Turn } from '../question/types.ts';

/** A place in the question: before a step that is played once, between rounds, or before a turn starts or is used. */
export type Point =
  | { readonly kind: 'step'; readonly step: QuestionStep; readonly turn: undefined }
  | { readonly kind: 'head'; readonly step: undefined; readonly turn: undefined }
  | { readonly kind: 'start' | 'action'; readonly step: QuestionStep; readonly turn: Turn };

/** Where a fight can stand. A position is a point and a scene in one integer, which a state has after its characters' codes. */
export class Positions {
  readonly points: readonly Point[];
  /** The points of the heads: before the first round, and before each later one. */
  readonly firstHead: number;
  private readonly laterHead: number;
  private readonly fight: Fight;
  private readonly untils: number;
  private readonly scenes: InternedScenes;
  private readonly branches: Branches;
  /** What each effect of a step comes to, until all are known to be sure. */
  private readonly sure: number[] = [];

  constructor(scenes: InternedScenes, branches: Branches) {
    const { steps, firstOfRound, fight, until } = scenes.cast.question;
    this.fight = fight as Fight;
    this.untils = until.length;
    this.scenes = scenes;
    this.branches = branches;
    const once = steps.slice(0, firstOfRound).map((step): Point => ({ kind: 'step', step, turn: undefined }));
    const first = pointsOf(this.fight.firstRound);
    this.points = [...once, ...first, ...pointsOf(this.fight.laterRounds)];
    this.firstHead = once.length;
    this.laterHead = once.length + first.length;
  }

  of(point: number, { id }: InternedScene): number {
    return id * this.points.length + point;
  }

  pointIn(state: Int32Array): number {
    return (state[state.length - 1] as number) % this.points.length;
  }

  sceneIn(state: Int32Array): InternedScene {
    return this.scenes.all[((state[state.length - 1] as number) / this.points.length) | 0] as InternedScene;
  }

  after(point: number): number {
    return point + 1 === this.points.length ? this.laterHead : point + 1;
  }

  /** Takes a state on past all that needs no dice, as far as a head. Returns the fight's ending, if a side falls on the way. */
  settle(state: Int32Array): number {
    let point = this.pointIn(state);
    let scene = this.sceneIn(state);
    let ending = point < this.firstHead ? GOES_ON : defeat(this.fight, this.untils, state);
    for (; ending === GOES_ON; point = this.after(point)) {
      const { kind, turn } = this.points[point] as Point;
      if (!turn || (kind === 'action' && entryOf(turn, state, scene.view))) break;
      if (kind === 'action' || !starts(turn, state)) continue;
      const next = this.takeIfSure(turn.start, scene, state);
      if (!next) break;
      scene = next;
      ending = defeat(this.fight, this.untils, state);
    }
    state[state.length - 1] = this.of(point, scene);
    return ending;
  }

  /** Takes a step if it can go only one way, and returns the scene after it. */
  private takeIfSure(step: QuestionStep, scene: InternedScene, state: Int32Array): InternedScene | undefined {
    const { branches, sure } = this;
    const plans = this.scenes.every(step, scene);
    const plan = plans instanceof Refusal || plans.length > 1 ? undefined : plans[0]?.plan;
    if (!plan || plan.entangled || plan.refusal(state) || plan.sharedRolls().length > 1) return undefined;
    const { effects } = plan.sharedRolls()[0] as SharedRoll;
    for (let nth = 0; nth < effects.length; nth++) {
      const effect = effects[nth] as Effect;
      const { codes } = effect.from(state[effect.who] as number, branches);
      if (codes.length > 1) return undefined;
      sure[nth] = codes[0] as number;
    }
    for (let nth = 0; nth < effects.length; nth++) state[(effects[nth] as Effect).who] = sure[nth] as number;
    return plan.next;
  }
}

function pointsOf(turns: readonly Turn[]): Point[] {
  const within = turns.flatMap((turn) =>
    (turn.entries.length > 0 ? (['start', 'action'] as const) : (['start'] as const)).map(
      (kind): Point => ({ kind, step: turn.start, turn }),
    ),
  );
  return [{ kind: 'head', step: undefined, turn: undefined }, ...within];
}
