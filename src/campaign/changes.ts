import { type Data, isRecord, valueAt, withValueAt } from '../engine/data.ts';
import type { Character, Scene, State } from '../engine/state/state.ts';
import type { Path } from '../language/refusal.ts';

/**
 * One value before and after a step. A side is absent where the value did not exist.
 * The path starts with `scene`, or with `characters` and an id.
 */
export interface Change {
  readonly path: Path;
  readonly before?: unknown;
  readonly after?: unknown;
}

function change(path: Path, before: unknown, after: unknown): Change {
  return { path, ...(before !== undefined && { before }), ...(after !== undefined && { after }) };
}

export function byId({ scene, characters }: State): Data {
  return { scene, characters: Object.fromEntries(characters.map((character) => [character.id, character])) };
}

/** Only what differs, so that an entry's size follows the step and not the campaign. */
export function changesBetween(before: State, after: State): Change[] {
  const changes: Change[] = [];
  const compare = (path: Path, from: unknown, to: unknown): void => {
    if (from === to) return;
    if (isRecord(from) && isRecord(to)) {
      // A key may be a name that the GM typed, such as `constructor`.
      for (const key of new Set([...Object.keys(from), ...Object.keys(to)]))
        compare([...path, key], valueAt(from, [key]), valueAt(to, [key]));
    } else if (Array.isArray(from) && Array.isArray(to) && to.length >= from.length) {
      to.forEach((item, index) => {
        if (item !== from[index]) compare([...path, index], from[index], item);
      });
    } else changes.push(change(path, from, to));
  };
  compare([], byId(before), byId(after));
  return changes;
}

export function reversed(changes: readonly Change[]): Change[] {
  return changes.toReversed().map(({ path, before, after }) => change(path, after, before));
}

export function applied(state: State, changes: readonly Change[]): State {
  const root = changes.reduce((now: unknown, { path, after }) => withValueAt(now, path, after), byId(state));
  const { scene, characters } = root as { scene: Scene; characters: Record<string, Character> };
  // An object lists whole-number keys in ascending order, which is the characters' order.
  return { scene, characters: Object.values(characters) };
}

export function changedIds(changes: readonly Change[]): number[] {
  return [
    ...new Set(changes.filter(({ path }) => path[0] === 'characters').map(({ path }) => Number(path[1]))),
  ];
}
