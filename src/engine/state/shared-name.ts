/**
 * A GM's rulebook may have the name of one of ours that gives way, and neither can read what the other saved.
 * What belongs to the one that is not loaded is kept under "NAME (GM)" or "NAME (scarbook)", which no rulebook can be called.
 */
import { same } from '../data.ts';
import type { Rulebook } from '../rulebook/definition.ts';
import type { Character, Scene, State } from './state.ts';

/** The new name of each that changes. */
type Renames = ReadonlyMap<string, string>;

const aside = (name: string, isOurs: boolean): string => `${name} (${isOurs ? 'scarbook' : 'GM'})`;

/** What leaves each loaded rulebook's name to its own data, in a state that was stored with this scene. */
function renamesIn({ builtIn = [] }: Scene, rulebooks: readonly Rulebook[]): Renames {
  const renames = new Map<string, string>();
  for (const { name, givesWay = false } of rulebooks) {
    renames.set(aside(name, givesWay), name);
    if (builtIn.includes(name) !== givesWay) renames.set(name, aside(name, !givesWay));
  }
  return renames;
}

function renamedSheets<T extends Pick<Character, 'sheets' | 'stamps'>>(holder: T, renames: Renames): T {
  const sheets = renamed(holder.sheets, renames);
  return sheets === holder.sheets ? holder : { ...holder, sheets, stamps: renamed(holder.stamps, renames) };
}

/** The state in which each loaded rulebook's name holds its own data and no other's. */
export function underOwnNames(state: State, rulebooks: readonly Rulebook[]): State {
  const renames = renamesIn(state.scene, rulebooks);
  const characters = state.characters.map((each) => {
    const now = renamedSheets(each, renames);
    const lastSeen = each.lastSeen && renamedSheets(each.lastSeen, renames);
    return lastSeen === each.lastSeen ? now : { ...now, lastSeen };
  });
  const scene = markedScene({ scene: renamedScene(state.scene, renames), characters }, rulebooks);
  return { scene, characters };
}

function renamedScene(scene: Scene, renames: Renames): Scene {
  if (!namesIn(scene).some((name) => renames.has(name))) return scene;
  const { rulebooks, settings, versions, encounter } = scene;
  return {
    ...scene,
    rulebooks: rulebooks.map((name) => renames.get(name) ?? name),
    settings: renamed(settings, renames),
    encounter: encounter && { ...encounter, kept: renamed(encounter.kept, renames) },
    ...(versions && { versions: renamed(versions, renames) }),
  };
}

/** Records which names hold the data of a rulebook that gives way. Every step ends with this. */
export function markedScene({ scene, characters }: State, rulebooks: readonly Rulebook[]): Scene {
  const { builtIn: before = [], ...rest } = scene;
  const isSaved = (name: string): boolean =>
    namesIn(scene).includes(name) ||
    characters.some(({ sheets, lastSeen }) => sheets[name] ?? lastSeen?.sheets[name]);
  const builtIn = [
    ...before.filter((name) => !rulebooks.some((book) => book.name === name)),
    ...rulebooks.flatMap(({ name, givesWay }) => (givesWay && isSaved(name) ? name : [])),
  ].sort();
  if (same(builtIn, before)) return scene;
  return { ...rest, ...(builtIn.length > 0 && { builtIn }) };
}

/** Whether any sheet or setting, or anything on the encounter, is saved under a rulebook's name. */
export function holdsDataOf(name: string, { scene, characters }: State): boolean {
  return (
    Object.hasOwn({ ...scene.settings, ...scene.encounter?.kept }, name) ||
    characters.some(({ sheets, lastSeen }) => sheets[name] ?? lastSeen?.sheets[name])
  );
}

function namesIn({ rulebooks, settings, versions, encounter }: Scene): string[] {
  return [...rulebooks, ...Object.keys({ ...settings, ...versions, ...encounter?.kept })];
}

function renamed<T>(byName: Readonly<Record<string, T>>, renames: Renames): Readonly<Record<string, T>> {
  if (!Object.keys(byName).some((name) => renames.has(name))) return byName;
  return Object.fromEntries(
    Object.entries(byName).map(([name, value]) => [renames.get(name) ?? name, value]),
  );
}
