/** The JSON that the server and the GM's page exchange. Its texts, but for `screens`, are in the request's `?lang=`. */

import type { LoggedEntry } from '../campaign/ledger.ts';
import type { Data } from '../engine/data.ts';
import type { Sentence } from '../engine/explain/explanation.ts';
import type { Step, StepKind } from '../engine/plan/step.ts';
import type { MomentName, Scalar, Standing } from '../engine/rulebook/definition.ts';
import type { ClosingTask, Screens, When } from '../engine/rulebook/parts/screens.ts';
import type { Form } from '../engine/schema/form.ts';
import type { Gauge } from '../engine/state/card.ts';
import type { Chosen } from '../engine/state/link-choices.ts';
import type {
  Attack,
  Character,
  CharacterId,
  Counter,
  Encounter,
  NamedCondition,
  Scene,
} from '../engine/state/state.ts';
import type { Turn } from '../engine/state/turn-order.ts';
import type { Path } from '../language/refusal.ts';

export type {
  Attack,
  CharacterId,
  ClosingTask,
  Counter,
  Data,
  Encounter,
  Form,
  Gauge,
  MomentName,
  Scalar,
  Screens,
  Sentence,
  Standing,
  Step,
  Turn,
  When,
};

/** The body of every answer that is not a success. */
export interface Failure {
  readonly error: { readonly message: string; readonly path: Path };
}

/** `GET /api/declarations`, and `GET /api/campaigns/:id/declarations` with the rulebooks that a campaign holds */
export interface Declarations extends Pick<TableView, 'ownRules'> {
  readonly rulebooks: readonly RulebookDeclaration[];
  readonly steps: readonly StepDeclaration[];
  /** By owner: each rulebook, and `links`. */
  readonly settings: Readonly<Record<string, Readonly<Record<string, Form>>>>;
  /** Field labels by owner: each rulebook, `links`, and `core` for any that an owner lacks. */
  readonly labels: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** Translations of choices and list entries, by their English text. */
  readonly words: Readonly<Record<string, string>>;
}

export interface RulebookDeclaration {
  readonly name: string;
  /** It is a GM's, so none of our drawings is for it, though it may have the name of one of ours. */
  readonly added?: true;
  /** The campaign holds it, so no other has it. */
  readonly stored?: true;
  readonly title: string;
  readonly about: string;
  readonly credit: string;
  readonly setup: Form;
  /** The shared moments that it answers, each with the fields that it adds to that step. */
  readonly moments: { readonly [Name in MomentName]?: Readonly<Record<string, Form>> };
  /** What each kind of day fills into its `dayEnd` fields. */
  readonly days?: Readonly<Record<string, Data>>;
  readonly screens: Omit<Screens, 'secrets'>;
  /** What `correct` can set, by dotted name. */
  readonly correctable: Readonly<Record<string, Form>>;
}

/** `GET /api/campaigns/:id/rulebooks` gives one for each rulebook that the campaign holds. */
export interface StoredRulebook {
  readonly name: string;
  readonly title: string;
  /** As YAML. */
  readonly text: string;
}

export interface StepDeclaration extends Pick<StepKind, 'who' | 'needs' | 'bookkeeping'> {
  /** Its full id, such as `RULEBOOK.heal`. The engine's own have no prefix. */
  readonly name: string;
  /** The rulebook that declares it, or `core`. */
  readonly owner: string;
  readonly label: string;
  readonly help: string;
  readonly common: boolean;
  readonly fields: Readonly<Record<string, Form>>;
}

