/** The JSON of taking a step. */

import type * as z from 'zod';
import type { EntryView } from '../api.ts';
import type { OpenView } from '../campaigns/api.ts';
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
  /** Says so, if it is cancelled. */
  readonly cancelled?: string;
}
