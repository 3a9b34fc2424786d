import type { SheetView } from '../../api/api.ts';

/** What a sheet's drawing is given. On a player's phone, the GM's readings are absent from `sheet`. */
export interface SheetProps {
  readonly sheet: SheetView;
  /** One line or so, for a crowd. */
  readonly compact?: boolean;
  /** Translates a name that a rulebook knows, such as a column's. */
  word(text: string): string;
}
