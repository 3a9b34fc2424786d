import type { Dice } from '../../dice/dice.ts';
import type { Values } from '../../language/message.ts';
import type { Reason } from '../../language/refusal.ts';
import type { Data } from '../data.ts';
import type { Someone } from '../play/recorder.ts';
import type { Handler, MomentName, Rule, Rulebook, Standing } from '../rulebook/definition.ts';
import type { Character, CharacterId, Presence, Scene, State } from '../state/state.ts';

/**
 * A step, taken apart. Play runs a plan once; the odds run the same plan down every branch.
 * Every precondition and every move touches one character, so characters never multiply each other's branches.
 */
export interface Plan {
  /** The scene after the step, which is the one that the moves see. */
  readonly scene: Scene;
  /** Any of these may refuse the whole step, before anything changes. */
  readonly preconditions: readonly Precondition[];
  /** Rolled once, before the moves, and added to each move's input. */
  readonly amounts: readonly {
    readonly field: string;
    readonly notation: string;
    readonly owner: string;
    readonly labelledAs?: string;
  }[];
  readonly moves: readonly Move[];
  /** How many times the moves run: once for each day. */
  readonly passes: number;
  /** What is said about the scene. */
  readonly said: readonly { readonly id: string; readonly values?: Values }[];
  /** For bookkeeping steps, which change who is in the campaign or rewrite them by hand. */
  readonly editCast?: CastEdit;
  /** For a bookkeeping step that needs the sheets, or dice, to make its scene. It comes last. */
  readonly editScene?: (characters: readonly Character[], editor: CastEditor) => Scene;
  /** For a step that changes the rules themselves. It is all that the step does, and it stamps what it changes. */
  readonly editState?: (state: State, editor: CastEditor) => State;
}

export type Precondition = SheetPrecondition | OwnPrecondition;

interface SheetPrecondition {
  readonly who: CharacterId;
  readonly book: Rulebook;
  refuse(sheet: Data, self: Standing): Reason | undefined;
}

interface OwnPrecondition {
  readonly who: CharacterId;
  readonly book?: undefined;
  refuse(character: Character, self: Standing): Reason | undefined;
}

export type Move = (SheetMove | OwnMove | Fork) & {
  /** Of several passes, it runs in these alone. */
  readonly only?: 'first' | 'later';
  /** It counts conditions down, so the odds leave it out of a question in which none can run out. */
  readonly countdown?: true;
};

export function runsIn({ only }: Move, pass: number): boolean {
  return !only || (only === 'first') === (pass === 0);
}

/** One rule on one sheet. */
export interface SheetMove {
  readonly who: CharacterId;
  readonly book: Rulebook;
  readonly rule: Rule<Data>;
  readonly input: Data;
  /** The move is skipped for a character of whom this is false. */
  readonly when?: (self: Standing) => boolean;
  /** It is skipped too for a sheet that this refuses, in a step that names nobody. */
  readonly unless?: Handler<Data>['refuse'];
  /** For an effect on others, what `affect` was given. It wins over the input and the amounts. */
  readonly passed?: Data;
  /** The moves that follow each time the rule calls `affect`. */
  readonly others?: { readonly who: 'target' | 'witnesses'; readonly moves: readonly SheetMove[] };
}

/** A change to what the engine itself knows of a character. It rolls no dice. */
export interface OwnMove {
  readonly who: CharacterId;
  readonly book?: undefined;
  readonly change: Partial<Presence>;
  readonly said?: readonly [id: string, values?: Values];
  /** An event for links. */
  readonly emits?: string;
  readonly when?: SheetMove['when'];
}

/** Further moves for the same character, which depend on what the earlier ones have made of them, or on the step's amounts. */
interface Fork {
  readonly who: CharacterId;
  readonly book?: undefined;
  next(character: Character, self: Standing, rolled: Data): readonly Move[];
}

export type CastEdit = (characters: readonly Character[], editor: CastEditor) => readonly Character[];

/** What bookkeeping needs from play. */
export interface CastEditor {
  newId(): CharacterId;
  say(character: Someone | undefined, id: string, values?: Values): void;
  dice(character?: Someone): Dice;
  /** The character after their new sheets have answered `creation`, aloud and with dice. */
  created(character: Character): Character;
  /** The character after their sheets have answered `moment`: silently, unless their rules are `given` some input. */
  after(moment: MomentName, character: Character, given?: Data): Character;
}
