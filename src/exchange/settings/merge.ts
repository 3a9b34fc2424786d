import { type RollTable, sameRanges } from '../../dice/table.ts';
import { type Data, isRecord, same } from '../../engine/data.ts';
import type { Form } from '../../engine/schema/form.ts';
import { rowForm } from '../../engine/schema/table-form.ts';
import { fold } from '../../language/loose.ts';

/** A step into a setting: a field, a row by its place, or an entry by its name. */
export type SettingPathPart = string | number | { readonly name: string };

/** A value of the other GM's that differs from this one's. */
export interface SettingChange {
  readonly path: readonly SettingPathPart[];
  readonly form: Form;
  readonly mine: unknown;
  readonly theirs: unknown;
  /** What gives way: the GM's own value, which makes it a conflict; our stand-in; or a default, or nothing. */
  readonly replaces: 'own' | 'standIn' | 'unset';
  /** Theirs is only our default, which an export holds whether or not they chose it. */
  readonly isDefault?: boolean;
}

interface Sides {
  /** The default. */
  readonly base: unknown;
  readonly mine: unknown;
  readonly theirs: unknown;
}

/**
 * Merges one setting, by its form. Lists merge by name, maps by key, groups by field, and tables whose rows can be
 * stand-ins row by row, as do tables to roll on that have the same ranges. Nothing of this GM's is removed. `takes` decides each difference, except that a stand-in
 * of theirs never enters a setting that this GM has set.
 */
export function mergeSetting(
  name: string,
  form: Form,
  sides: Sides & { readonly isSet: boolean },
  takes: (change: SettingChange) => boolean,
): unknown {
  const isMarked = (value: unknown): boolean => isRecord(value) && value.standIn === true;

  const merge = (path: readonly SettingPathPart[], inner: Form, { base, mine, theirs }: Sides): unknown => {
    if (theirs === undefined || same(mine, theirs)) return mine;
    if (inner.table && mine !== undefined && sameRanges(mine as RollTable, theirs as RollTable))
      return mergeRows(path, inner, { base, mine, theirs });
    // Any other table to roll on goes as a whole: half of each GM's would leave gaps.
    const [bases, mines, others] = inner.table
      ? []
      : [base, mine, theirs].map((value) => partsOf(inner, value, mine));
    // An entry is one value: half of each GM's would be in neither book.
    const isEntry = path.length > 1 && typeof path.at(-1) !== 'string';
    if (mines && others && !isEntry) {
      // A list that this GM never touched is ours, and gives way as a whole.
      const keys = new Set([...(sides.isSet ? mines.keys() : []), ...others.keys()]);
      for (const [key, { part, form, value }] of mines)
        if (!keys.has(key))
          takes({ path: [...path, part], form, mine: value, theirs: undefined, replaces: 'unset' });
      const merged = [...keys].flatMap((key) => {
        const { part, form } = (mines.get(key) ?? others.get(key)) as Item;
        const [base, mine, theirs] = [bases, mines, others].map((each) => each?.get(key)?.value);
        const value = merge([...path, part], form, { base, mine, theirs });
        return value === undefined ? [] : [[key, value] as const];
      });
      return inner.type === 'list' ? merged.map(([, value]) => value) : Object.fromEntries(merged);
    }

    // Inside a setting, a value that is still the default is one that nobody typed in.
    const isDefault = (value: unknown): boolean => path.length > 1 && same(value, base);
    if (sides.isSet && (isMarked(theirs) || (form.standIn && isDefault(theirs)))) return mine;
    const isUnset = !sides.isSet || isDefault(mine);
    const isOurs = isMarked(mine) || (form.standIn && isUnset);
    const replaces = mine === undefined ? 'unset' : isOurs ? 'standIn' : isUnset ? 'unset' : 'own';
    const change = { path, form: inner, mine, theirs, replaces, isDefault: same(theirs, base) } as const;
    return takes(change) ? theirs : mine;
  };
  const mergeRows = (path: readonly SettingPathPart[], table: Form, all: Sides): RollTable => {
    const [base, mine, theirs] = [all.base, all.mine, all.theirs] as [
      RollTable | undefined,
      RollTable,
      RollTable,
    ];
    const rows = mine.rows.map((row, index) =>
      merge([...path, index], rowForm(table), {
        base: base?.rows[index],
        mine: row,
        theirs: theirs.rows[index],
      }),
    );
    return { ...mine, rows } as RollTable;
  };
  return merge([name], form, sides);
}

interface Item {
  readonly part: SettingPathPart;
  readonly form: Form;
  readonly value: unknown;
}

/** What a value merges by; undefined if it goes as a whole. */
function partsOf(form: Form, value: unknown, mine: unknown): Map<string, Item> | undefined {
  if (isRecord(value) && (form.type === 'group' || form.type === 'map')) {
    const itemOf = (key: string): Item =>
      form.type === 'map'
        ? { part: { name: key }, form: form.item, value: value[key] }
        : { part: key, form: form.fields[key] ?? { type: 'any' }, value: value[key] };
    return new Map(Object.keys(value).map((key) => [key, itemOf(key)]));
  }
  if (form.type !== 'list' || !Array.isArray(value)) return undefined;
  const { item } = form;
  const fields = item.type === 'group' ? item.fields : {};
  if (fields.standIn && !fields.name && value.length === (mine as unknown[] | undefined)?.length)
    return new Map(value.map((row, part) => [String(part), { part, form: item, value: row }]));
  if (!fields.name && item.type !== 'text') return undefined;

  const items = value.map((entry): [string, Item] => {
    const name = String(fields.name ? (entry as Data).name : entry);
    return [fold(name), { part: { name }, form: item, value: entry }];
  });
  const byName = new Map(items);
  return byName.size === items.length ? byName : undefined;
}
