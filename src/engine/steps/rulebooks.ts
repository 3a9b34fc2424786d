import * as z from 'zod';
import { match, quotable } from '../../language/loose.ts';
import { type Translated, translated } from '../../language/message.ts';
import { Refusal, within } from '../../language/refusal.ts';
import { crc32 } from '../checksum.ts';
import { compileRulebook } from '../compiler/index.ts';
import { type Data, valueAt } from '../data.ts';
import { STORED_REFUSALS } from '../messages/stored.ts';
import type { CastEditor } from '../plan/plan.ts';
import { newerStep, type StepKind } from '../plan/step-kind.ts';
import { FAULTS } from '../rulebook/messages.ts';
import { causeOf } from '../rulebook/misuse.ts';
import type { RulebookSet } from '../rulebook/set.ts';
import { LONGEST_SOURCE, MOST_SOURCES, rulebookFrom } from '../rulebook/source.ts';
import { name } from '../schema/fields.ts';
import { UNPRINTABLE } from '../schema/loosen.ts';
import { FAULTS as SCHEMA_FAULTS } from '../schema/messages.ts';
import { migrated } from '../state/migration.ts';
import { holdsDataOf, underOwnNames } from '../state/shared-name.ts';
import type { RulebookSource, Scene, State } from '../state/state.ts';

const MOST_NAMED = 8;

type RulesOf = (scene: Scene) => RulebookSet & { readonly unplayable: ReadonlyMap<string, Refusal> };

/** The steps that add, change and remove the rulebooks that a campaign holds. `rulesOf` gives the rules after one. */
export function rulebookSteps(rulesOf: RulesOf): StepKind[] {
  const store = newerStep({
    name: 'rulebook',
    bookkeeping: true,
    edits: true,
    who: 'none',
    // As a name or as prose, the text would be tidied.
    fields: { definition: z.unknown().nonoptional(), text: z.unknown().pipe(z.string()).optional() },
    logged: ({ definition }) => ({
      name: String(valueAt(definition, ['name'])),
      checksum: crc32(JSON.stringify(definition)),
    }),
    plan(planner, { definition, text }) {
      const { scene, rules } = planner;
      const [name, source] = within(['definition'], () => sourceOf(definition as Data, text));
      const earlier = scene.sources?.[name];
      const loaded = rules.rulebook(name);
      if (!earlier && loaded && !loaded.givesWay)
        throw new Refusal(FAULTS.rulebookTaken, { name }, ['definition', 'name']);

      const sources = sourcesWith(
        scene,
        name,
        earlier?.json === source.json ? { ...earlier, ...source } : source,
      );
      const after = rulesOf({ ...scene, sources });
      for (const [other, refusal] of after.unplayable) {
        const { message, values } = refusal.reason;
        if (other === name) throw new Refusal(message, values, ['definition', ...refusal.path]);
        if (!rulesOf(scene).unplayable.has(other))
          throw new Refusal(STORED_REFUSALS.unplayable, { name: other, cause: causeOf(refusal) });
      }
      const title = titleIn(after, name);

      planner.editState = (before, editor) => {
        const unchanged = earlier?.json === source.json && earlier.text === sources[name]?.text;
        editor.say(undefined, unchanged ? 'rulebookPlayed' : earlier ? 'rulebookChanged' : 'rulebookAdded', {
          title,
        });
        tellSetAside(before, rules, after, editor);
        const own = underOwnNames(before, after.rulebooks);
        if (!earlier && holdsDataOf(name, own)) editor.say(undefined, 'stranded.takenOver', { name });
        const state = migrated(own, name, { before: rules, earlier: earlier && loaded, after }, editor);
        const rulebooks = [...new Set([...state.scene.rulebooks, name])];
        return { ...state, scene: { ...state.scene, sources, rulebooks } };
      };
    },
  });

  const remove = newerStep({
    name: 'remove-rulebook',
    bookkeeping: true,
    who: 'none',
    fields: { rulebook: name() },
    example: 'fatigue',
    plan(planner, { rulebook: typed }) {
      const { scene, rules, cast } = planner;
      const name = match(typed, Object.keys(scene.sources ?? {}));
      if (!name) throw new Refusal(STORED_REFUSALS.unknown, { typed: quotable(typed) }, ['rulebook']);
      const names = cast.filter(({ sheets }) => sheets[name]).map((each) => each.name);
      if (names.length > 0) {
        const listed = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), '…'] : names;
        throw new Refusal(STORED_REFUSALS.inUse, { names: listed.join(', ') });
      }
      planner.editState = (state, editor) => {
        editor.say(undefined, 'rulebookRemoved', { title: titleIn(rules, name) });
        const left = migrated(state, name, { before: rules, earlier: rules.rulebook(name) }, editor);
        const { sources: { [name]: _, ...sources } = {}, ...rest } = left.scene;
        const rulebooks = rest.rulebooks.filter((each) => each !== name);
        return {
          ...left,
          scene: { ...rest, rulebooks, ...(Object.keys(sources).length > 0 && { sources }) },
        };
      };
    },
  });
  return [store, remove];
}

/** A definition's name, and the form that a campaign keeps it in. It refuses one with any mistake. */
export function sourceOf(definition: Data, text?: string): [name: string, source: RulebookSource] {
  const json = JSON.stringify(definition);
  if (Math.max(json.length, text?.length ?? 0) > LONGEST_SOURCE)
    throw new Refusal(STORED_REFUSALS.tooLong, { most: LONGEST_SOURCE });
  const name = String(valueAt(definition, ['name']));
  // A refusal gains its path as it travels, so the one in the cache is not thrown.
  if (rulebookFrom(name, { json }) instanceof Refusal) compileRulebook(JSON.parse(json));
  // An export with one in a comment could not be imported.
  if (UNPRINTABLE.test(text ?? '')) throw new Refusal(SCHEMA_FAULTS.control);
  return [name, { json, ...(text !== undefined && { text: text.replace(/\r\n?/g, '\n') }) }];
}

export function sourcesWith(
  { sources }: Scene,
  name: string,
  source: RulebookSource,
): Record<string, RulebookSource> {
  const all = { ...sources, [name]: source };
  if (Object.keys(all).length > MOST_SOURCES)
    throw new Refusal(STORED_REFUSALS.tooMany, { most: MOST_SOURCES });
  return all;
}

export function titleIn({ catalog }: RulebookSet, name: string): Translated {
  const id = `${name}.title`;
  return translated((language) => (catalog.find(id) === undefined ? name : catalog.say(id, language)));
}

/** Tells of each rulebook that the new one replaces, or that gives way to it, if the campaign has used it. */
function tellSetAside(state: State, before: RulebookSet, after: RulebookSet, editor: CastEditor): void {
  for (const { name, givesWay } of before.rulebooks) {
    const heir = after.rulebook(name);
    if ((!heir || heir.givesWay !== givesWay) && holdsDataOf(name, state))
      editor.say(undefined, 'stranded.setAside', { title: titleIn(before, name) });
  }
}
