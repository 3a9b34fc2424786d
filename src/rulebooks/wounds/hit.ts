import { type Action, amount, type Play, Refusal, z } from 'scarbook/contract';
import { boxesOf } from './layout.ts';
import { mark, markUpTo, tellMarks, updateLife } from './marks.ts';
import { ROUND, type Settings } from './settings.ts';
import { isDead, type Sheet, type TraitName, traitName } from './sheet.ts';
import { MULTIPLIER } from './stand-ins.ts';
import { columnOf, isStandIn, MILLIONTHS } from './trait.ts';

const SPILLS_TO: Readonly<Record<TraitName, TraitName | null>> = {
  PHY: 'MEN',
  MEN: null,
  SPI: 'AST',
  AST: null,
};
export const HP_OR_CRITICAL = {
  en: 'A hit needs HP, unless it is critical: a critical hit has no HP.',
  it: 'Un colpo richiede gli HP, a meno che sia critico: un colpo critico non ne ha.',
};

const fields = {
  trait: traitName,
  hp: amount().optional().meta({ positional: true }),
  critical: z.boolean().optional(),
};

/** The numbers are those of the steps in docs/rulebooks/wounds.md. */
export const hit: Action<Sheet, Settings, typeof fields> = {
  fields,
  common: true,
  example: 'Mara phy 2d6+1',
  prepare(given) {
    if ((given.hp === undefined) !== (given.critical === true)) throw new Refusal(HP_OR_CRITICAL);
    return given;
  },
  rule(sheet, play, { trait: name, hp = 0, critical }) {
    const { settings, say } = play;
    const trait = sheet[name];

    // 1. A critical hit goes straight to the dice.
    if (critical) {
      say?.('critical');
      markUpTo(trait, name, trait.sheet.critical, play);
      tellMarks(trait, name, play);
      rollShockAndSurvival(sheet, name, play);
      finish(sheet, name, play);
      return;
    }

    // 2. Hit points become wound points, in whole numbers so that 100 × 0.29 is 29.
    const exact = (hp * Math.round(trait.multiplier * MILLIONTHS)) / MILLIONTHS;
    let wp = ROUND[settings.rounding](exact);
    say?.(wp === exact ? 'converts' : 'convertsRounded', {
      hp,
      multiplier: trait.multiplier,
      exact,
      wp,
      standIn: isStandIn(trait) && trait.multiplier === MULTIPLIER,
    });

    // 3. Defence absorbs them.
    const absorbed = Math.min(wp, trait.defence);
    wp -= absorbed;
    if (settings.defence === 'spent') trait.defence -= absorbed;
    if (absorbed > 0) say?.('absorbs', { absorbed, left: trait.defence, wp });
    if (wp === 0) {
      say?.('noWound', { trait: name });
      return;
    }

    wound(sheet, name, wp, play);

    // Half of them spill along the axis, past any second multiplier or defence.
    const partner = SPILLS_TO[name];
    const spill = ROUND[settings.rounding](wp / 2);
    if (partner && spill > 0) {
      say?.('spills', { wp: spill, trait: partner });
      wound(sheet, partner, spill, play);
    }
  },
};

/** Steps 4 to 9. */
function wound(sheet: Sheet, name: TraitName, wp: number, play: Play<Settings>): void {
  const trait = sheet[name];
  const wasInReserve = trait.death === 0;
  if (mark(trait, name, wp, play)) rollShockAndSurvival(sheet, name, play);
  else if (wasInReserve && !isDead(sheet) && !play.self.dead && columnOf(trait)?.survival)
    play.say?.('skipsSurvival');
  finish(sheet, name, play);
}

/** Steps 5 and 6. No die is rolled against 0, or for the dead. */
function rollShockAndSurvival(sheet: Sheet, name: TraitName, play: Play<Settings>): void {
  const { dice, settings, self, say } = play;
  const trait = sheet[name];
  const column = columnOf(trait);
  if (!column || self.dead || isDead(sheet)) return;
  const { shock, survival } = column;

  if (shock > 0) {
    const shocked = dice.check(10, shock, 'roll.shock');
    sheet.shock ||= shocked;
    say?.('shock', { against: shock, shocked, standIn: isStandIn(trait) });
  }
  if (survival > 0) {
    const fails = dice.check(10, survival, 'roll.survival');
    say?.('survival', { against: survival, fails, standIn: isStandIn(trait) });
    if (!fails) return;
    markUpTo(trait, name, boxesOf(trait.sheet), play);
    trait.death = Math.max(1, trait.death);
    sheet.slain = settings.failedSurvival === 'dead';
    tellMarks(trait, name, play);
    if (sheet.slain) say?.('killsOutright');
  }
}

/** Steps 7 to 9. */
function finish(sheet: Sheet, name: TraitName, play: Play<Settings>): void {
  updateLife(sheet, name, play);
  if (sheet[name].treated) play.say?.('untreated', { trait: name });
  sheet[name].treated = false;
}
