/**
 * The JSON of the workshop. It keeps nothing: each `POST /api/workshop/NAME` brings the rulebook's `text` and the
 * `trial` so far, which is played again on a campaign in memory.
 */

import type * as z from 'zod';
import type { StepForecast } from '../../lab/forecasts/step.ts';
import type { Declarations, TableView } from '../api.ts';
import type { PlayerView } from '../players/api.ts';
import type { Submitted } from '../steps/api.ts';
import type { trial } from './requests.ts';

/** What has been tried. A page stores it and sends it back, and reads nothing in it. */
export type Trial = z.output<typeof trial>;

/** Something wrong with a rulebook. Lines and columns count from 1. */
export interface TextFault {
  readonly message: string;
  readonly line: number;
  readonly column: number;
}

export interface TrialView {
  readonly rulebook: string;
  readonly declarations: Declarations;
  readonly table: TableView;
  readonly players: PlayerView;
  /** How many of the steps that were tried this text refuses. */
  readonly skipped: number;
  /** Why no character could be made up. */
  readonly unmade?: string;
}

export interface Tried extends Omit<Submitted, 'table'> {
  readonly trial: Trial;
  readonly view: TrialView;
}

export interface StepOdds {
  readonly step: string;
  readonly label: string;
  /** The fields that the odds are for, in words. */
  readonly given: string;
  readonly forecast?: StepForecast | null;
  readonly refused?: string;
}

export interface Checked {
  readonly campaigns: number;
  readonly steps: number;
  readonly findings: readonly TextFault[];
  /** The moments, and the rules for others, that no campaign reached, as the text names them. */
  readonly untried: readonly string[];
}

/** The part of JSON Schema that completion reads. */
export interface Schema {
  readonly $ref?: string;
  readonly $defs?: Readonly<Record<string, Schema>>;
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly allOf?: readonly Schema[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
}

/** What the format has beyond its schema. */
export interface Vocabulary {
  readonly functions: readonly string[];
  /** What may follow `self.` in a formula. */
  readonly selfWords: readonly string[];
  /** Each statement, with the keys that may stand beside it. */
  readonly statements: Readonly<Record<string, readonly string[]>>;
}

/** By the name in the path. `odds/NAME` is a campaign's route of that name, for the trial. */
export interface WorkshopAnswers {
  /** Takes no text. */
  readonly vocabulary: Vocabulary;
  readonly faults: readonly TextFault[];
  readonly view: TrialView;
  /** These two also take a `submission`, and `rolls` a `roll`. */
  readonly steps: Tried;
  readonly 'steps/lookup': Tried;
  readonly rolls: Tried;
  readonly 'step-odds': readonly StepOdds[];
  readonly check: Checked;
}
