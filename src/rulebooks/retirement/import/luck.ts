import type { ImportedCharacter } from 'scarbook/contract';
import { luckModifierOf, newSheet } from '../sheet.ts';

type Written = { readonly luck: unknown; readonly luckModifier?: unknown };

/** Luck as a character sheet prints it: "14 (+1)". */
export function splitLuck(written: string): Written | undefined {
  const [, luck, modifier] = /^([^ (]+) ?\( ?([^)]*?) ?\)$/.exec(written) ?? [];
  return modifier === undefined ? undefined : withModifier(luck, modifier.replace(/[–—]/, '-'));
}

/** A modifier is kept only where it departs from DCC's table, so that the usual one goes on following Luck. */
export function withModifier(luck: unknown, luckModifier: unknown): Written {
  const usual = luckModifierOf(newSheet(numberIn(luck), null, 0));
  return numberIn(luckModifier) === usual ? { luck } : { luck, luckModifier };
}

function numberIn(written: unknown): number {
  return Number(String(written).replace('−', '-').replace(',', '.') || Number.NaN);
}

/** Luck is all that this rulebook takes from a Dungeon Crawl Classics character. */
export function sheetFrom(written: Written): Pick<ImportedCharacter, 'sheet' | 'refuse'> {
  return { sheet: written, refuse: written.luck === undefined && 'import.noLuck' };
}
