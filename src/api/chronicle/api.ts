import type { CharacterId } from '../api.ts';

/**
 * `GET /api/campaigns/:id/removed` gives a list of these, the latest to have joined first.
 * `GET /api/campaigns/:id/handout?who=` gives a list of `SeenCharacter`: that character, or else the party in play.
 */
export interface RemovedCharacter {
  readonly id: CharacterId;
  readonly name: string;
  /** The day on which they were removed. */
  readonly day: number;
}
