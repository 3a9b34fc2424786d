import type * as z from 'zod';
import type { Dice } from '../../dice/dice.ts';
import type { Messages, Values } from '../../language/message.ts';
import type { Data } from '../data.ts';
import type { Notation } from '../schema/fields.ts';
import type { Choose } from './choice.ts';
import type { ExchangeParts } from './parts/exchange.ts';
import type { LabParts } from './parts/lab.ts';
import type { ScreenParts } from './parts/screens.ts';
import type { Context, DRAWINGS, Fields, Given, Said, Scalar, Settled, StatusValue } from './terms.ts';

export type * from './terms.ts';

/** Adds a clause to the explanation. The value `standIn: true` marks it as decided by a stand-in,
 * and `death: true` as telling of a death, which the engine otherwise tells itself.
 * A rule whose every clause has `aside: true` has its changes told as if it had said nothing. */
export type Say = (id: string, values?: Values) => void;

export interface Play<Settings = Data, Kept = unknown> extends Context<Settings> {
  readonly dice: Dice;
  /** Asks the table. A script gives the answer, and the odds follow the default or the question's policy. */
  readonly choose: Choose;
  /** Has the rule in `others` run on their sheets next, with these values added to its input. */
  affect(values?: Readonly<Record<string, Scalar>>): void;
  /** What this rulebook keeps on the encounter. */
  readonly kept: Kept;
  /** Often absent when the odds run, so `say?.(…)` builds nothing. `{face}` and `{sides}` are the latest die's. */
  readonly say: Say | undefined;
  /** Tells links that something happened. Absent when none is listening. */
  readonly emit: ((event: string, values?: Values) => void) | undefined;
}

/** What the engine really passes. A rule must not play differently in the odds, so its own type leaves this out. */
export interface EnginePlay extends Play {
  /** The odds are running, and keep no sheet. */
  readonly imagined?: boolean;
}

/** A rule writes on its own copy of one sheet, and takes all of its chance from `play.dice`. */
export type Rule<Sheet, Settings = Data, Input = Data, Kept = unknown> = (
  sheet: Sheet,
  play: Play<Settings, Kept>,
  input: Input,
) => void;

/** A step's fields as its rule gets them: every amount has become a number. */
export type Input<F> = { readonly [Name in keyof Given<F>]: Rolled<Given<F>[Name]> };
type Rolled<T> = T extends Notation ? number : T;

export interface Keeping<Settings> {
  readonly settings: Settled<Settings>;
  /** The side that a typed name means. An unknown one refuses the step. */
  side(typed: string): string;
  readonly say: Say;
  /** For a number that the whole encounter shares. */
  readonly dice: Pick<Dice, 'amount'>;
}

/** How a rulebook handles a step, its own or a shared one. */
export interface Handler<Sheet, Settings = Data, F = Fields, Kept = unknown> {
  readonly fields?: F;
  /** Validates the fields together, and fills in any that follow from the settings. It may throw a `Refusal`. */
  prepare?(given: Given<F>, settings: Settled<Settings>): Given<F>;
  /** Why this sheet cannot take the step. With no fields given, it says whether to offer the step at all. */
  refuse?(sheet: Sheet, context: Context<Settings>, given: Partial<Given<F>>): Said | false | undefined;
  /** What the rulebook keeps on the encounter after this step. */
  keep?(kept: Kept, given: Given<F>, keeping: Keeping<Settings>): Kept;
  /** A list runs in order. The odds merge equal sheets between its rules, which keeps branches few. */
  readonly rule: Rule<Sheet, Settings, Input<F>, Kept> | readonly Rule<Sheet, Settings, Input<F>, Kept>[];
  readonly others?: Others<Sheet, Settings, F, Kept>;
}

/** What befalls others when a rule calls `affect`. */
export interface Others<Sheet, Settings = Data, F = Fields, Kept = unknown> {
  /** The step gains a field of this name. Unless it names the witnesses, they are all who are there and awake. */
  readonly who: (typeof OTHERS)[number];
  /** Why someone who is named in that field cannot be. */
  refuse?(sheet: Sheet, context: Context<Settings>, given: Partial<Given<F>>): Said | false | undefined;
  readonly rule: Rule<Sheet, Settings, Input<F> & Readonly<Record<string, Scalar>>, Kept>;
}
export const OTHERS = ['target', 'witnesses'] as const;

// biome-ignore lint/suspicious/noExplicitAny: a handler that never reads what is kept must fit any rulebook
type Unread = any;

