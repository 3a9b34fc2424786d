import type { SheetView } from '../../api/api.ts';

/** What a sheet's drawing is given. On a player's phone, the GM's readings are absent from `sheet`. */
export interface SheetProps {
  readonly sheet: SheetView;
  /** One line or so, for a crowd. */
  readonly compact?: boolean;
  readonly npc?: boolean;
  /** Translates a name that a rulebook knows, such as a column's. */
  word(text: string): string;
}

type Declared = Record<string, { read(...given: never[]): unknown; readonly open?: boolean }>;

/** What a rulebook's readings come to. One that is not open is absent on a player's page. */
type Read<Readings extends Declared> = {
  readonly [Name in keyof Readings]:
    | ReturnType<Readings[Name]['read']>
    | (Readings[Name] extends { open: true } ? never : undefined);
};

/** Reads a sheet's JSON by the type of its rulebook's readings. `group` is for dotted names: what comes before the dot. */
export function sheetReader<Readings extends Declared>(): (
  sheet: SheetView,
  group?: string,
) => Read<Readings> {
  return ({ status, details }, group) =>
    Object.assign({}, ...[status, details].map((part) => (group ? part[group] : part)));
}
