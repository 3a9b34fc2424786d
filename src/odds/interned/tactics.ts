/** What a fight decides between its steps. The simulator and the solver both ask here. */

import type { CharacterId } from '../../engine/state/state.ts';
import { GOES_ON } from '../question/stop-conditions.ts';
import { type Entry, type Fight, NOBODY, type Question, type Target, type Turn } from '../question/types.ts';
import { CAN_ACT, type Codes, HELPABLE, PRESENT, STANDING } from './characters.ts';
import type { View } from './scenes.ts';

/** The flag that a target must have. */
export const NEEDED = { enemies: STANDING, allies: HELPABLE, self: CAN_ACT } as const;

export function fightersIn({ fight, state }: Question): CharacterId[] {
  return (
    fight?.sides.flatMap(({ members }) => members.map((place) => state.characters[place]?.id ?? 0)) ?? []
  );
}

/** The ending of the first side that has nobody standing, if any has. A fight's endings come after its `until`. */
export function defeat({ sides }: Fight, untils: number, codes: Codes): number {
  for (let side = 0; side < sides.length; side++) {
    const { members } = sides[side] as Fight['sides'][number];
    let flags = 0;
    for (let nth = 0; nth < members.length; nth++) flags |= codes[members[nth] as number] as number;
    if ((flags & STANDING) === 0) return untils + side;
  }
  return GOES_ON;
}

/** Everyone starts a turn, the fallen too, unless they have left. */
export function starts({ fighter }: Turn, codes: Codes): boolean {
  return fighter === NOBODY || ((codes[fighter] as number) & PRESENT) !== 0;
}

/** What the fighter does with a turn that has started: their first entry whose `if` holds, if they can act. */
export function entryOf({ fighter, entries }: Turn, codes: Codes, view: View): Entry | undefined {
  if (entries.length === 0 || ((codes[fighter] as number) & CAN_ACT) === 0) return undefined;
  for (let index = 0; index < entries.length; index++) {
    const entry = entries[index] as Entry;
    if (entry.if.length === 0 || view.allHold(entry.if, codes)) return entry;
  }
  return undefined;
}

/** Writes over `found` the targets among whom the dice choose, and returns how many they are. While a fight lasts there is one. */
export function targetsOf(
  { targets, among, pick }: Entry,
  codes: Codes,
  view: View,
  found: Target[],
): number {
  const needed = among === 'enemies' ? NEEDED.enemies : NEEDED.allies;
  let count = 0;
  let best = Infinity;
  for (let index = 0; index < targets.length; index++) {
    const target = targets[index] as Target;
    if (target.who !== NOBODY && ((codes[target.who] as number) & needed) === 0) continue;
    if (target.strength) {
      const value = view.readerOf(target.strength).read(codes);
      const rank = typeof value === 'number' ? (pick === 'lowest' ? value : -value) : Infinity;
      if (count === 0 || rank < best) [found[0], best, count] = [target, rank, 1];
      continue;
    }
    found[count++] = target;
    if (pick === 'first') break;
  }
  return count;
}
