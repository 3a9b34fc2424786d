/** The JSON of taking a step. */

import type { EntryView, Step } from '../api.ts';
import type { OpenView } from '../campaigns/api.ts';

/** Names one entry. Its number alone would not, since a restore rewinds the log and the numbers are given again. */
export type Mark = Pick<EntryView, 'seq' | 'at'>;

/** `POST /api/campaigns/:id/steps`. With `steps` alone, `POST /api/campaigns` starts a campaign. */
export interface Submission {
  /** The page's own id for it. Sent twice, it counts once. */
  readonly request: string;
  readonly steps: readonly Step[];
  /** The latest entry when the form was opened. Steps that would overwrite or repeat a later one are held back. */
  readonly since?: Mark;
  /** The later entries that the GM has been shown, and has chosen to go ahead over. */
  readonly overruled?: readonly Mark[];
  /** For "I roll my own": the faces so far, usually none. If more are needed, the step waits for them. */
  readonly dice?: readonly number[];
  /** The page that is to be asked for those dice. */
  readonly device?: string;
}

/** Why steps were held back for the GM to decide. */
export interface Conflict {
  /**
   * `changed`: they would overwrite or repeat the entries. `landed`: their request was taken already, with other steps.
   * `unknown`: what has changed cannot be told, as after a restore.
   */
  readonly kind: 'changed' | 'landed' | 'unknown';
  readonly entries: readonly EntryView[];
  /** Text and rows that would be overwritten, which the entries' explanations do not spell out. */
  readonly saved?: readonly string[];
}

/** Also the answer to `POST /api/campaigns/:id/steps/lookup`, which says what became of a submission and takes no step. */
export interface Submitted {
  /** Null when the steps wait for a die, are held back, or change nothing. */
  readonly entry: EntryView | null;
  readonly conflict?: Conflict;
  readonly table: OpenView;
}

/** A step that is waiting for the table's dice. */
export interface RollView {
  readonly request: string;
  readonly device: string;
  readonly title: string;
  readonly dice: readonly number[];
  /** The die that it needs next. Null when a later step has changed what it rolls or writes, which cancels it. */
  readonly needs: { readonly sides: number; readonly text: string } | null;
}

/** What a page can do about a step that waits. `dice` is every face so far. Another device may only take it over. */
export type RollMove =
  | { readonly do: 'enter' | 'roll-rest'; readonly dice: readonly number[] }
  | { readonly do: 'take-over' | 'cancel' };

/** `POST /api/campaigns/:id/rolls`, which answers with `Submitted`. */
export interface RollRequest {
  readonly request: string;
  readonly device: string;
  readonly move: RollMove;
}
