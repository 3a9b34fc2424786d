import type { Play } from 'scarbook/contract';
import type { Settings } from './settings.ts';
import { inShock, type Sheet } from './sheet.ts';

/** Shock costs the next turn that the character starts. A new Shock during that turn costs the one after. */
export function startTurn(sheet: Sheet, { self, say }: Play<Settings>): void {
  sheet.shockedTurn = sheet.shock;
  sheet.shock = false;
  if (sheet.shockedTurn && !self.dead) say?.('losesTurn');
}

export function endTurn(sheet: Sheet, { self, say }: Play<Settings>): void {
  if (sheet.shockedTurn && !sheet.shock && !self.dead) say?.('shockEnds');
  sheet.shockedTurn = false;
}

export function endShock(sheet: Sheet, { self, say }: Play<Settings>): void {
  if (inShock(sheet) && !self.dead) say?.('shockEnds');
  sheet.shock = false;
  sheet.shockedTurn = false;
}
