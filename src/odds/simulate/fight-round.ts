import { CAN_ACT, STANDING } from '../interned/characters.ts';
import type { Effect } from '../interned/effects.ts';
import type { InternedPlan, InternedScene } from '../interned/plans.ts';
import { defeat, entryOf, starts, targetsOf } from '../interned/tactics.ts';
import { GOES_ON } from '../question/stop-conditions.ts';
import type { Entry, Fight, Target, Turn } from '../question/types.ts';
import { LOTS, type SampledDice } from './dice.ts';
import { EVERYONE } from './idle-turns.ts';
import type { RunState } from './run-state.ts';

/** A round with one turn open, in one scene. It keeps the way to the next, so that the commonest turn looks nothing up. */
class OpenTurn {
  /** In the round's turns; −1 before the first. */
  readonly index: number;
  readonly scene: InternedScene;
  readonly fighter: number;
  /** The flag that lets them act, if they have anything to do; and their entry, if it is always the same. */
  readonly acts: number;
  readonly entry: Entry | undefined;
  /** For that entry, by target: the effect that is the whole of its step. */
  readonly effects: (Effect | undefined)[];
  /** The turn that follows, so long as none of these characters is busy. */
  next: OpenTurn = this;
  watched = EVERYONE;
  /** What its start does if they are, where that is one plan with nothing rolled for all. */
  start: { readonly plan: InternedPlan; readonly effects: readonly Effect[] } | undefined;

  constructor(index: number, turn: Turn | undefined, scene: InternedScene) {
    const [first] = turn?.entries ?? [];
    this.index = index;
    this.scene = scene;
    this.fighter = first && turn ? turn.fighter : 0;
    this.acts = first ? CAN_ACT : 0;
    this.entry = first?.if.length === 0 ? first : undefined;
    this.effects = this.entry?.targets.map(() => undefined) ?? [];
  }
}

/** Plays one of a fight's two kinds of round, the first or a later one: the simulator's innermost loop. */
export class FightRound {
  private readonly fight: Fight;
  private readonly turns: readonly Turn[];
  private readonly run: RunState;
  private readonly dice: SampledDice;
  /** By scene, and from the index −1. */
  private readonly open: OpenTurn[][] = [];
  private readonly targets: Int32Array;

  constructor(fight: Fight, turns: readonly Turn[], run: RunState, dice: SampledDice) {
    this.fight = fight;
    this.turns = turns;
    this.run = run;
    this.dice = dice;
    this.targets = new Int32Array(run.codes.length);
  }

  /** Returns whether a side has fallen. */
  play(): boolean {
    const { run, dice, turns } = this;
    const { codes, idle } = run;
    let turn = this.at(-1, run.scene);
    for (let left = turns.length; left > 0; left--) {
      if ((turn.watched & idle.busy) === 0) turn = turn.next;
      else {
        turn = this.startNext(turn);
        if (this.isOver(turn)) return true;
      }
      if (((codes[turn.fighter] as number) & turn.acts) === 0) continue;
      const entry = turn.entry ?? entryOf(turns[turn.index] as Turn, codes, turn.scene.view);
      if (entry === undefined || !dice.happens(entry.chance)) continue;
      turn = this.act(turn, entry);
      if (this.isOver(turn)) return true;
    }
    run.scene = turn.scene;
    return false;
  }

  private startNext(open: OpenTurn): OpenTurn {
    const { run } = this;
    const turn = this.turns[open.index + 1] as Turn;
    if (!starts(turn, run.codes)) return this.at(open.index + 1, open.scene);
    const { start } = open;
    if (start === undefined || start.plan.refusal(run.codes) !== undefined) return this.takeStart(open, turn);
    for (let nth = 0; nth < start.effects.length; nth++) run.apply(start.effects[nth] as Effect);
    return open.next;
  }

  private takeStart(open: OpenTurn, turn: Turn): OpenTurn {
    const { run } = this;
    run.scene = open.scene;
    run.take(turn.start);
    const next = this.at(open.index + 1, run.scene);
    const plan = run.planOf(turn.start, open.scene);
    const [only, other] = plan?.sharedRolls() ?? [];
    if (open.start || plan?.next !== next.scene || !only || other) return next;
    return Object.assign(open, {
      next,
      watched: run.idle.watch(plan),
      start: { plan, effects: only.effects },
    }).next;
  }

  private act(open: OpenTurn, entry: Entry): OpenTurn {
    const { run, targets } = this;
    const count = targetsOf(entry, run.codes, open.scene.view, targets);
    const target = targets[count === 1 ? 0 : Math.floor((this.dice.lot() * count) / LOTS)] as number;
    const effect = open.effects[target];
    if (effect === undefined) return this.take(open, entry, target);
    run.apply(effect);
    return open;
  }

  private take(open: OpenTurn, entry: Entry, target: number): OpenTurn {
    const { run } = this;
    const { step } = entry.targets[target] as Target;
    run.scene = open.scene;
    run.take(step);
    const plan = entry === open.entry ? run.planOf(step, open.scene) : undefined;
    if (plan?.next === open.scene && plan.checks.length === 0) {
      const [only, other] = plan.sharedRolls();
      if (!other && only?.effects.length === 1) open.effects[target] = only.effects[0];
    }
    return run.scene === open.scene ? open : this.at(open.index, run.scene);
  }

  private isOver({ scene }: OpenTurn): boolean {
    const { run } = this;
    if ((run.changed & STANDING) === 0) return false;
    run.changed = 0;
    run.scene = scene;
    return defeat(this.fight, 0, run.codes) !== GOES_ON;
  }

  private at(index: number, scene: InternedScene): OpenTurn {
    const known = this.open[scene.id] ?? [];
    const open = known[index + 1] ?? new OpenTurn(index, this.turns[index], scene);
    known[index + 1] = open;
    this.open[scene.id] = known;
    return open;
  }
}
