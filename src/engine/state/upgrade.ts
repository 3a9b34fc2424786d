import { orRefusal, Refusal } from '../../language/refusal.ts';
import { type Data, isLike } from '../data.ts';
import { REFUSALS } from '../messages/refusals.ts';
import type { Rulebook } from '../rulebook/definition.ts';
import { causeOf } from '../rulebook/misuse.ts';
import { fieldsOf } from '../schema/form.ts';
import { verify } from '../schema/read.ts';
import { changesTo } from './settings.ts';
import { underOwnNames } from './shared-name.ts';
import type { Character, Combatant, Encounter, Scene, State } from './state.ts';

/**
 * A stored state as today's engine and rulebooks read it. What belongs to a rulebook that is not loaded stays as it is.
 * The next step saves the result as part of its changes, so the log's older changes still fit after an undo.
 */
export function upgraded(stored: State, rulebooks: readonly Rulebook[]): State {
  const state = underOwnNames(stored, rulebooks);
  const characters = state.characters.map((character) => withUpgradedSheets(character, rulebooks));
  return { scene: sceneOf(state, rulebooks), characters };
}

export function upgradedScene(stored: State, rulebooks: readonly Rulebook[]): Scene {
  return sceneOf(underOwnNames(stored, rulebooks), rulebooks);
}

/** The scene is the one that they were stored with. */
export function upgradedCharacter(
  stored: Character,
  scene: Scene,
  rulebooks: readonly Rulebook[],
): Character {
  const [character = stored] = underOwnNames({ scene, characters: [stored] }, rulebooks).characters;
  return withUpgradedSheets(character, rulebooks);
}

function withUpgradedSheets(character: Character, rulebooks: readonly Rulebook[]): Character {
  const current = upgradeSheets(character, rulebooks);
  const lastSeen = character.lastSeen && upgradeSheets(character.lastSeen, rulebooks);
  return lastSeen === character.lastSeen ? current : { ...current, lastSeen };
}

function sceneOf({ scene, characters }: State, rulebooks: readonly Rulebook[]): Scene {
  const { encounter } = scene;
  return rulebooks.reduce(
    (now, book) => atVersionOf(book, now, characters),
    encounter && isFormat1(encounter) ? { ...scene, encounter: fromFormat1(encounter, characters) } : scene,
  );
}

type Format1Encounter = Omit<Encounter, 'order' | 'acted' | 'acting' | 'left'> & {
  readonly latest: Combatant | null;
  readonly turnOpen: boolean;
  readonly order: readonly Combatant[];
};

function isFormat1(encounter: object): encounter is Format1Encounter {
  return !('acted' in encounter);
}

/** Format 1 kept only a place in the order, and went on from there. */
function fromFormat1(encounter: Format1Encounter, characters: readonly Character[]): Encounter {
  const { order, latest, turnOpen, ...rest } = encounter;
  const present = characters.filter(({ id, side }) => side !== null || id === latest).map(({ id }) => id);
  const everyone = [...new Set([...order, ...present])];
  return {
    ...rest,
    acting: turnOpen ? latest : null,
    order: order.map((combatant) => ({ combatant, initiative: null })),
    acted: latest === null ? [] : everyone.slice(0, everyone.indexOf(latest) + 1),
    left: characters.filter(({ id, side }) => side === null && order.includes(id)).map(({ id }) => id),
  };
}

/** `stored` at the rulebook's version. */
function raised<T>(stored: T, from: number, book: Rulebook, upgrade?: (value: T, from: number) => T): T {
  const { name, version = 1 } = book;
  if (from > version) throw new Refusal(REFUSALS.newerVersion, { sheet: name, stored: from, version });
  let value = stored;
  for (let at = from; upgrade && at < version; at++) value = upgrade(structuredClone(value), at);
  return value;
}

function atVersionOf(book: Rulebook, scene: Scene, characters: readonly Character[]): Scene {
  const { name, version = 1 } = book;
  // Until the scene has a stamp of its own, it was last played with the version that the sheets were.
  const from =
    scene.versions?.[name] ?? characters.find(({ stamps }) => stamps[name])?.stamps[name]?.version ?? 1;
  if (from === version && (version === 1 || scene.versions?.[name])) return scene;

  let { settings, encounter } = scene;
  const [set, kept] = [settings[name], encounter?.kept[name]];
  // Format 1 upgraded sheets and never settings, so settings that do not fit are older than the sheets.
  const behind =
    set && !scene.versions?.[name] && book.upgradeSettings && misfit(set, book) && from === version;
  if (set && (from !== version || behind)) {
    const now = raised(set, behind ? 1 : from, book, book.upgradeSettings);
    const refusal = misfit(now, book);
    if (refusal) throw new Refusal(REFUSALS.unfitSettings, { name, version, cause: causeOf(refusal) });
    const given = Object.entries(now).filter(([, value]) => value !== undefined);
    settings = { ...settings, [name]: changesTo(book).parse(Object.fromEntries(given)) };
  }
  if (encounter && kept !== undefined && from !== version) {
    const now = raised(kept, from, book, book.upgradeKept);
    if (now === undefined || !isLike(now, book.kept))
      throw new Refusal(REFUSALS.unfitKept, { name, version });
    encounter = { ...encounter, kept: { ...encounter.kept, [name]: now } };
  }
  return { ...scene, settings, encounter, versions: { ...scene.versions, [name]: version } };
}

/** Why the rulebook would pass over these settings, or its rules would not expect them. */
function misfit(set: Data, book: Rulebook): Refusal | undefined {
  const schema = changesTo(book);
  const stray = Object.keys(set).find((name) => set[name] !== undefined && !fieldsOf(schema)[name]);
  if (stray) return new Refusal(REFUSALS.unknownSetting, { typed: stray });
  return orRefusal(() => void verify(schema, set, 'settings'));
}

function upgradeSheets<T extends Pick<Character, 'sheets' | 'stamps'>>(
  holder: T,
  rulebooks: readonly Rulebook[],
): T {
  let now = holder;
  for (const book of rulebooks) {
    const { name, version = 1 } = book;
    const [stamp, stored] = [holder.stamps[name], holder.sheets[name]];
    if (!stored || !stamp) continue;
    const sheet = withNewFields(raised(stored, stamp.version, book, book.upgrade), book);
    if (sheet === stored) continue;
    now = {
      ...now,
      sheets: { ...now.sheets, [name]: sheet },
      stamps: { ...now.stamps, [name]: { ...stamp, version } },
    };
  }
  return now;
}

/** A field that has a default can be added to a rulebook without a new version. */
function withNewFields(sheet: Data, book: Rulebook): Data {
  const fields = fieldsOf(book.sheet);
  let now = sheet;
  for (const field in fields) {
    const fallback = fields[field]?.default;
    if (fallback !== undefined && !(field in sheet)) now = { ...now, [field]: fallback };
  }
  return now;
}
