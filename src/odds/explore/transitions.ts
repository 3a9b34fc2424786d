import { type Data, deepCopy } from '../../engine/data.ts';
import type { Move, SheetMove } from '../../engine/plan/plan.ts';
import { runMove } from '../../engine/play/move.ts';
import type { EnginePlay, Play, Standing } from '../../engine/rulebook/definition.ts';
import type { Rules } from '../../engine/rules.ts';
import { settingsOf } from '../../engine/state/settings.ts';
import type { Scene } from '../../engine/state/state.ts';
import { within } from '../../language/refusal.ts';
import { GivenFirst } from '../question/given-faces.ts';
import type { Cue } from '../question/question.ts';
import type { Listener } from '../stand-ins.ts';
import { Branches } from './branches.ts';
import type { Actor, Slot } from './character-codec.ts';
import { grown } from './tuples.ts';

/** What rules have made of sheets: a sheet and a chance for each branch. The movers of a chain share it. */
export class Falls {
  readonly dice = new Branches();
  sheets = new Int32Array(64);
  chances = new Float64Array(64);
  /** The latest answer lies from `from` up to `to`. Whatever lies before `kept` is remembered by some mover. */
  from = 0;
  to = 0;
  kept = 0;

  makeRoom(): void {
    this.sheets = grown(this.sheets);
    this.chances = grown(this.chances);
  }
}

/** Marks a sheet from which the move can set off a link. */
const LINKED: readonly [number, number] = [0, 0];

/** Runs one move down every branch. */
export class Mover {
  /** The sheet that the move changes, unless it is one of the engine's own. */
  readonly slot: Slot | undefined;
  private readonly move: Move;
  private readonly rolled: Data;
  private readonly actor: Actor;
  private readonly scene: Scene;
  private readonly rules: Rules;
  private readonly cue: Cue;
  private readonly given: number;
  private readonly input: Data;
  private readonly copy: (sheet: Data) => Data;
  /** The rulebook's events that a link is listening for. */
  private readonly heard: readonly string[];
  /** Places in the falls, by standing and sheet. Kept only where a sheet can come by again in another state. */
  private readonly memo: Map<Standing, Map<number, readonly [from: number, to: number]>> | undefined;
  private readonly listener: Listener;
  private play: EnginePlay | undefined;
  /** Whether the move applies to a character of `play`'s standing. */
  private applies = true;
  private linked = false;

  constructor(move: Move, rolled: Data, actor: Actor, scene: Scene, rules: Rules, cue: Cue, recurs: boolean) {
    this.move = move;
    this.rolled = rolled;
    this.actor = actor;
    this.scene = scene;
    this.rules = rules;
    this.cue = cue;
    this.given = cue.step.dice?.length ?? 0;
    this.slot = move.book && actor.slotOf(move.book);
    this.listener = actor.listener(move.book?.name ?? 'core');
    this.input = move.book ? Object.assign({}, move.input, rolled) : rolled;
    this.copy = move.book?.copy ?? deepCopy;
    const prefix = `${move.book?.name}.`;
    const events = rules.linksOn(scene).flatMap((link) => Object.keys(link.on));
    this.heard = events
      .filter((event) => event.startsWith(prefix))
      .map((event) => event.slice(prefix.length));
    this.memo = recurs || actor.slots.length > 1 ? new Map() : undefined;
  }

  /** Puts what becomes of the move's one sheet in `falls`. False means that only `runWhole` can tell. */
  runOnSheet(state: Int32Array, used: number, falls: Falls): boolean {
    const { slot, memo } = this;
    if (!slot || used < this.given) return false;
    const self = this.actor.standing(state, this.scene);
    const sheet = state[slot.index] as number;
    if (!memo) return this.runRule(this.move as SheetMove, slot, sheet, self, falls);

    const bySheet = memo.get(self) ?? new Map<number, readonly [number, number]>();
    let known = bySheet.get(sheet);
    if (!known) {
      known = this.runRule(this.move as SheetMove, slot, sheet, self, falls)
        ? [falls.from, falls.to]
        : LINKED;
      falls.kept = Math.max(falls.kept, known[1]);
      memo.set(self, bySheet.set(sheet, known));
    }
    falls.from = known[0];
    falls.to = known[1];
    return known !== LINKED;
  }

  /** As play runs it, on the whole character: for the engine's own moves, for links and for given faces. */
  runWhole(
    state: Int32Array,
    used: number,
    { dice: branches }: Falls,
    arrive: (state: Int32Array, chance: number, used: number) => void,
  ): void {
    const { actor, rules, scene, cue } = this;
    const [character, after] = [actor.character(state), state.slice()];
    const overhear = (_: unknown, owner: string): Play['say'] => actor.listener(owner).say;
    within(cue.path, () => {
      do {
        const given = cue.step.dice && new GivenFirst(cue.step.dice, used, rules.catalog);
        const dice = (_: unknown, owner: string): Play['dice'] => given?.before(branches, owner) ?? branches;
        actor.write(runMove(character, this.move, this.rolled, { rules, scene, dice, overhear }), after);
        arrive(after, branches.chance, given?.used ?? used);
      } while (branches.next());
    });
  }

  /** The solver's innermost loop: the rule itself, on a copy of one sheet and nothing else. */
  private runRule({ rule }: SheetMove, { pool }: Slot, id: number, self: Standing, falls: Falls): boolean {
    const { dice, kept } = falls;
    const { copy, input } = this;
    const before = pool.sheets[id] as Data;
    const play =
      this.play?.self === self && this.play.say === this.listener.say ? this.play : this.newPlay(self, dice);
    const { applies } = this;
    this.linked = false;
    let end = kept;
    let latest = -1;
    do {
      const sheet = copy(before);
      if (applies) rule(sheet, play, input);
      const after = pool.idOf(sheet);
      // Neighbouring faces often come to the same thing.
      if (after === latest) {
        (falls.chances[end - 1] as number) += dice.chance;
        continue;
      }
      if (end === falls.sheets.length) falls.makeRoom();
      falls.sheets[end] = after;
      falls.chances[end++] = dice.chance;
      latest = after;
    } while (dice.next());
    falls.from = kept;
    falls.to = end;
    return !this.linked;
  }

  private newPlay(self: Standing, dice: Branches): Play {
    const { book, when } = this.move as SheetMove;
    this.applies = when?.(self) ?? true;
    const emit = (event: string): void => {
      this.linked ||= this.heard.includes(event);
    };
    this.play = {
      dice,
      settings: settingsOf(book, this.scene),
      self,
      kept: this.scene.encounter?.kept[book.name] ?? book.kept,
      say: this.listener.say,
      imagined: true,
      emit: this.heard.length > 0 ? emit : undefined,
    };
    return this.play;
  }
}
