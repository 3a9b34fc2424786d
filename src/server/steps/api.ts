/** The JSON of taking a step. */
import type { EntryView, Step, TableView } from '../api.ts';

/** A step that is waiting for the table's dice. `DELETE /api/campaigns/:id/pending` drops it. */
export interface PendingView {
  readonly request: string;
  readonly title: string;
  readonly steps: readonly Step[];
  readonly dice: readonly number[];
  /** The die that it needs next. Null when its sheets have changed, which cancels it. */
  readonly needs: { readonly sides: number; readonly text: string } | null;
}

/** `POST /api/campaigns/:id/steps`. With `steps` alone, `POST /api/campaigns` starts a campaign. */
export interface Submission {
  /** The page's own id for it. Sent twice, it counts once. */
  readonly request: string;
  readonly steps: readonly Step[];
  /** For "I roll my own": the faces so far, starting with none. Send the same request again with each new face. */
  readonly dice?: readonly number[];
  /** For a step that is waiting: keep the faces that it has, and let scarbook roll the rest. */
  readonly rollRest?: boolean;
  /** The `seq` of the table that the GM was looking at. A stale one is refused. */
  readonly ifSeq?: number;
}

export interface Submitted {
  /** Null while the step waits for a die, or when its `if` skipped it. */
  readonly entry: EntryView | null;
  readonly table: TableView;
}

/** What a `TableView` says of the steps that wait for the table's dice. */
export type Waiting = PendingView | null;
