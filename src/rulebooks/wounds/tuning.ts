import type { KeyPart } from 'scarbook/contract';
import type { Sheet } from './sheet.ts';
import type { Trait } from './trait.ts';

function key({ slain, saved, shock, shockedTurn, PHY, MEN, SPI, AST }: Sheet): KeyPart[] {
  // biome-ignore format: a row for each trait. Death boxes are marked only on a full reserve, so one count tells both.
  return [
    slain, saved, shock, shockedTurn,
    PHY.sheet, PHY.multiplier, PHY.fullDefence, PHY.defence, PHY.marked + PHY.death, PHY.treated,
    MEN.sheet, MEN.multiplier, MEN.fullDefence, MEN.defence, MEN.marked + MEN.death, MEN.treated,
    SPI.sheet, SPI.multiplier, SPI.fullDefence, SPI.defence, SPI.marked + SPI.death, SPI.treated,
    AST.sheet, AST.multiplier, AST.fullDefence, AST.defence, AST.marked + AST.death, AST.treated,
  ];
}

/** Field by field, which is several times faster than a spread. The rules replace `sheet` and never change it. */
function copyTrait(trait: Trait): Trait {
  return {
    score: trait.score,
    sheet: trait.sheet,
    multiplier: trait.multiplier,
    fullDefence: trait.fullDefence,
    defence: trait.defence,
    marked: trait.marked,
    death: trait.death,
    treated: trait.treated,
  };
}

function copy(sheet: Sheet): Sheet {
  return {
    life: sheet.life,
    slain: sheet.slain,
    saved: sheet.saved,
    shock: sheet.shock,
    shockedTurn: sheet.shockedTurn,
    PHY: copyTrait(sheet.PHY),
    MEN: copyTrait(sheet.MEN),
    SPI: copyTrait(sheet.SPI),
    AST: copyTrait(sheet.AST),
  };
}

/** Only the odds' speed depends on these. `check-rulebook` tests them against the rules. */
export const tuning = { key, beyondKey: [], copy };
