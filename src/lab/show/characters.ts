import type { Data } from '../../engine/data.ts';

/** The rulebooks that a script's character has a sheet for. */
export function rulebooksOf(character: Data | undefined): string[] {
  const { name: _, npc: __, sheets, ...setups } = character ?? {};
  return Object.keys(sheets ?? setups);
}
