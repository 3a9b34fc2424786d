/** The JSON of taking a step. */

import type * as z from 'zod';
import type { EntryView, TableView } from '../api.ts';
import type { entryRef, rollRequest, submission } from './requests.ts';

export type EntryRef = z.output<typeof entryRef>;
export type Submission = z.output<typeof submission>;
export type RollRequest = z.output<typeof rollRequest>;
export type RollMove = RollRequest['move'];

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

/** What `POST /api/campaigns/:id/steps` and `…/rolls` give. So does `…/steps/lookup`, which takes no step. */
export interface Submitted {
  /** Null when the steps wait for a die, are held back, or change nothing. */
  readonly entry: EntryView | null;
  readonly conflict?: Conflict;
  readonly table: TableView;
}
