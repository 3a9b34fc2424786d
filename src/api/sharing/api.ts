/** The JSON of the GM's Players screen. Every route under `/api/campaigns/:id/sharing` answers with a `SharingView`. */
import type { CharacterId } from '../../engine/state/state.ts';

/** `GET …/sharing`, and `PUT …/sharing` with `{ on }` */
export interface SharingView {
  readonly on: boolean;
  /** Where phones can reach the server, the likeliest first. Empty while it is on, the network has changed. */
  readonly origins: readonly string[];
  readonly links: readonly PlayerLinkView[];
  /** The path for the GM's own phone. `PUT` and `DELETE …/sharing/gm-phone` make and revoke it. */
  readonly gmPhone: string | null;
}

/** `PUT …/sharing/links/:link` makes a link under the page's own id, or changes it. `DELETE` revokes it. */
export interface LinkRequest {
  readonly label: string;
  /** Null for the screen that the whole table sees. */
  readonly characters: readonly CharacterId[] | null;
}

export interface PlayerLinkView extends LinkRequest {
  readonly id: string;
  /** What follows an origin to make the link. It holds the key. */
  readonly path: string;
  /** How many pages have it open. */
  readonly watching: number;
}

/** A live view's last message, when the GM ends it: its link was revoked, or sharing was turned off. */
export type CloseReason = 'revoked' | 'unshared';
