import { type Action, rollable } from 'scarbook/contract';
import { MOST_HP, MOST_LEVEL, type Settings, type Sheet } from './sheet.ts';

const fields = { points: rollable() };

/** Each character rolls their own hit points, at least 1, which raise the maximum and what is left alike. */
export const levelUp: Action<Sheet, Settings, typeof fields> = {
  fields,
  example: 'Brenna 1d8+1',
  refuse({ life, level }, { self }) {
    if (self.dead) return 'isDead';
    return life === 'bleeding' ? 'healInstead' : level === MOST_LEVEL && ['highestLevel', { level }];
  },
  rule(sheet, { dice, say }, { points }) {
    const from = sheet.hp;
    sheet.level += 1;
    sheet.hp = Math.min(MOST_HP, from + Math.max(1, dice.amount(points, 'roll.points')));
    say?.('levelUp', { level: sheet.level });
    say?.('maximum', { from, to: sheet.hp });
  },
};
