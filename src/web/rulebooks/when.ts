import type { CharacterView, When } from '../../api/api.ts';
import { valueAt } from '../../engine/data.ts';
import type { Values } from '../../language/message.ts';

/** Whether a character has a rulebook's sheet, and it reads as `when` says. */
export function holds(when: When, { sheets, standing }: CharacterView, rulebook: string): boolean {
  const sheet = sheets[rulebook];
  const readings = { ...standing, ...sheet?.status };
  return (
    !!sheet && Object.entries(when).every(([name, value]) => valueAt(readings, name.split('.')) === value)
  );
}

/** The values for a rulebook's message about one character: their name, and their readings. */
export function valuesOf({ name, sheets }: CharacterView, rulebook: string): Values {
  const readings = Object.entries({ ...sheets[rulebook]?.status, ...sheets[rulebook]?.details });
  const plain = readings.map(([id, value]) => [id, typeof value === 'number' ? value : String(value)]);
  return { ...Object.fromEntries(plain), name };
}

/** Those on stage of whom `when` holds. They are alive, unless it says otherwise. */
export function matching(
  when: When,
  characters: readonly CharacterView[],
  rulebook: string,
): CharacterView[] {
  return characters.filter(
    (each) => !each.standing.shelved && holds({ dead: false, ...when }, each, rulebook),
  );
}
