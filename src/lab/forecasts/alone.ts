import { afterMoment } from '../../engine/play/play.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Character, Scene, State } from '../../engine/state/state.ts';

/** Without the sheets whose rulebooks are not loaded. Play leaves those alone, but believes one that says dead. */
export function withLoadedSheets(character: Character, rules: Rules): Character {
  const sheets = Object.entries(character.sheets).filter(([name]) => rules.rulebook(name));
  const killed =
    character.killed ||
    Object.entries(character.stamps).some(([name, { dead }]) => dead && !rules.rulebook(name));
  return { ...character, killed, sheets: Object.fromEntries(sheets) };
}

/** A campaign of one character, on stage and at peace, so that nobody else's state can refuse a step. */
export function alone(character: Character, scene: Scene, rules: Rules): State {
  const known = { ...withLoadedSheets(character, rules), shelved: false, conditions: [] };
  const atPeace = scene.encounter
    ? afterMoment('encounterEnd', { ...known, side: null }, scene, rules)
    : known;
  return { scene: { ...scene, encounter: null }, characters: [atPeace] };
}
