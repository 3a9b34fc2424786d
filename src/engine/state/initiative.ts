import { fold } from '../../language/loose.ts';
import { stemOf } from '../../language/numbering.ts';
import type { Character } from './state.ts';

export const MOST_INITIATIVE = 1000;
export const USUAL_ROLL = 'd20';

interface Ranked {
  readonly initiative: number | null;
}

/**
 * Puts newcomers into an order by their initiative: after those who equal it, and before those who have none.
 * Nobody else moves, since the GM may have placed them against their numbers.
 */
export function slotted<T extends Ranked>(order: readonly T[], newcomers: readonly T[]): T[] {
  const places = [...order];
  for (const newcomer of newcomers) {
    const { initiative: own } = newcomer;
    if (own === null) {
      places.push(newcomer);
      continue;
    }
    const lower = places.findIndex(({ initiative }) => initiative !== null && initiative < own);
    const last = places.findLastIndex(({ initiative }) => initiative !== null);
    places.splice(lower >= 0 ? lower : last + 1, 0, newcomer);
  }
  return places;
}

/** What the copies of one foe have in common. Players' characters are nobody's copies, however they are numbered. */
export function copiesOf(name: string, character?: Pick<Character, 'npc' | 'side'>): string | undefined {
  return character?.npc === false ? undefined : JSON.stringify([fold(stemOf(name)), character?.side]);
}

/** "Bandit 2 (14)" */
export function withInitiative(name: string, initiative: number | null): string {
  return initiative === null ? name : `${name} (${initiative})`;
}
