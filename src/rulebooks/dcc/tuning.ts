import type { KeyPart } from 'scarbook/contract';
import type { Sheet } from './sheet.ts';

/** Scars only pile up. So do losses, but a copy gets its Stamina back. */
function key(sheet: Sheet): KeyPart[] {
  const { life, hp, damage, level, clock, groggy, initiative, stamina, hitDice, pending } = sheet;
  const lost = stamina === null ? 0 : sheet.lost.stamina;
  return [life, hp, damage, level, clock, groggy, initiative, stamina, lost, hitDice, pending];
}

/** The rules replace `lost` and `scars`, and never change them. */
function copy(sheet: Sheet): Sheet {
  return { ...sheet };
}

/** Only the odds' speed depends on these. `check-rulebook` tests them against the rules. */
export const tuning = { key, beyondKey: ['strength', 'agility'], copy };
