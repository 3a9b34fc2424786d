import { type RollTable, rangeText, type TableRow } from '../../dice/table.ts';
import { format, type Language, type Message, type Translated, translated } from '../../language/message.ts';
import type { Path } from '../../language/refusal.ts';
import { type Data, isRecord, same } from '../data.ts';
import type { Form } from '../schema/form.ts';
import { rowForm } from '../schema/table-form.ts';
import type { Catalog } from './catalog.ts';

const MOST_LISTED = 8;
const ANY: Form = { type: 'any' };
export const TEXT = {
  yes: { en: 'yes', it: 'sì' },
  no: 'no',
  none: { en: 'none', it: 'niente' },
  more: { en: '{list} and {count} more', it: '{list} e altri {count}' },
  ours: { en: 'our stand-in', it: 'valore nostro' },
  plain: '{value}',
} satisfies Record<string, Message>;

/** One value that differs, worded. */
export interface Difference {
  readonly path: Path;
  readonly field: Translated;
  readonly from: Translated;
  readonly to: Translated;
}

/** Puts one owner's stored values into the words of its forms. An owner is a rulebook, `core` or `links`. */
export class Describer {
  readonly #catalog: Catalog;
  readonly #owner: string;

  constructor(catalog: Catalog, owner: string) {
    this.#catalog = catalog;
    this.#owner = owner;
  }

  /** "Mind › Boxes". A place in a list is counted from 1. */
  label(path: Path): Translated {
    return translated((language) =>
      path.map((part) => (typeof part === 'number' ? part + 1 : this.#field(part, language))).join(' › '),
    );
  }

  /** "Stress › Mind › Boxes", for where several rulebooks could be meant. */
  fullLabel(path: Path): Translated {
    const label = this.label(path);
    const title = this.#catalog.find(`${this.#owner}.title`);
    return title ? translated((language) => `${format(title, language)} › ${label[language]}`) : label;
  }

  /** "yes", "d8", "curse (Amount −2, Days 3)" */
  value(value: unknown, form: Form = ANY): Translated {
    return translated((language) => this.#value(value, form, language));
  }

  /** A group without its name: "Amount −2, Days 3". It is empty if nothing else is filled in. */
  fields(value: Data, form: Form = ANY): Translated {
    return translated((language) => this.#fields(value, form, language));
  }

  /** Each value that differs. A group is compared field by field, and a list as a whole. */
  differences(from: unknown, to: unknown, form: Form, path: Path = []): Difference[] {
    if (form.quiet || same(from, to)) return [];
    if (form.type !== 'group' || !isRecord(from) || !isRecord(to))
      return [{ path, field: this.label(path), from: this.value(from, form), to: this.value(to, form) }];
    return Object.entries(form.fields).flatMap(([name, inner]) =>
      this.differences(from[name], to[name], inner, [...path, name]),
    );
  }

  #field(name: string, language: Language): string {
    return this.#catalog.label(this.#owner, 'field', name, language);
  }

  #value(value: unknown, form: Form, language: Language): string {
    if (isBlank(value)) return format(TEXT.none, language);
    if (typeof value === 'boolean') return format(value ? TEXT.yes : TEXT.no, language);
    if (typeof value === 'string') return this.#catalog.word(value, language, this.#owner);
    if (typeof value === 'number')
      return form.type === 'die' ? `d${value}` : format(TEXT.plain, language, { value });
    if (form.table) return this.#table(value as RollTable, form, language);
    if (!Array.isArray(value)) return this.#group(value as Data, form, language);

    const item = form.type === 'list' ? form.item : ANY;
    const list = value
      .slice(0, MOST_LISTED)
      .map((each) => this.#value(each, item, language))
      .join(isRecord(value[0]) ? ' · ' : ', ');
    const count = value.length - MOST_LISTED;
    return count > 0 ? format(TEXT.more, language, { list, count }) : list;
  }

  #table({ dice, rows }: RollTable, form: Form, language: Language): string {
    return `${dice}: ${this.#value(rows, { type: 'list', item: rowForm(form) }, language)}`;
  }

  #group(value: Data, form: Form, language: Language): string {
    if (form.tableRow) return this.#row(value as Data & TableRow, form, language);
    const named = isBlank(value.name) ? '' : this.#value(value.name, ANY, language);
    return withFields(named, this.#fields(value, form, language));
  }

  /** "1–3 faints (Rounds 1d4)" */
  #row({ from, to, result, ...columns }: Data & TableRow, form: Form, language: Language): string {
    const named = `${rangeText({ from, to })} ${this.#catalog.word(result, language)}`;
    return withFields(named, this.#fields(columns, form, language));
  }

  #fields({ name: _, standIn, ...rest }: Data, form: Form, language: Language): string {
    const parts = Object.entries(rest)
      .filter(([, inner]) => !isBlank(inner))
      .map(([field, inner]) => {
        if (form.type === 'map') return `${field} ${this.#value(inner, form.item, language)}`;
        const own = (form.type === 'group' && form.fields[field]) || ANY;
        return `${this.#field(own.labelledAs ?? field, language)} ${this.#value(inner, own, language)}`;
      });
    if (standIn === true) parts.push(format(TEXT.ours, language));
    return parts.join(', ');
  }
}

function withFields(name: string, fields: string): string {
  return [name, fields && `(${fields})`].filter(Boolean).join(' ');
}

export function isBlank(value: unknown): boolean {
  return typeof value === 'object' && value !== null ? Object.keys(value).length === 0 : (value ?? '') === '';
}
