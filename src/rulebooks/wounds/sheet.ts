import { z } from 'scarbook/contract';
import { isComplete, trait, traitSetup } from './trait.ts';

export const TRAITS = ['PHY', 'MEN', 'SPI', 'AST'] as const;
export type TraitName = (typeof TRAITS)[number];
export const traitName = z.enum(TRAITS);
export const LIVES = ['alive', 'dying', 'dead', 'lost'] as const;

export const sheet = z.object({
  life: z.enum(LIVES),
  /** Killed by a failed Survival roll, although no death sequence is complete. */
  slain: z.boolean(),
  /** Dying, and already saved by another rulebook's account. */
  saved: z.boolean().default(false).meta({ quiet: true }),
  /** Shock will cost the next turn that they start. */
  shock: z.boolean().meta({ quiet: true }),
  /** Shock is costing the turn that is open now. */
  shockedTurn: z.boolean().meta({ quiet: true }),
  PHY: trait,
  MEN: trait,
  SPI: trait,
  AST: trait,
});
export type Sheet = z.output<typeof sheet>;

export const UNHURT = {
  life: 'alive',
  slain: false,
  saved: false,
  shock: false,
  shockedTurn: false,
} as const;

export const setup = z
  .object({ PHY: traitSetup, MEN: traitSetup, SPI: traitSetup, AST: traitSetup })
  .transform((traits): Sheet => ({ ...UNHURT, ...traits }));

export function lifeOf({ slain, PHY, MEN, SPI, AST }: Sheet): Sheet['life'] {
  if (PHY.death + MEN.death + SPI.death + AST.death === 0) return 'alive';
  if (isComplete(AST)) return 'lost';
  return slain || isComplete(PHY) || isComplete(MEN) || isComplete(SPI) ? 'dead' : 'dying';
}

export function settleLife(sheet: Sheet): void {
  sheet.life = lifeOf(sheet);
  sheet.saved &&= sheet.life === 'dying';
}

export function isDead({ life }: Sheet): boolean {
  return life === 'dead' || life === 'lost';
}

export function inShock({ shock, shockedTurn }: Sheet): boolean {
  return shock || shockedTurn;
}

export function woundedTraits(sheet: Sheet): TraitName[] {
  return TRAITS.filter((name) => sheet[name].marked > 0);
}
