/** The JSON of the list of campaigns. */

/** `GET /api/campaigns` */
export interface Bookcase {
  /** The campaign that the server was started on. */
  readonly opened: string;
  readonly campaigns: readonly CampaignSummary[];
}

export interface CampaignSummary {
  readonly id: string;
  readonly file: string;
  readonly title: string;
  /** False until its first step. */
  readonly started: boolean;
  readonly characters: number;
  readonly rulebooks: readonly string[];
  /** Why it cannot be opened. */
  readonly fault?: string;
}
