import type { Data } from '../../engine/data.ts';
import { Describer } from '../../engine/explain/describe.ts';
import { fieldsOf } from '../../engine/schema/form.ts';
import type { Wording } from '../wording.ts';
import { NOTES } from './messages.ts';

/** Names the settings that differ from the defaults, which are given by owner. A table is named and not quoted. */
export function settingsNote(
  changed: Readonly<Record<string, Data>>,
  words: Wording,
  varied = false,
): string {
  const { rules, language } = words;
  const named = Object.entries(changed).flatMap(([owner, settings]) =>
    Object.entries(settings).map(([name, value]) => {
      const label = words.field(`${owner}.${name}`);
      if (typeof value === 'object' && value) return label;
      const schema = rules.configurables.find((each) => each.name === owner)?.settings;
      const shown = new Describer(rules.catalog, owner).value(value, schema && fieldsOf(schema)[name]);
      return `${label}: ${shown[language]}`;
    }),
  );
  return words.say(named.length > 0 ? NOTES.settings : NOTES.defaults, {
    settings: named.join('; '),
    varied,
  });
}
