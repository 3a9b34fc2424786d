import type { Written } from '../../engine/compiler/format.ts';
import { compiledOf } from '../../engine/compiler/index.ts';
import { type Data, same, valueAt } from '../../engine/data.ts';
import type { Rules } from '../../engine/rules.ts';
import { format, type Language } from '../../language/message.ts';

export const PARTS = {
  sheet: { en: 'Fields', it: 'Campi' },
  steps: { en: 'Steps', it: 'Passi' },
  settings: { en: 'Settings', it: 'Impostazioni' },
  tables: { en: 'Tables', it: 'Tabelle' },
};
export const LISTED = {
  en: '{part}{how, select, added { added} changed { changed} removed { removed} other {}}: {names}',
  it: '{part}{how, select, added { in più} changed { con modifiche} removed { in meno} other {}}: {names}',
};

/** What a rulebook has or, if the campaign holds an earlier version, where the two differ. */
export function describeRulebook(name: string, before: Rules, after: Rules, language: Language): string[] {
  const writtenIn = (rules: Rules): Written | undefined => {
    const book = rules.rulebook(name);
    return book && rules.isAdded(book) ? compiledOf(book)?.written : undefined;
  };
  const [earlier, now] = [writtenIn(before), writtenIn(after)];
  const about = !earlier && now?.about ? [after.catalog.say(`${name}.about`, language)] : [];

  const lists = (Object.keys(PARTS) as (keyof typeof PARTS)[]).flatMap((part) => {
    const [from, to]: [Data, Data] = [earlier?.[part] ?? {}, now?.[part] ?? {}];
    const line = (how: string, names: readonly string[], { catalog }: Rules): string[] => {
      const labels = names.map((each) =>
        catalog.label(name, part === 'steps' ? 'step' : 'field', each, language),
      );
      return labels.length > 0
        ? [format(LISTED, language, { part: PARTS[part], how, names: labels.join(', ') })]
        : [];
    };
    const earlierName = (each: string): string =>
      Object.hasOwn(from, each) ? each : String(valueAt(to, [each, 'was']) ?? each);
    const isKept = (each: string): boolean => Object.hasOwn(from, earlierName(each));
    const heirs = Object.keys(to).map(earlierName);
    const changed = Object.keys(to).filter((each) => isKept(each) && !same(from[each], to[each]));
    return [
      ...line(
        earlier ? 'added' : 'all',
        Object.keys(to).filter((each) => !isKept(each)),
        after,
      ),
      ...line('changed', changed, after),
      ...line(
        'removed',
        Object.keys(from).filter((each) => !heirs.includes(each)),
        before,
      ),
    ];
  });
  return [...about, ...lists];
}
