import { afterMoment } from '../../engine/by-hand.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Character, Scene, State } from '../../engine/state.ts';

/** A campaign of one character, on stage and at peace, so that nobody else's state can refuse a step. */
export function alone(character: Character, scene: Scene, rules: Rules): State {
  const sheets = Object.fromEntries(
    Object.entries(character.sheets).filter(([name]) => rules.rulebook(name)),
  );
  const known = { ...character, sheets, shelved: false };
  const atPeace = scene.encounter
    ? afterMoment('encounterEnd', { ...known, side: null }, scene, rules)
    : known;
  return { scene: { ...scene, encounter: null }, characters: [atPeace] };
}
