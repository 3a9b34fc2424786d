/** The JSON of the questions that a campaign holds. Steps save, rename and remove them. */

import type { SavedQuestion } from '../../engine/state/state.ts';

export type { SavedQuestion };

/** `GET /api/campaigns/:id/questions`, by name. */
export type Questions = Readonly<Record<string, SavedQuestion>>;

/** `GET /api/campaigns/:id/secrets`: what a question could give away if it were sent to a player. */
export interface Secrets {
  /** Everyone in the campaign, with why their sheets are secret if they are. */
  readonly characters: readonly { readonly name: string; readonly why?: 'npc' | 'away' | 'field' }[];
  /** The GM's own rulebooks that keep something on a sheet from the players. */
  readonly rulebooks: readonly string[];
}

/** `POST /api/text` with the bytes of a file. */
export interface Decoded {
  readonly text: string;
}
