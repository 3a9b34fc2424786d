import * as z from 'zod';
import { type Data, mapValues, same } from '../data.ts';
import type { Rulebook, Settled } from '../rulebook/definition.ts';
import { type Form, fieldsOf } from '../schema/form.ts';
import type { Scene } from './state.ts';

/** Whatever has settings: a rulebook, or the links together. */
export type Configurable = Pick<Rulebook, 'name' | 'settings'>;

/** One setting of one owner. */
export interface Setting {
  /** `OWNER.NAME` */
  readonly path: string;
  readonly owner: Configurable;
  readonly name: string;
  readonly form: Form;
}

export function settingsDeclaredBy(owner: Configurable): Setting[] {
  const forms = Object.entries(owner.settings ? fieldsOf(owner.settings) : {});
  return forms.map(([name, form]) => ({ path: `${owner.name}.${name}`, owner, name, form }));
}

const UNSET: Data = {};
const settled = new WeakMap<Configurable, WeakMap<Data, Settled<Data>>>();

/** The defaults, under what the GM has set. */
export function settingsOf(owner: Configurable, scene: Pick<Scene, 'settings'>): Settled<Data> {
  const set = scene.settings[owner.name] ?? UNSET;
  let bySet = settled.get(owner);
  if (!bySet) {
    bySet = new WeakMap();
    settled.set(owner, bySet);
  }
  let settings = bySet.get(set);
  if (!settings) {
    const ours = settingsDeclaredBy(owner)
      .filter(({ name, form }) => form.standIn && !(name in set))
      .map(({ name }) => [name, true]);
    // Assigned, not spread: V8 then gives every scene's settings one shape, and the rules stay compiled.
    settings = Object.assign({}, owner.settings?.parse({}), set, { standIns: Object.fromEntries(ours) });
    bySet.set(set, settings);
  }
  return settings;
}

/** The same settings with no defaults, so that only those which are named change. */
export function changesTo(owner: Configurable): z.ZodType<Data> {
  const fields: Record<string, z.ZodType> = owner.settings instanceof z.ZodObject ? owner.settings.shape : {};
  return z.object(
    mapValues(fields, (field) => z.optional(field instanceof z.ZodDefault ? field.unwrap() : field)),
  );
}

/** The settings of these owners that differ from their defaults, by owner. An owner with none is left out. */
export function changedSettings(
  owners: readonly Configurable[],
  { settings }: Pick<Scene, 'settings'>,
): Record<string, Data> {
  const changed = owners.flatMap((owner) => {
    const usual = settingsOf(owner, { settings: {} });
    const own = Object.entries(settings[owner.name] ?? {}).filter(
      ([name, value]) => !same(value, usual[name]),
    );
    return own.length > 0 ? [[owner.name, Object.fromEntries(own)]] : [];
  });
  return Object.fromEntries(changed);
}