/** `GET /api/campaigns/:id/table`, and each message of the WebSocket at `/api/campaigns/:id/live` */
export interface TableView extends Pick<Scene, 'title' | 'day' | 'session' | 'encounter'> {
  /** The number of the latest entry. */
  readonly seq: number;
  /** Whether the `day` is worth showing. */
  readonly countsDays: boolean;
  /** Whether a rulebook or a condition counts hours, and how many of today's have passed. */
  readonly countsHours: boolean;
  readonly hour: number;
  /** The names that conditions and counters have been given, the latest first. */
  readonly namesUsed: Readonly<Record<keyof TrackedView, readonly string[]>>;
  readonly dayKinds: readonly string[];
  /** The rulebooks in use. */
  readonly rulebooks: readonly string[];
  /** Stands for the rulebooks that it holds, if any. Its declarations are those that have the same. */
  readonly ownRules?: number;
  /** Why any of those cannot be played. */
  readonly unplayable: readonly string[];
  /** Rulebooks that have sheets here but are not loaded. */
  readonly missing: readonly string[];
  /** By rulebook, with the defaults filled in. `standIns` says which are still ours. */
  readonly settings: Readonly<Record<string, Data>>;
  /** By owner, the names of the settings that the GM has set. */
  readonly changedSettings: Readonly<Record<string, readonly string[]>>;
  readonly links: readonly LinkView[];
  readonly characters: readonly CharacterView[];
  /** What the rulebooks keep on it that the players have yet to learn. */
  readonly secrets: readonly SecretView[];
  /** Everyone in the battle, in order. */
  readonly turns: readonly Turn[];
  /** What the "next turn" button submits. */
  readonly nextTurn: Step | null;
  /** The entry numbered `seq`. */
  readonly latest: EntryView | null;
  /** The steps that an undo would take back, and that a redo would restore. */
  readonly undo: Pick<EntryView, 'seq' | 'title'> | null;
  readonly redo: Pick<EntryView, 'seq' | 'title'> | null;
  /** The steps that wait for the table's dice: at most one for each device. */
  readonly pending: readonly RollView[];
  /** Why the latest backup failed, although its step was saved. */
  readonly backupFault: string | null;
  readonly archived: boolean;
  /** How many entries are in no file that the GM has saved or opened. */
  readonly unsaved: number;
}

/** A step that is waiting for the table's dice. */
export interface RollView {
  readonly request: string;
  readonly device: string;
  readonly title: string;
  readonly dice: readonly number[];
  /** The answers to its choices so far. */
  readonly answers?: readonly ChoiceView['default'][];
  /** The die that it needs next. Null when it needs a choice, or a later step has changed what it rolls or writes, which cancels it. */
  readonly needs: { readonly sides: number; readonly fudge?: true; readonly text: string } | null;
  /** The choice that it needs next, in place of a die. */
  readonly choice?: ChoiceView;
  /** Says so, if it is cancelled. */
  readonly cancelled?: string;
}

export interface ChoiceView {
  readonly name: string;
  readonly question: string;
  readonly options: readonly { readonly option: boolean | string; readonly label: string }[];
  readonly default: boolean | string;
  /** The step's explanation up to here. */
  readonly told: readonly Sentence[];
}

export interface SecretView {
  readonly name: string;
  readonly about: string;
  /** Null where `about` tells why a rulebook's secrets cannot be listed. */
  readonly reveal: Step | null;
}

export interface LinkView {
  readonly name: string;
  readonly on: boolean;
  readonly chosen: readonly Chosen[];
}

export type ConditionView = Omit<NamedCondition, 'counted'>;

/** A player is sent none that is secret. */
export interface TrackedView {
  readonly conditions: readonly ConditionView[];
  readonly counters: readonly Counter[];
}

export interface CharacterView
  extends TrackedView,
    Pick<Character, 'id' | 'name' | 'npc' | 'revealed' | 'killed' | 'notes' | 'attack'> {
  readonly standing: Standing;
  /** By rulebook name, in the order that a card draws them. */
  readonly sheets: Readonly<Record<string, SheetView>>;
  /** The sheets as they are stored, which is what `correct` writes on. */
  readonly stored: Readonly<Record<string, Data>>;
  /** The ids of the steps that are worth offering for them now. */
  readonly offers: readonly string[];
  /** The forecasts that their rulebooks have for them now. */
  readonly forecasts: readonly {
    readonly rulebook: string;
    readonly place: string;
    readonly title: string;
  }[];
}

/** A sheet as a card draws it. A player's has only the readings that its rulebook declares open. */
export interface SheetView extends Pick<RulebookDeclaration, 'added'> {
  readonly title: string;
  readonly status: Data;
  readonly details: Data;
  /** The readings that say how they are drawn, for a rulebook that has no card of its own. */
  readonly gauges: readonly Gauge[];
  /** Its rulebook has laid the card out, so it needs no title. */
  readonly laidOut?: true;
  readonly effects: Sentence['clauses'];
}

/**
 * `GET /api/campaigns/:id/log?before=&who=&limit=` gives a list of these, oldest first.
 * In place of `before`, `session=` or `day=` ends the list where that one ended.
 */
export interface EntryView
  extends Pick<LoggedEntry, 'seq' | 'kind' | 'at' | 'day' | 'session' | 'who' | 'undone'> {
  readonly title: string;
  /** The `do` of each of its steps. */
  readonly steps: readonly string[];
  readonly sentences: readonly Sentence[];
}
