import { fold, match, unknownAmong } from '../../language/loose.ts';
import { stemOf } from '../../language/numbering.ts';
import { mapWithin, Refusal } from '../../language/refusal.ts';
import { CONDITION_REFUSALS as REFUSALS } from '../messages/measures.ts';
import type { Rulebook, Standing } from '../rulebook/definition.ts';
import { standingOf } from './standing.ts';
import type { Character, State } from './state.ts';

export const DEFAULT_SIDES = ['party', 'foes'] as const;

/** The side that someone takes when an encounter names none. */
export function defaultSide({ npc }: Pick<Character, 'npc'>): string {
  return DEFAULT_SIDES[npc ? 1 : 0];
}

export function takesASide({ dead, away, shelved }: Standing): boolean {
  return !(dead || away || shelved);
}

/** The members of each side. Outside an encounter, they are the sides that one would start with. */
export function sidesOf(
  { scene, characters }: State,
  rulebooks: readonly Rulebook[],
): Map<string, Character[]> {
  const sideOf = (each: Character): unknown =>
    scene.encounter ? each.side : takesASide(standingOf(each, scene, rulebooks)) && defaultSide(each);
  const names = scene.encounter?.sides ?? DEFAULT_SIDES;
  return new Map(names.map((name) => [name, characters.filter((each) => sideOf(each) === name)]));
}

/** Those whom these names mean, in the order that they were added. A name is someone, or else a side, or `Bandit*` for all of that name. */
export function findGroup(
  typed: readonly string[],
  state: State,
  rulebooks: readonly Rulebook[],
): Character[] {
  const { characters } = state;
  const sides = sidesOf(state, rulebooks);
  const names = characters.map(({ name }) => name);
  const named = mapWithin([], typed, (each) => {
    const name = match(each, [...names, ...sides.keys()]) ?? match(each, names);
    const side = name === undefined || names.includes(name) ? undefined : name;
    if (side !== undefined && !sides.get(side)?.length) throw new Refusal(REFUSALS.emptySide, { side });
    const stem = each.endsWith('*') && fold(each.slice(0, -1));
    const found =
      sides.get(side ?? '') ??
      characters.filter((one) => (name ? one.name === name : fold(stemOf(one.name)) === stem));
    if (found.length > 0) return found;
    const kinds = new Set(names.filter((name) => name !== stemOf(name)).map((name) => `${stemOf(name)}*`));
    throw unknownAmong(each, [...sides.keys(), ...kinds, ...names], REFUSALS.unknownGroup);
  });
  const all = new Set(named.flat());
  return characters.filter((each) => all.has(each));
}
