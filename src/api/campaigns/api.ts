/** The JSON of the list of campaigns. */

import type { EntryRef } from '../steps/api.ts';

/** `GET /api/campaigns`, and the answer to `PUT /api/campaigns/:id/archived` with `{ archived }` */
export interface CampaignList {
  /** Where a page goes that names no campaign: to the one that the server was given, or else the last played. */
  readonly opened: string;
  /** A campaign that has not started, whose page is the welcome. */
  readonly blank: string;
  /** The last played first. */
  readonly campaigns: readonly CampaignSummary[];
}

export interface CampaignSummary {
  readonly id: string;
  readonly file: string;
  readonly title: string;
  /** False until its first step. */
  readonly started: boolean;
  readonly archived: boolean;
  readonly characters: number;
  /** Its latest entry, which tells it from another copy. */
  readonly latest?: EntryRef;
  readonly rulebooks: readonly string[];
  /** Why it cannot be opened. */
  readonly fault?: string;
}
