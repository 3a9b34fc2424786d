import type { SheetView } from '../../../api/api.ts';
import { sheetReader } from '../../../web/cards/sheet.ts';
import type { Column } from '../layout.ts';
import type { traitDetails, traitStatus } from '../readings.ts';
import type { TraitName } from '../sheet.ts';

export const AXES = [
  ['PHY', 'MEN'],
  ['SPI', 'AST'],
] as const satisfies TraitName[][];
export const TRAITS = AXES.flat();

const readingsOf = sheetReader<typeof traitStatus & typeof traitDetails>();
export type TraitReadings = ReturnType<typeof readingsOf> & { readonly name: TraitName };

export function traitOf(sheet: SheetView, name: TraitName): TraitReadings {
  return { name, ...readingsOf(sheet, name) };
}

export function boxesIn(columns: readonly Column[]): number {
  return columns.reduce((sum, { boxes }) => sum + boxes, 0);
}
