import * as z from 'zod';
import { chooseBy, fold } from '../../language/loose.ts';
import { mapWithin, Refusal, within } from '../../language/refusal.ts';
import { type Data, isRecord, same, valueAt, withValueAt } from '../data.ts';
import { Describer } from '../explain/describe.ts';
import { REFUSALS } from '../messages/refusals.ts';
import type { Planner } from '../plan/planner.ts';
import { type StepKind, stepKind } from '../plan/step-kind.ts';
import type { RulebookSet } from '../rulebook/set.ts';
import { name } from '../schema/fields.ts';
import type { Form } from '../schema/form.ts';
import { chosenFor } from '../state/link-choices.ts';
import { changesTo, type Setting, settingsDeclaredBy, settingsOf } from '../state/settings.ts';
import type { Scene } from '../state/state.ts';

const MOST_TOLD = 3;

export function settingsStep(rules: RulebookSet): StepKind {
  const known = rules.configurables.flatMap(settingsDeclaredBy);

  return stepKind({
    name: 'settings',
    who: 'none',
    edits: true,
    fields: {
      ...Object.fromEntries(rules.configurables.map((owner) => [owner.name, changesTo(owner).optional()])),
      reset: z.array(name()).optional(),
    },
    plan(planner, { reset = [], ...changes }) {
      const restored = mapWithin(['reset'], reset, (typed) =>
        chooseBy('path', typed, known, REFUSALS.unknownSetting),
      );
      const given = ({ owner, name }: Setting): unknown =>
        (changes as Record<string, Data | undefined>)[owner.name]?.[name];
      const named = known.filter((each) => given(each) !== undefined || restored.includes(each));
      if (named.length === 0) throw new Refusal(REFUSALS.whichSetting);

      for (const each of named) within([each.owner.name, each.name], () => set(planner, each, given(each)));
      for (const link of rules.linksOn(planner.scene)) {
        for (const { name, entry } of chosenFor(link, planner.scene, rules).filter(({ lacking }) => lacking))
          planner.say('linkLacks', {
            choice: new Describer(rules.catalog, 'links').label([name]),
            entry: { word: entry },
          });
      }
    },
  });
}

/** Sets one setting, or with no value puts its default back. */
function set(planner: Planner, { owner, name, form }: Setting, value: unknown): void {
  const before = planner.scene;
  const stored = before.settings[owner.name] ?? {};
  const from = settingsOf(owner, before)[name];
  // To set a stand-in to the value that it has says that the book agrees with it.
  if (same(value, stored[name]) || (same(value, from) && !form.standIn)) return;
  if (form.distinct && Array.isArray(value)) requireDistinct(value);

  const own = withValueAt(stored, [name], value) as Data;
  const settings = withValueAt(before.settings, [owner.name], Object.keys(own).length > 0 ? own : undefined);
  planner.scene = { ...before, settings: settings as Scene['settings'] };

  const to = settingsOf(owner, planner.scene)[name];
  const describer = new Describer(planner.rules.catalog, owner.name);
  const setting = describer.fullLabel([name]);
  if (value === undefined && (same(from, to) || typeof to === 'object'))
    planner.say('settingRestored', { setting });
  else if (same(from, to)) planner.say('settingConfirmed', { setting });
  else if (typeof to === 'object' && to !== null) tellEntries(planner, describer, name, [from, to], form);
  else
    planner.say('settingSet', { setting, from: describer.value(from, form), to: describer.value(to, form) });
}

/** The few entries of a list that have changed, by their names or else their places. Many are told as one. */
function tellEntries(
  planner: Planner,
  describer: Describer,
  name: string,
  lists: readonly unknown[],
  form: Form,
): void {
  const [from, to] = lists.map((list) => {
    const entries: unknown[] = Array.isArray(list) ? list : [];
    return new Map(entries.map((entry, index) => [valueAt(entry, ['name']) ?? index, entry]));
  }) as [Map<unknown, unknown>, Map<unknown, unknown>];
  const changed = [...new Set([...from.keys(), ...to.keys()])].filter(
    (key) => !same(from.get(key), to.get(key)),
  );
  if (form.type !== 'list' || changed.length === 0 || changed.length > MOST_TOLD) {
    planner.say('settingReplaced', { setting: describer.fullLabel([name]) });
    return;
  }
  for (const key of changed) {
    planner.say('settingSet', {
      setting: describer.fullLabel(typeof key === 'number' ? [name, key] : [name]),
      from: describer.value(from.get(key), form.item),
      to: describer.value(to.get(key), form.item),
    });
  }
}

function requireDistinct(entries: readonly unknown[]): void {
  const seen = new Set<string>();
  for (const [index, entry] of entries.entries()) {
    const name = String(isRecord(entry) ? entry.name : entry);
    if (seen.has(fold(name))) throw new Refusal(REFUSALS.listedTwice, { name }, [index, 'name']);
    seen.add(fold(name));
  }
}
