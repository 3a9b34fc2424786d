import type { Rulebook, Standing } from '../rulebook/definition.ts';
import type { Character, Picture, Scene } from './state.ts';
import { withoutSecrets } from './tracked.ts';

export function standingOf(character: Character, scene: Scene, rulebooks: readonly Rulebook[]): Standing {
  let dead = character.killed;
  let [lost, dying, unconscious, unable, out, away] = [false, false, false, false, false, false];
  for (const name in character.sheets) {
    const sheet = character.sheets[name] ?? {};
    const book = rulebooks.find((each) => each.name === name);
    // A sheet whose rulebook is not loaded can still say that its owner is dead.
    dead ||= (book ? book.is?.dead?.(sheet) : character.stamps[name]?.dead) ?? false;
    lost ||= book?.is?.lost?.(sheet) ?? false;
    dying ||= book?.is?.dying?.(sheet) ?? false;
    unconscious ||= book?.is?.unconscious?.(sheet) ?? false;
    unable ||= book?.is?.unable?.(sheet) ?? false;
    out ||= book?.is?.out?.(sheet) ?? false;
    away ||= book?.is?.away?.(sheet) ?? false;
  }
  const { npc, shelved, side } = character;
  return {
    dead: dead || lost,
    lost,
    dying: dying && !dead && !lost,
    unconscious,
    unable: unable || unconscious || dead || lost,
    out,
    away,
    npc,
    shelved,
    side,
    inBattle: side !== null && scene.encounter?.kind === 'battle',
  };
}

/** Still up in a fight. Someone who is only `unable` stands, and can be hit. */
export function isStanding({ dead, unconscious, out, away }: Standing): boolean {
  return !(dead || unconscious || out || away);
}

/** Whether the players know that this character exists. */
export function isKnown({ npc, revealed }: Character): boolean {
  return !npc || revealed;
}

/** Whether the players see what happens to this character as it happens. */
export function inSight(character: Character): boolean {
  return isKnown(character) && character.lastSeen === null;
}

/** A character as the players would see them now. */
export function pictureOf(character: Character): Picture {
  const { killed, sheets, stamps } = character;
  return { killed, sheets, stamps, ...withoutSecrets(character) };
}

/** Brings up to date what the engine records about a character's sheets. Every step ends with this. */
export function stamped(character: Character, scene: Scene, rulebooks: readonly Rulebook[]): Character {
  const stamps = { ...character.stamps };
  for (const book of rulebooks) {
    const sheet = character.sheets[book.name];
    if (sheet) stamps[book.name] = { version: book.version ?? 1, dead: book.is?.dead?.(sheet) ?? false };
    else delete stamps[book.name];
  }
  const away = standingOf(character, scene, rulebooks).away;
  // A rulebook that is not loaded may be the one that keeps them away.
  const unsure = Object.keys(character.sheets).some((name) => !rulebooks.some((book) => book.name === name));
  const picture = away ? (character.lastSeen ?? pictureOf({ ...character, stamps })) : character.lastSeen;
  return { ...character, stamps, lastSeen: away || unsure ? picture : null };
}