export interface Action<Sheet, Settings = Data, F = Fields, Kept = Unread>
  extends Handler<Sheet, Settings, F, Kept> {
  /** `named` (the default) needs `who`; `optional` is for all who are not refused unless `who` is given. */
  readonly who?: 'named' | 'optional' | 'everyone';
  readonly needs?: 'encounter' | 'battle';
  /** Refuses the dead (`living`), or all who cannot act (`able`), ahead of `refuse`. */
  readonly only?: 'living' | 'able';
  /** Its rule settles whether they live: unless its sheet then says `dead`, any other death is taken back. */
  readonly decidesDeath?: boolean;
  /** Whether it saves those named from dying, in which case all their sheets then answer the moment `saving`. */
  saves?(given: Given<F>): boolean;
  /** As for a whole rulebook, for one action that is newer than the rest. */
  readonly givesWay?: true;
  /** Gets a button on the character's card. If no action says, the first three do. */
  readonly common?: boolean;
  /** Whether a step that is allowed is also worth offering. */
  offer?(sheet: Sheet): boolean;
  /** What follows the step's name in an example command, such as `Mara 2d6+1`. */
  readonly example?: string;
}

/** What happens to everyone, whichever rulebooks they use. */
export const MOMENTS = [
  /** For everyone on stage, in the encounter or not. */
  'encounterStart',
  /** The character joined or left, or the encounter changed its kind. */
  'encounterChange',
  /** A battle turned into a parley. */
  'truce',
  'encounterEnd',
  /** For everyone on stage, as a battle goes on to its next round. */
  'roundStart',
  'turnStart',
  'turnEnd',
  /** For everyone in the battle, whenever a turn or a phase starts or ends. */
  'betweenTurns',
  /** Its input is `hours`. A day's end passes what was left of that day. */
  'hoursPass',
  'dayEnd',
  'sessionEnd',
  /** Some rulebook's step has just saved the character from dying. It is given that action's `decidesDeath`. */
  'saving',
  /** An action that `decidesDeath` has found the character alive. A sheet that answers it gets no `revival`. */
  'recovery',
  /** Unanswered, it makes a sheet that says `dead` unhurt. */
  'revival',
  /** The sheet has just been given to someone, or copied. Dice may fall. */
  'creation',
  /** The sheet was just written by hand: bring what follows from it up to date. */
  'correction',
  /** The sheet is a new copy of another: make it unhurt. Unanswered, every field with a default returns to it. */
  'duplication',
] as const;
export type MomentName = (typeof MOMENTS)[number];

/** What the moment `correction` is given: the dotted name of the value that `correct` has just written. */
export type CorrectedField = { readonly field: z.ZodOptional<z.ZodString> };

/** What the moment `hoursPass` is given. */
export type PassingHours = { readonly hours: z.ZodInt };

export interface Moment<Sheet, Settings = Data, F = Fields, Kept = Unread>
  extends Handler<Sheet, Settings, F, Kept> {
  /** For `dayEnd`: its kinds of day, and the fields that each fills in. */
  readonly kinds?: Readonly<Record<string, Partial<Given<F>>>>;
}

/** A reading at its shortest. Bare, it is the GM's alone; `meter`, `boxes`, `condition` and `value` make drawn ones. */
export type Reader<Sheet, Settings = Data, T = Scalar> = (sheet: Sheet, context: Context<Settings>) => T;

/** One thing that can be read off a sheet. */
export interface Reading<Sheet, Settings = Data, T = Scalar> {
  read(sheet: Sheet, context: Context<Settings>): T;
  /** Players may see it. */
  readonly open?: boolean;
  /** Every value that a reading in words can take. */
  readonly values?: readonly string[];
  /** How a card draws it. */
  readonly show?: (typeof DRAWINGS)[number];
  /** The length of the meter, or the number of boxes. */
  max?(sheet: Sheet, context: Context<Settings>): number;
  /** Forecasts put it first, and tell good from bad. No is lower than yes, and words rise as `values` lists them. */
  readonly better?: 'lower' | 'higher';
  /** Days can mend it: its owner is fit once it reads as on an unhurt copy. Meters and boxes do unless they say no. */
  readonly heals?: boolean;
  /** For a condition that can strike again while it lasts: whether a spell of it is still to begin. */
  pending?(sheet: Sheet): boolean;
}

/** Objects are compared by content; keep them unchanged and shared, and they cost no more than a number. */
export type KeyPart = Scalar | object;

