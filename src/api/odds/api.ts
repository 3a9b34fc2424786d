/** The JSON of the odds. All of it is behind the GM's key, and in the request's `?lang=`. */

import type { DeclaredForecast } from '../../lab/declared.ts';
import type { FormFault } from '../../lab/faults.ts';
import type { CampForecast } from '../../lab/forecasts/camp.ts';
import type { FitForecast } from '../../lab/forecasts/fit.ts';
import type { StepForecast } from '../../lab/forecasts/step.ts';
import type { Progress } from '../../lab/progress.ts';
import type { Interim, LabResult } from '../../lab/tasks.ts';
import type { Path } from '../../language/refusal.ts';

export type { Cell, Chart, Figure, OddsReport } from '../../engine/rulebook/parts/report.ts';
export type { Deadliness } from '../../lab/deadly/deadly.ts';
export type { LabField, StoredField } from '../../lab/fields.ts';
export type { PossibleChange } from '../../lab/forecasts/changes.ts';
/** `GET /api/campaigns/:id/lab` gives a `LabView`. */
export type { LabView } from '../../lab/view.ts';
export type { Aimed } from '../../odds/odds.ts';
export type { Axis } from '../../odds/question/vary.ts';
export type { CampForecast, LabResult, Progress };

/** `POST /api/campaigns/:id/odds/NAME`, with `steps` for the first two and a character's id as `who` for the rest. */
export interface Forecasts {
  readonly steps: StepForecast | null;
  readonly camp: CampForecast;
  /** Also takes the `rulebook` and `place` of one of the character's `forecasts`. */
  readonly declared: readonly DeclaredForecast[];
  /** Also takes `day`, the fields of an `end-day`, and `first`, those of any days that come before. */
  readonly fit: FitForecast;
}

export interface OddsFault {
  readonly message: string;
  readonly path: Path;
  /** The question is valid, and could be simulated. */
  readonly tooLarge: boolean;
  /** For a question: the same, in the words of the lab's forms. */
  readonly inForms?: FormFault;
}

/** How a task ends. */
export type Result<T = unknown> = { readonly found: T } | { readonly fault: OddsFault };

/**
 * `POST /api/lab/question` and `/api/lab/table` answer with one of these a line. Hanging up cancels the solve.
 * Under `/api/campaigns/:id`, they know the rulebooks that the campaign holds.
 * `POST /api/campaigns/:id/deadly` does the same for the campaign's battle, and finds a `Deadliness`.
 */
export type LabEvent<T = LabResult> = Interim<T> | Result<T>;

/** `POST /api/campaigns/:id/preview` with `steps` is refused if they would be, and as they would be. Nothing is kept. */
export type DryRun = Record<string, never>;
