import type { Data } from '../../../engine/data.ts';
import { read } from '../../../engine/schema/read.ts';
import { REFUSALS } from '../../../exchange/characters/messages.ts';
import { labelOf, type ParsedCharacter, refusalAt } from '../../../exchange/characters/parsed.ts';
import { Refusal } from '../../../language/refusal.ts';
import { luckModifierOf, setup } from '../sheet.ts';

/** What we take from a Dungeon Crawl Classics character. Their Will is a saving throw, not our `will`. */
export interface Adventurer extends Omit<ParsedCharacter, 'fields'> {
  readonly luck?: unknown;
  readonly luckModifier?: unknown;
  readonly npc?: boolean;
}

export function foundOf({ luck, luckModifier, npc, ...rest }: Adventurer, index: number): ParsedCharacter {
  if (luck === undefined) throw refusalAt(rest.line, REFUSALS.noLuck, labelOf(rest, index));
  return { ...rest, fields: { ...(npc && { npc }), retirement: retirementOf(luck, luckModifier) } };
}

/** Luck as a character sheet prints it: "14 (+1)". */
export function splitLuck(written: string): { luck: string; luckModifier?: string } {
  const [, luck = written, luckModifier] = /^([^ (]+) ?\( ?([^)]*?) ?\)$/.exec(written) ?? [];
  return { luck, luckModifier: luckModifier?.replace(/[–—]/, '-') };
}

/** A modifier is kept only where it departs from DCC's table, so that the usual one goes on following Luck. */
export function retirementOf(luck: unknown, luckModifier: unknown): Data {
  try {
    const sheet = read(setup, { luck, luckModifier }, 'retirement');
    if (sheet.luckModifier === luckModifierOf({ ...sheet, luckModifier: null })) return { luck };
  } catch (error) {
    // The check that every imported character passes will refuse it, and name them.
    if (!(error instanceof Refusal)) throw error;
  }
  return { luck, luckModifier };
}
