import { type Data, deepCopy } from '../engine/data.ts';
import { runMove } from '../engine/move.ts';
import type { Move, SheetMove } from '../engine/plan.ts';
import type { Play, Standing } from '../engine/rulebook.ts';
import type { Rules } from '../engine/rules.ts';
import { settingsOf } from '../engine/settings.ts';
import type { Scene } from '../engine/state.ts';
import { within } from '../language/refusal.ts';
import type { Actor, Slot } from './actor.ts';
import type { Branches } from './branches.ts';
import { GivenFirst } from './given-first.ts';
import type { Cue } from './question.ts';

/** Hears each state that a move leads to. `state` is reused, so it is read at once. */
export interface Arrivals {
  readonly dice: Branches;
  arrive(state: Int32Array, chance: number, used: number): void;
}

/** What a rule made of one sheet: sheet ids and their chances, in pairs. Null if it set off a link. */
type Falls = readonly number[] | null;

/** Runs one move down every branch. */
export class Mover {
  private readonly move: Move;
  private readonly rolled: Data;
  private readonly actor: Actor;
  private readonly scene: Scene;
  private readonly rules: Rules;
  private readonly cue: Cue;
  private readonly slot: Slot | undefined;
  private readonly input: Data;
  /** The rulebook's events that a link is listening for. */
  private readonly heard: readonly string[];
  /** By standing and sheet. Kept only where a sheet can come by again in another state. */
  private readonly memo: Map<Standing, Map<number, Falls>> | undefined;
  private play: Play | undefined;
  private linked = false;

  constructor(move: Move, rolled: Data, actor: Actor, scene: Scene, rules: Rules, cue: Cue, shared: boolean) {
    this.move = move;
    this.rolled = rolled;
    this.actor = actor;
    this.scene = scene;
    this.rules = rules;
    this.cue = cue;
    this.slot = move.book && actor.slotOf(move.book);
    this.input = move.book ? { ...move.input, ...rolled } : rolled;
    const prefix = `${move.book?.name}.`;
    const events = rules.linksOn(scene).flatMap((link) => Object.keys(link.on));
    this.heard = events
      .filter((event) => event.startsWith(prefix))
      .map((event) => event.slice(prefix.length));
    this.memo = shared || actor.slots.length > 1 || this.heard.length > 0 ? new Map() : undefined;
  }

  /** Tells `to` of every state that follows `state`, and leaves `state` as it was. */
  run(state: Int32Array, used: number, to: Arrivals): void {
    const { move, slot } = this;
    if (!move.book || !slot || used < (this.cue.step.dice?.length ?? 0)) {
      this.runWhole(state, used, to);
      return;
    }
    const self = this.actor.standing(state, this.scene);
    const before = state[slot.index] as number;
    if (move.when && !move.when(self)) {
      to.arrive(state, 1, used);
    } else if (!this.memo) {
      const { dice } = to;
      const play = this.playFor(move, self, dice);
      do {
        state[slot.index] = this.fall(move, slot, before, play);
        to.arrive(state, dice.chance, used);
      } while (dice.next());
    } else {
      const falls = this.recall(move, slot, before, self, to.dice);
      if (!falls) this.runWhole(state, used, to);
      for (let index = 0; falls && index < falls.length; index += 2) {
        state[slot.index] = falls[index] as number;
        to.arrive(state, falls[index + 1] as number, used);
      }
    }
    state[slot.index] = before;
  }

  /** The rule itself, on a copy of one sheet and nothing else. */
  private fall({ book, rule }: SheetMove, { pool }: Slot, before: number, play: Play): number {
    const sheet = (book.copy ?? deepCopy)(pool.sheets[before] as Data);
    rule(sheet, play, this.input);
    return pool.idOf(sheet);
  }

  private recall(move: SheetMove, slot: Slot, before: number, self: Standing, dice: Branches): Falls {
    const bySheet = this.memo?.get(self) ?? new Map<number, Falls>();
    const known = bySheet.get(before);
    if (known !== undefined) return known;

    const play = this.playFor(move, self, dice);
    const falls: number[] = [];
    this.linked = false;
    do falls.push(this.fall(move, slot, before, play), dice.chance);
    while (dice.next());
    this.memo?.set(self, bySheet.set(before, this.linked ? null : falls));
    return this.linked ? null : falls;
  }

  private playFor({ book }: SheetMove, self: Standing, dice: Branches): Play {
    if (this.play?.self !== self) {
      const emit = (event: string): void => {
        this.linked ||= this.heard.includes(event);
      };
      this.play = {
        dice,
        settings: settingsOf(book, this.scene),
        self,
        kept: this.scene.encounter?.kept[book.name] ?? book.kept,
        say: undefined,
        emit: this.heard.length > 0 ? emit : undefined,
      };
    }
    return this.play;
  }

  /** As play runs it, on the whole character: for the engine's own moves, for links and for given faces. */
  private runWhole(state: Int32Array, used: number, to: Arrivals): void {
    const { actor, rules, scene, cue } = this;
    const [character, after] = [actor.character(state), state.slice()];
    within(cue.path, () => {
      do {
        const given = cue.step.dice && new GivenFirst(cue.step.dice, used, rules.catalog);
        const dice = (_: unknown, owner: string): Play['dice'] => given?.before(to.dice, owner) ?? to.dice;
        actor.write(runMove(character, this.move, this.rolled, { rules, scene, dice }), after);
        to.arrive(after, to.dice.chance, given?.used ?? used);
      } while (to.dice.next());
    });
  }
}
