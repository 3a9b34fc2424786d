import { type Data, isRecord } from '../../engine/data.ts';
import type { Rules } from '../../engine/rules.ts';
import { format, type Language } from '../../language/message.ts';
import type { ScriptCharacter } from './enrol.ts';
import { NOTES } from './messages.ts';

/** "Mara: Luck 12; PHY 10, MEN 8, SPI 10, AST 10" */
export function describeCharacter(character: ScriptCharacter, rules: Rules, language: Language): string {
  const listed = (owner: string, fields: Data): string =>
    Object.entries(fields)
      .map(([field, value]) => {
        const label = rules.catalog.label(owner, 'field', field, language);
        if (isRecord(value)) return `${label} (${listed(owner, value)})`;
        return `${label} ${Array.isArray(value) ? '…' : format('{value}', language, { value: value as string })}`;
      })
      .join(', ');

  const sheets = rules.rulebooks.flatMap(({ name }) => {
    const sheet = character[name];
    return isRecord(sheet) ? listed(name, sheet) || name : [];
  });
  const npc = character.npc ? ` (${rules.catalog.label('core', 'field', 'npc', language)})` : '';
  return `${character.name}${npc}: ${sheets.join('; ') || format(NOTES.noSheet, language)}`;
}
