import { type Data, isRecord, valueAt } from '../../engine/data.ts';

/** The rulebooks that a script's character has a sheet for. */
export function rulebooksOf(character: Data | undefined): string[] {
  const { name: _, npc: __, sheets, ...setups } = character ?? {};
  // A GM's rulebook may be called `count`.
  return Object.keys(sheets ?? setups).filter(
    (key) => key !== 'count' || isRecord(valueAt(sheets ?? setups, [key])),
  );
}