/** The shared words that a sheet can say of its owner. */
export const SHARED_WORDS = ['dead', 'lost', 'dying', 'unconscious', 'unable', 'out', 'away'] as const;

type Readings<Sheet, Settings, T> = Readonly<
  Record<string, Reading<Sheet, Settings, T> | Reader<Sheet, Settings, T>>
>;

export interface RulebookDefinition<
  Sheet,
  Settings = Data,
  Actions = Record<string, Fields>,
  Moments = Record<MomentName, Fields>,
  Kept = unknown,
> extends ScreenParts<Kept>,
    LabParts<NoInfer<Sheet>, NoInfer<Settings>>,
    ExchangeParts {
  /** Lower-case letters, digits and dashes. It names the sheet in scripts, settings and statuses. */
  readonly name: string;
  /** The game that the rules come from. */
  readonly credit?: string;
  /** A rulebook that is set aside while this one is loaded. Its sheets are kept. */
  readonly replaces?: string;
  /** For one of ours that is newer than a GM's may be: theirs keeps any name that the two share. */
  readonly givesWay?: true;
  /** Whole commands for the command line's help, each without the leading `scarbook`. */
  readonly examples?: readonly string[];
  /** Raise it when the sheet, the settings or what is kept change shape, and give `upgrade`. It starts at 1. */
  readonly version?: number;
  /** Turns a sheet of version `from` into one of version `from + 1`. */
  upgrade?(sheet: Data, from: number): Data;
  /** The same for the settings that the GM has set, and for what is kept on an encounter under way. */
  upgradeSettings?(settings: Data, from: number): Data;
  upgradeKept?(kept: unknown, from: number): unknown;

  /** A whole sheet, as plain JSON. */
  readonly sheet: z.ZodType<Sheet>;
  /** What is written to start a sheet, if that is not the sheet itself. */
  readonly setup?: z.ZodType<Sheet>;
  /** The inverse of `setup`: what would be written to start a sheet like this one. */
  setupOf?(sheet: Sheet): Data;
  /** An object schema in which every field has a default. */
  readonly settings?: z.ZodType<Settings>;
  /** What the rulebook keeps on an encounter, before any step has added to it. */
  readonly kept?: Kept;
  /** The name of a phase that opens each round of a battle, before anyone's turn. */
  readonly phase?: string;
  /** What a sheet adds to its owner's roll for initiative. */
  initiative?(sheet: Sheet): number;

  /**
   * The parts of a sheet that can affect its future. The odds treat sheets with one key as one.
   * Packing them into one safe integer is faster for large questions. A rulebook keeps to one kind.
   */
  key?(sheet: Sheet): readonly KeyPart[] | number;
  /**
   * The status readings that the key does not settle. Only these are added to the key when a question
   * names them; without this list the odds assume that any might be. Those in an inner list are added together.
   */
  readonly beyondKey?: readonly (string | readonly string[])[];
  /** A faster copy than the default deep one. It may share whatever the rules replace rather than change. */
  copy?(sheet: Sheet): Sheet;
  readonly is?: { readonly [Word in (typeof SHARED_WORDS)[number]]?: (sheet: Sheet) => boolean };

  /** What scripts can expect, test and ask. A dot nests a name: `arm.broken`. */
  readonly status: Readings<Sheet, Settings, StatusValue>;
  /** What else a card needs, such as a list of scars. */
  readonly details?: Readings<Sheet, Settings, unknown>;
  /** Says in plain words what the sheet means for the character now. */
  effects?(sheet: Sheet, context: Context<Settings>, say: Say): void;

  readonly actions: { readonly [Name in keyof Actions]: Action<Sheet, Settings, Actions[Name], Kept> };
  readonly moments?: {
    readonly [Name in keyof Moments]?: Name extends MomentName
      ? Moment<Sheet, Settings, Moments[Name], Kept>
      : never;
  };

  /** For the GM alone. Besides what rules say: `title`, `step.NAME`, `help.NAME`, `field.NAME`, `word.TEXT`. */
  readonly messages?: Messages;
  /** What players may read too. */
  readonly openMessages?: Messages;
}

/** A rulebook as the engine holds it: with its defaults filled in, and its own types forgotten. */
export interface Rulebook extends RulebookDefinition<Data> {
  readonly status: Readonly<Record<string, Reading<Data, Data, StatusValue>>>;
  readonly details?: Readonly<Record<string, Reading<Data, Data, unknown>>>;
}
