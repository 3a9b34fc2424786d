import { same, valueAt } from '../../engine/data.ts';
import { Describer } from '../../engine/explain/describe.ts';
import type { Rules } from '../../engine/rules.ts';
import { settingsDeclaredBy, settingsOf } from '../../engine/state/settings.ts';
import type { State } from '../../engine/state/state.ts';
import { format, type Translated, translated } from '../../language/message.ts';
import type { Path } from '../../language/refusal.ts';

export const ROW = {
  en: '{change, select, removed {Taken out: } other {}}{row}',
  it: '{change, select, removed {Riga tolta: } other {}}{row}',
};

/** Whether one path leads through the other. */
export function overlap(one: Path, other: Path): boolean {
  return one.every((part, depth) => depth >= other.length || String(part) === String(other[depth]));
}

/** What was saved at `places` that an explanation only mentions: the text of notes, and the rows of a book's table. */
export function savedAt(places: readonly Path[], then: State, now: State, rules: Rules): Translated[] {
  const atStake = (...path: Path): boolean => places.some((place) => overlap(place, path));
  const notes = now.characters
    .filter(({ id, notes }) => notes !== '' && atStake('characters', id, 'notes'))
    .map(({ notes }) => translated(() => notes));

  const rows = rules.configurables.flatMap(settingsDeclaredBy).flatMap(({ owner, name, form }) => {
    if (!atStake('scene', 'settings', owner.name, name)) return [];
    const describer = new Describer(rules.catalog, owner.name);
    const [from, to] = [then, now].map(({ scene }) => settingsOf(owner, scene)[name]);
    if (form.type !== 'list' || !Array.isArray(from) || !Array.isArray(to))
      return typeof to === 'object' ? [describer.value(to, form)] : [];
    const line = (change: 'saved' | 'removed', row: unknown): Translated =>
      translated((language) => format(ROW, language, { change, row: describer.value(row, form.item) }));
    const gone = (row: unknown): boolean =>
      !to.some((each) => same(valueAt(each, ['name']) ?? each, valueAt(row, ['name']) ?? row));
    return [
      ...to.filter((row) => !from.some((each) => same(each, row))).map((row) => line('saved', row)),
      ...from.filter(gone).map((row) => line('removed', row)),
    ];
  });
  return [...notes, ...rows];
}
