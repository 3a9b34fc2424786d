import { isRecord } from '../../engine/data.ts';
import { Describer } from '../../engine/explain/describe.ts';
import type { Rules } from '../../engine/rules.ts';
import { formOf } from '../../engine/schema/form.ts';
import { format, type Language } from '../../language/message.ts';
import { PREVIEW } from '../messages.ts';
import type { ScriptCharacter } from './validate.ts';

/** "Mara: Grit 12, Strain 2; Insight 3" */
export function describeCharacter(character: ScriptCharacter, rules: Rules, language: Language): string {
  const { catalog } = rules;
  const sheets = rules.rulebooks.flatMap(({ name, sheet, setup = sheet }) => {
    const stored = isRecord(character.sheets) ? character.sheets[name] : undefined;
    const written = character[name];
    if (!isRecord(written) && !stored) return [];
    const title = catalog.titles([name])[language];
    if (!isRecord(written)) return title;
    return new Describer(catalog, name).fields(written, formOf(setup))[language] || title;
  });
  const npc = character.npc ? ` (${catalog.label('core', 'field', 'npc', language)})` : '';
  return `${character.name}${npc}: ${sheets.join('; ') || format(PREVIEW.noSheet, language)}`;
}
