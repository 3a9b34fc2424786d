import { type Action, amount, type Context, type Play } from 'scarbook/contract';
import { die, fall, hpLeft, type Settings, type Sheet } from './sheet.ts';

/** A bleeder whom something else has killed bleeds no longer. */
export function isBleeding({ life }: Sheet, { self }: Context<Settings>): boolean {
  return life === 'bleeding' && !self.dead;
}

const fields = { points: amount() };

export const damage: Action<Sheet, Settings, typeof fields> = {
  fields,
  common: true,
  example: 'Brenna 1d8+1',
  offer: ({ life }) => life === 'up',
  rule(sheet, { self, say }, { points }) {
    if (self.dead || sheet.life !== 'up') {
      say?.('alreadyDown', { points });
      return;
    }
    const from = hpLeft(sheet);
    sheet.damage += Math.min(points, from);
    say?.('damaged', { points });
    say?.('hp', { from, to: hpLeft(sheet) });
    if (hpLeft(sheet) > 0) return;

    fall(sheet);
    if (sheet.clock === null) say?.('slain', { death: true });
    else say?.('falls', { clock: sheet.clock });
  },
};

/** A new round: a bleeder whose clock is 0 dies. Otherwise it falls by 1. */
export function runClock(sheet: Sheet, play: Play<Settings>): void {
  if (!isBleeding(sheet, play)) return;
  if (sheet.clock) {
    sheet.clock -= 1;
    play.say?.('bleeds', { clock: sheet.clock });
  } else {
    bleedOut(sheet, play);
  }
}

export function bleedOut(sheet: Sheet, { say }: Play<Settings>): void {
  die(sheet);
  say?.('bleedsOut', { death: true });
}

export const bleed: Action<Sheet, Settings> = {
  who: 'optional',
  example: 'Brenna',
  refuse(sheet, context) {
    if (context.self.dead) return 'isDead';
    return sheet.life === 'bleeding' ? context.self.inBattle && 'roundsRunClock' : 'notBleeding';
  },
  rule: runClock,
};
