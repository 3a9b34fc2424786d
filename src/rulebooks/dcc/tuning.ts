import type { KeyPart } from 'scarbook/contract';
import type { Sheet } from './sheet.ts';

/** Scars and losses only pile up: no rule reads them. */
function key(sheet: Sheet): KeyPart[] {
  const { life, hp, damage, level, clock, groggy, initiative, stamina, hitDice, pending } = sheet;
  return [life, hp, damage, level, clock, groggy, initiative, stamina, hitDice, pending];
}

/** The rules replace `lost` and `scars`, and never change them. */
function copy(sheet: Sheet): Sheet {
  return { ...sheet };
}

/** Only the odds' speed depends on these. `check-rulebook` tests them against the rules. */
export const tuning = { key, beyondKey: ['strength', 'agility'], copy };
