/** The JSON of the odds. All of it is behind the GM's key, and in the request's `?lang=`. */

import type { CampOutlook } from '../../lab/previews/camp.ts';
import type { Change } from '../../lab/previews/changes.ts';
import type { FitOutlook } from '../../lab/previews/fit.ts';
import type { StepOutlook } from '../../lab/previews/step.ts';
import type { Headway } from '../../lab/progress.ts';
import type { LabField, Shelf } from '../../lab/shelf.ts';
import type { Finding } from '../../lab/tasks.ts';
import type { Path } from '../../language/refusal.ts';
import type { DieOutlook } from '../../rulebooks/retirement/lab/outlook.ts';

/** `GET /api/campaigns/:id/lab` gives a `Shelf`. */
export type { CampOutlook, Change, Finding, Headway, LabField, Shelf };

/** `POST /api/campaigns/:id/odds/NAME`, with `steps` for the first two and a character's id as `who` for the rest. */
export interface Outlooks {
  readonly steps: StepOutlook | null;
  readonly camp: CampOutlook;
  readonly retired: string | null;
  readonly dice: readonly DieOutlook[];
  /** Also takes `day`, the fields of an `end-day`, and `first`, those of any days that come before. */
  readonly fit: FitOutlook;
}

export interface Fault {
  readonly message: string;
  readonly path: Path;
  /** The question is sound, and could be simulated. */
  readonly tooLarge: boolean;
}

/** How a task ends. */
export type Result<T = unknown> = { readonly found: T } | { readonly fault: Fault };

/** `POST /api/lab/question` and `/api/lab/table` answer with one of these a line. Hanging up cancels the solve. */
export type LabEvent = { readonly headway: Headway } | Result<Finding>;

/** `POST /api/campaigns/:id/preview` with `steps` is refused if they would be, and as they would be. Nothing is kept. */
export type Preview = Record<string, never>;
