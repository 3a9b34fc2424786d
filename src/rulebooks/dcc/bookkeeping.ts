import type { CorrectedField, Moment, Play } from 'scarbook/contract';
import {
  ABILITIES,
  die,
  fall,
  hpLeft,
  MOST_HP,
  MOST_SCORE,
  type Settings,
  type Sheet,
  standUp,
  unhurt,
} from './sheet.ts';

export function rollHitDice(sheet: Sheet, { dice, say }: Play<Settings>): void {
  if (sheet.pending !== 'roll' || sheet.hitDice === null) return;
  sheet.pending = null;
  sheet.hp = Math.min(MOST_HP, Math.max(1, dice.amount(sheet.hitDice, 'roll.hitDice')));
  say?.('rolledHp', { hp: sheet.hp });
}

/** A copy has lost nothing, and rolls its own hit points. */
export function makeUnhurt(sheet: Sheet): void {
  for (const ability of ABILITIES) {
    const score = sheet[ability];
    if (score !== null) sheet[ability] = Math.min(MOST_SCORE, Math.max(1, score + sheet.lost[ability]));
  }
  Object.assign(sheet, unhurt());
  sheet.pending = sheet.hitDice === null ? null : 'roll';
}

/** Life follows the hit points, unless life is what was written. Nobody is saved by it, and nobody pays for it. */
export const correction: Moment<Sheet, Settings, CorrectedField> = {
  rule(sheet, _, { field }) {
    sheet.pending = null;
    // A new maximum neither fells anyone nor raises them.
    const lifeStands = field === 'life' || field === 'hp';
    const up = lifeStands ? sheet.life === 'up' : hpLeft(sheet) > 0;
    if (sheet.stamina === 0) die(sheet);
    else if (up) standUp(sheet, Math.max(1, hpLeft(sheet)));
    else if (sheet.life === 'up') fall(sheet);
    else if (sheet.life === 'dead') die(sheet);
    else Object.assign(sheet, { damage: sheet.hp, clock: sheet.clock ?? sheet.level });
  },
};
