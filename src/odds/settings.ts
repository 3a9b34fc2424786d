import { type Data, same } from '../engine/data.ts';
import { type Configurable, settingsOf } from '../engine/state/settings.ts';
import { EMPTY_STATE, type Scene } from '../engine/state/state.ts';

/** The settings of these owners that differ from their defaults, by owner. An owner with none is left out. */
export function changedSettings(
  owners: readonly Configurable[],
  { settings }: Pick<Scene, 'settings'>,
): Record<string, Data> {
  const changed = owners.flatMap((owner) => {
    const usual = settingsOf(owner, EMPTY_STATE.scene);
    const own = Object.entries(settings[owner.name] ?? {}).filter(
      ([name, value]) => !same(value, usual[name]),
    );
    return own.length > 0 ? [[owner.name, Object.fromEntries(own)]] : [];
  });
  return Object.fromEntries(changed);
}
