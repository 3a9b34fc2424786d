import { stringify } from 'yaml';
import type { Campaign } from '../../campaign/campaign.ts';
import type { Data } from '../../engine/data.ts';
import { settingsDeclaredBy, settingsOf } from '../../engine/state/settings.ts';
import { format, type Language } from '../../language/message.ts';
import { EXPORT_NOTES, SETTINGS_FILE } from '../messages.ts';

/**
 * A script with only `settings`. A stand-in or a list that the GM never replaced is not written: the file would
 * pass our value off as the book's, and wipe out what the other GM has typed in from theirs.
 */
export function settingsScript(campaign: Campaign, language: Language): { text: string; notes: string[] } {
  const { state, rules } = campaign;
  const { scene } = state;
  const inUse = new Set(rules.inUse(state).map(({ name }) => name));
  const owners = rules.configurables.filter(
    ({ name }) =>
      inUse.size === 0 ||
      inUse.has(name) ||
      scene.settings[name] ||
      (!rules.rulebook(name) && inUse.size > 1),
  );

  const settings: Record<string, Data> = {};
  const ours: string[] = [];
  for (const owner of owners) {
    const { standIns, ...values } = settingsOf(owner, scene);
    const set = scene.settings[owner.name] ?? {};
    for (const { name } of settingsDeclaredBy(owner))
      if (name in set || (!standIns[name] && typeof values[name] !== 'object'))
        settings[owner.name] = { ...settings[owner.name], [name]: values[name] };
    ours.push(...Object.keys(standIns).map((name) => `#   ${owner.name}.${name}`));
  }

  const comments = [
    `# ${format(SETTINGS_FILE.about, language)}`,
    ...(ours.length > 0 ? [`# ${format(SETTINGS_FILE.standIns, language)}`, ...ours] : []),
  ];
  const absent = Object.keys(scene.settings).filter((name) => !owners.some((owner) => owner.name === name));
  return {
    text: `${comments.join('\n')}\n${stringify({ settings }, { aliasDuplicateObjects: false })}`,
    notes: absent.map((sheet) => format(EXPORT_NOTES.notLoaded, language, { sheet })),
  };
}
