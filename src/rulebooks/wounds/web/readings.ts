import type { SheetView } from '../../../api/api.ts';

export const AXES = [
  ['PHY', 'MEN'],
  ['SPI', 'AST'],
] as const;
export const TRAITS = AXES.flat();
export type TraitName = (typeof TRAITS)[number];

export interface Column {
  readonly name: string;
  readonly boxes: number;
  readonly shock: number;
  readonly survival: number;
}

export interface Layout {
  readonly columns: readonly Column[];
  readonly modifiers: readonly number[];
  readonly critical: number;
  readonly deathBoxes: number;
}

export interface Trait {
  readonly name: TraitName;
  readonly marked: number;
  readonly death: number;
  readonly column: number;
  readonly modifier: number;
  readonly defence: number;
  readonly treated: boolean;
  readonly sheet: Layout;
  readonly score: number | null;
  readonly standIn: boolean;
  readonly multiplier: number;
  readonly fullDefence: number;
}

export function traitOf({ status, details }: SheetView, name: TraitName): Trait {
  return { name, ...(status[name] as object), ...(details[name] as object) } as Trait;
}

export function boxesIn(columns: readonly Column[]): number {
  return columns.reduce((sum, { boxes }) => sum + boxes, 0);
}

export interface SavedSheet {
  readonly name: string;
  readonly sheet: Layout;
}
