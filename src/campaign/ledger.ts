import type { Roll } from '../dice/dice.ts';
import type { Clause } from '../engine/explain/explanation.ts';
import type { Step } from '../engine/plan/step.ts';
import { type CharacterId, EMPTY_STATE, type State } from '../engine/state/state.ts';
import type { Change } from './changes.ts';

export const ENTRY_VERSION = 2;

/** One thing that the GM did. Entries are only ever added: an undo is an entry too. */
export interface Entry {
  /** Absent in version 1. A ledger gives an entry as it was stored, and `Campaign` upgrades it. */
  readonly version?: number;
  /** Its number in the log, from 1. */
  readonly seq: number;
  readonly kind: 'step' | 'undo' | 'redo';
  /** The sender's own id for it, so that a request which is sent twice counts once. */
  readonly request?: string;
  /** When it was made, in ISO 8601. */
  readonly at: string;
  /** The day and game session in which it was made. */
  readonly day: number;
  readonly session: number;
  readonly steps: readonly Step[];
  readonly rolls: readonly Roll[];
  readonly clauses: readonly Clause[];
  readonly changes: readonly Change[];
  /** Everyone whom it changes or tells of. */
  readonly who: readonly CharacterId[];
  /** For an undo or a redo, the step that it takes back or restores. */
  readonly target?: number;
  /** The entry under this one: on the undo stack for a step, on the redo stack for an undo. */
  readonly below?: number;
}

export interface LoggedEntry extends Entry {
  readonly undone: boolean;
}

/** Where the log stands. It is saved with every entry, so opening a campaign never runs a rule. */
export interface Head {
  readonly seq: number;
  /** The step that an undo would take back. */
  readonly undo?: number;
  /** The undo that a redo would reverse. */
  readonly redo?: number;
  /** The highest id ever given. An undo does not lower it. */
  readonly lastId: CharacterId;
  readonly state: State;
}

export const EMPTY_HEAD: Head = { seq: 0, lastId: 0, state: EMPTY_STATE };

export interface LogQuery {
  readonly who?: CharacterId;
  /** Only entries with a lower number. */
  readonly before?: number;
  /** Only entries with a higher number. */
  readonly after?: number;
  /** Only steps that stand, and have a clause that players may read. */
  readonly open?: true;
  /** Only the undos, redos and corrections that move the day or the session. */
  readonly resets?: true;
  /** The latest this many. */
  readonly limit?: number;
}

/** Where a campaign is kept. */
export interface Ledger {
  head(): Head;
  entry(seq: number): LoggedEntry | undefined;
  entryFor(request: string): LoggedEntry | undefined;
  /** Oldest first. */
  entries(query: LogQuery): LoggedEntry[];
  /** Only inside a transaction. */
  append(entry: Entry, head: Head): void;
  /** Keeps all that `work` appends, or none if it throws. One that is nested joins the outer one. */
  transaction<T>(work: () => T): T;
}
