/** The types that a rulebook's definition shares with each of its parts. */

import type * as z from 'zod';
import type { Values } from '../../language/message.ts';
import type { Data } from '../data.ts';

/** The few words that rulebooks share. Each holds if any of the character's sheets says so. */
export interface Standing {
  readonly dead: boolean;
  /** Dead beyond revival. */
  readonly lost: boolean;
  /** Alive, but will die unless they are helped or lucky. */
  readonly dying: boolean;
  readonly unconscious: boolean;
  /** Dead, unconscious, or otherwise kept from acting. */
  readonly unable: boolean;
  /** Incapacitated or fleeing, and so out of a fight. */
  readonly out: boolean;
  /** Out of play: left out of encounters, and out of the players' sight. */
  readonly away: boolean;
  readonly npc: boolean;
  readonly shelved: boolean;
  readonly side: string | null;
  readonly inBattle: boolean;
}

/** A rulebook's settings. `standIns` tells which of them still hold a value of ours. */
export type Settled<Settings> = Readonly<Settings> & {
  readonly standIns: { readonly [Name in keyof Settings]?: true };
};

/** What may be known beyond the sheet itself. */
export interface Context<Settings = Data> {
  readonly settings: Settled<Settings>;
  readonly self: Standing;
}

/** A message id, with its values if it has any. */
export type Said = string | readonly [id: string, values: Values];

export type Fields = Readonly<Record<string, z.ZodType>>;
/** A step's fields as it was given them. */
export type Given<F> = F extends Fields ? z.output<z.ZodObject<F>> : Record<never, never>;

export type Scalar = string | number | boolean | null;

/** What a status reading can be. */
export type StatusValue = Scalar | readonly string[];

export const DRAWINGS = ['meter', 'boxes', 'condition', 'value', 'list'] as const;
