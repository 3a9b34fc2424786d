import { type Action, amount } from 'scarbook/contract';
import { MOST_HP, MOST_LEVEL, type Settings, type Sheet } from './sheet.ts';

const fields = { points: amount() };

/** The new hit points, at least 1, raise the maximum and what is left alike. */
export const levelUp: Action<Sheet, Settings, typeof fields> = {
  fields,
  example: 'Brenna 1d8+1',
  refuse({ life, level }, { self }) {
    if (self.dead) return 'isDead';
    return life === 'bleeding' ? 'healInstead' : level === MOST_LEVEL && ['highestLevel', { level }];
  },
  rule(sheet, { say }, { points }) {
    const from = sheet.hp;
    sheet.level += 1;
    sheet.hp = Math.min(MOST_HP, from + Math.max(1, points));
    say?.('levelUp', { level: sheet.level });
    say?.('maximum', { from, to: sheet.hp });
  },
};
