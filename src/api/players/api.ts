/**
 * All that is ever sent to a player. It has no ids, entry numbers or times, since gaps in those would count the secrets.
 * `GET /api/player/view` gives a `PlayerView`, and so does each message of the WebSocket at `/api/player/live`.
 */
import type { Sentence } from '../../engine/explain/explanation.ts';
import type { SheetView, TrackedView } from '../api.ts';

export interface PlayerView {
  /** Whether this is the screen that the whole table sees. */
  readonly screen: boolean;
  /** Null where days do not pass. */
  readonly day: number | null;
  readonly session: number;
  readonly encounter: SeenEncounter | null;
  /** A player's own characters. On the table's screen, the party that is in play. */
  readonly characters: readonly SeenCharacter[];
  readonly others: readonly CharacterSummary[];
  /** The latest steps, the newest first. */
  readonly history: readonly SeenStep[];
}

export interface SeenEncounter {
  readonly kind: 'battle' | 'social';
  readonly round: number;
  /** The names, in turn order, of those whom the players can see. */
  readonly order: readonly string[];
  /** Null between turns, and equally during the turn of someone unseen. */
  readonly turn: string | null;
}

export type SeenCondition = 'dead' | 'away' | 'shelved' | 'unconscious' | 'unable' | 'able';

export interface CharacterSummary extends TrackedView {
  readonly name: string;
  readonly npc: boolean;
  readonly condition: SeenCondition;
  readonly side: string | null;
  /** What their state means for them now, in plain words. */
  readonly effects: Sentence['clauses'];
}

export interface SeenCharacter extends CharacterSummary {
  /** By rulebook name. */
  readonly sheets: Readonly<Record<string, SheetView>>;
  /** Translations of the words on those sheets, by their English text. */
  readonly words: Readonly<Record<string, string>>;
}

export interface SeenStep {
  readonly day: number;
  readonly sentences: readonly Omit<Sentence, 'who'>[];
}
