import type * as z from 'zod';
import { isLike, isRecord, same } from '../../engine/data.ts';
import { STORED_REFUSALS } from '../../engine/messages/stored.ts';
import { FAULTS } from '../../engine/rulebook/messages.ts';
import { causeOf } from '../../engine/rulebook/misuse.ts';
import { rulebookFrom } from '../../engine/rulebook/source.ts';
import type { Rules } from '../../engine/rules.ts';
import { verify } from '../../engine/schema/read.ts';
import { changesTo } from '../../engine/state/settings.ts';
import { type Character, MOST_CHARACTERS, type Scene, type State } from '../../engine/state/state.ts';
import { upgradedCharacter, upgradedScene } from '../../engine/state/upgrade.ts';
import { fold } from '../../language/loose.ts';
import { Refusal, within } from '../../language/refusal.ts';
import { REFUSALS } from './messages.ts';
import { CHARACTER, SCENE, SOURCES } from './shape.ts';

const DEEPEST = 50;
const CONTROL = /(?!\s)\p{Cc}/u;

export function requireThat(holds: unknown, part: string): asserts holds {
  if (!holds) throw new Refusal(REFUSALS.misfit, { part });
}

/** Nothing nested past what can be saved, and no text that would command a terminal. */
export function requirePlain(value: unknown, depth = 0): void {
  if (typeof value === 'string' && CONTROL.test(value)) throw new Refusal(REFUSALS.control);
  if (typeof value !== 'object' || value === null) return;
  if (depth > DEEPEST) throw new Refusal(REFUSALS.tooDeep, { most: DEEPEST });
  for (const inner of Object.values(value)) requirePlain(inner, depth + 1);
}

/** The rules take what is stored as it is, so it must need none of the schema's defaults. */
function requireWhole(schema: z.ZodType, value: unknown, part: string): void {
  requireThat(same(verify(schema, value, part), value), part);
}

/** Validates whatever differs from `before`, which is sound. Undo can reach any state in the log, so each gets this. */
export function requireSound(state: State, before: State, loaded: Rules): void {
  const { characters } = state;
  const newRules = state.scene.sources !== before.scene.sources;
  if (newRules) requirePlayable(state.scene, loaded);
  const rules = loaded.forScene(state.scene);
  const known = new Map(before.characters.map((each) => [each.id, each]));
  const changed = characters.filter((each) => newRules || !isRecord(each) || known.get(each.id) !== each);
  for (const character of changed) verify(CHARACTER, character, 'characters');

  const scene = upgradedScene(state, rules.rulebooks);
  if (state.scene !== before.scene) verify(SCENE, scene, 'scene');
  if (newRules || state.scene.settings !== before.scene.settings) {
    for (const owner of rules.configurables)
      requireWhole(changesTo(owner), scene.settings[owner.name] ?? {}, 'settings');
  }

  for (const character of changed.map((each) => upgradedCharacter(each, state.scene, rules.rulebooks))) {
    for (const holder of [character, character.lastSeen]) if (holder) requireSheets(holder, rules);
  }
  if (changed.some(({ id, name }) => known.get(id)?.name !== name)) {
    requireThat(characters.length <= MOST_CHARACTERS, 'characters');
    requireThat(new Set(characters.map(({ name }) => fold(name))).size === characters.length, 'name');
  }
  requireEncounter({ scene, characters }, rules);
}

function requirePlayable({ sources }: Scene, loaded: Rules): void {
  verify(SOURCES, sources, 'sources');
  for (const [name, source] of Object.entries(sources ?? {})) {
    const book = rulebookFrom(name, source);
    // A clash with a GM's own code is no fault of the export's, and passes with that code.
    const ours = loaded.rulebook(name);
    const taken = ours && !ours.givesWay && !loaded.isAdded(ours);
    const fault = taken ? new Refusal(FAULTS.rulebookTaken, { name }) : book;
    if (fault instanceof Refusal)
      throw new Refusal(STORED_REFUSALS.unplayable, { name, cause: causeOf(fault) });
  }
}

/** A sheet whose rulebook is not loaded cannot be validated, and is kept as it is. */
function requireSheets({ sheets, stamps }: Pick<Character, 'sheets' | 'stamps'>, rules: Rules): void {
  for (const [name, sheet] of Object.entries(sheets)) {
    requireThat(Object.hasOwn(stamps, name), 'stamps');
    const book = rules.rulebook(name);
    if (book) within([name], () => requireWhole(book.sheet, sheet, name));
  }
}

function requireEncounter({ scene: { encounter }, characters }: State, rules: Rules): void {
  for (const { side } of characters) requireThat(side === null || encounter?.sides.includes(side), 'side');
  if (!encounter) return;
  const { order, acted, left, acting } = encounter;
  const ids = new Set(characters.map(({ id }) => id));
  for (const each of [...order.map(({ combatant }) => combatant), ...acted, ...left, acting])
    requireThat(typeof each !== 'number' || ids.has(each), 'order');
  for (const { name, kept } of rules.rulebooks) requireThat(isLike(encounter.kept[name], kept), 'kept');
}
