/** What a fight decides between its steps. The simulator and the solver both ask here. */

import type { Subject } from '../../engine/state/comparison.ts';
import type { CharacterId } from '../../engine/state/state.ts';
import { GOES_ON } from '../question/stop-conditions.ts';
import { type Entry, type Fight, NOBODY, type Question, type Target, type Turn } from '../question/types.ts';
import { CAN_ACT, type Codes, HELPABLE, PRESENT, STANDING } from './characters.ts';
import type { View } from './view.ts';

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

/** Writes over `found` the indexes of the targets among whom the dice choose, and returns how many. While a fight lasts there is one. */
export function targetsOf(entry: Entry, codes: Codes, view: View, found: Int32Array): number {
  const { targets, among, pick } = entry;
  const needed = among === 'enemies' ? NEEDED.enemies : NEEDED.allies;
  let count = 0;
  for (let index = 0; index < targets.length; index++) {
    const { who } = targets[index] as Target;
    if (who !== NOBODY && ((codes[who] as number) & needed) === 0) continue;
    found[count++] = index;
    if (pick === 'first') break;
  }
  if (pick === 'first' || pick === 'random') return count;
  found[0] = weakestOf(entry, found.subarray(0, count), codes, view);
  return 1;
}

/** Ties go to the first, and someone with no number comes last. */
function weakestOf({ targets, pick }: Entry, among: Int32Array, codes: Codes, view: View): number {
  const rank = (index: number): number => {
    const value = view.readerOf(targets[index]?.strength as Subject).read(codes);
    return typeof value === 'number' ? (pick === 'lowest' ? value : -value) : Infinity;
  };
  return among.reduce((weakest, index) => (rank(index) < rank(weakest) ? index : weakest));
}
