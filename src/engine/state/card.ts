import { format, type Language } from '../../language/message.ts';
import { cached } from '../data.ts';
import type { Catalog } from '../explain/catalog.ts';
import type { DRAWINGS, Rulebook, StatusValue } from '../rulebook/definition.ts';
import type { CardItem } from '../rulebook/parts/screens.ts';
import type { OpenSheet } from './status.ts';

/** A reading as a card draws it, on a page or in the terminal. */
export interface Gauge extends Pick<CardItem, 'as' | 'tone' | 'detail'> {
  readonly name: string;
  readonly label: string;
  readonly show: (typeof DRAWINGS)[number];
  readonly value: StatusValue;
  readonly max?: number;
  /** Those with one number stand side by side. */
  readonly line: number;
}

/** The lines that a rulebook declares, and then its other drawn readings: a bar or boxes alone, and values together. */
function linesOf({ status, screens }: Rulebook): CardItem[][] {
  const lines = (screens?.card ?? []).map((line) =>
    [line].flat().map((item) => (typeof item === 'string' ? { show: item } : item)),
  );
  const placed = new Set(lines.flat().map(({ show }) => show));
  let shared: CardItem[] | undefined;
  for (const [name, { show }] of Object.entries(status)) {
    if (!show || placed.has(name)) continue;
    const line = [{ show: name }];
    const alone = show === 'meter' || show === 'boxes';
    if (shared && !alone) shared.push(...line);
    else {
      lines.push(line);
      shared = alone ? undefined : line;
    }
  }
  return lines;
}

const isEmpty = (value: StatusValue): boolean => (Array.isArray(value) ? value.length === 0 : !value);

/** Returns the way to draw a rulebook's sheets from the `readings` that someone may see. A `when` on any other never holds. */
export function cardOf(
  book: Rulebook,
  readings: Rulebook['status'],
  catalog: Catalog,
  language: Language,
): (open: OpenSheet) => Gauge[] {
  const items = linesOf(book).flatMap((items, line) =>
    items.flatMap(({ show: name, label: own, when = {}, hideEmpty, ...style }) => {
      const reading = readings[name];
      if (!reading?.show) return [];
      const label = own ? format(own, language) : catalog.label(book.name, 'reading', name, language);
      const gauge = { name, label, show: reading.show, line, ...style };
      return { gauge, reading, when: Object.entries(when), hideEmpty };
    }),
  );
  return ({ sheet, context }) => {
    const known = new Map<string, unknown>();
    const now = (name: string): unknown =>
      cached(known, name, () =>
        name in book.status ? readings[name]?.read(sheet, context) : Reflect.get(context.self, name),
      );
    return items.flatMap(({ gauge, reading, when, hideEmpty }) => {
      const value = now(gauge.name) as StatusValue;
      if ((hideEmpty && isEmpty(value)) || when.some(([name, wanted]) => now(name) !== wanted)) return [];
      return { ...gauge, value, max: reading.max?.(sheet, context) };
    });
  };
}
