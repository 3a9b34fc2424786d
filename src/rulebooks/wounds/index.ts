import {
  type Context,
  defineRulebook,
  type KeyPart,
  type Rulebook,
  type Say,
  signed,
} from 'scarbook/contract';
import { defence, heal, mends, noteSave, passDay, revive, treat } from './healing.ts';
import { hit } from './hit.ts';
import { CREDIT, LABELS } from './labels.ts';
import { MESSAGES, OPEN_MESSAGES } from './messages.ts';
import { details, status } from './readings.ts';
import { makeUnhurt, reconcile, woundSheet } from './refit.ts';
import { screens } from './screens.ts';
import { type Settings, settings } from './settings.ts';
import { copy, inShock, isDead, type Sheet, setup, sheet, TRAITS, woundedTraits } from './sheet.ts';
import { endShock, endTurn, startTurn } from './shock.ts';
import { isStandIn, modifierOf, setupOfTrait } from './trait.ts';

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

function effects(sheet: Sheet, { settings, self }: Context<Settings>, say: Say): void {
  if (sheet.life === 'lost') say('effect.lost');
  if (self.dead) return;
  if (sheet.life === 'dying') say('effect.dying');
  if (inShock(sheet)) say('effect.shock', { now: sheet.shockedTurn });
  const wounded = woundedTraits(sheet);
  for (const name of wounded) {
    const modifier = modifierOf(sheet[name]);
    if (modifier < 0)
      say('effect.modifier', { trait: name, modifier: signed(modifier), standIn: isStandIn(sheet[name]) });
  }
  const neglected = wounded.filter((name) => !mends(sheet[name], settings));
  if (neglected.length > 0 && settings.worsening > 0) {
    say('effect.worsening', {
      traits: neglected.join(', '),
      wp: settings.worsening,
      standIn: !!settings.standIns.worsening,
    });
  }
}

export const wounds: Rulebook = defineRulebook({
  name: 'wounds',
  credit: CREDIT.en,
  sheet,
  setup,
  setupOf: (sheet) => Object.fromEntries(TRAITS.map((name) => [name, setupOfTrait(sheet[name])])),
  settings,
  key,
  beyondKey: [],
  copy,
  is: {
    dead: isDead,
    lost: ({ life }) => life === 'lost',
    unconscious: ({ life }) => life !== 'alive',
    unable: inShock,
  },

  status,
  details,
  effects,

  actions: { hit, treat, heal, defence, 'wound-sheet': woundSheet },
  moments: {
    encounterStart: { rule: endShock },
    turnStart: { rule: startTurn },
    turnEnd: { rule: endTurn },
    truce: { rule: endShock },
    encounterEnd: { rule: endShock },
    dayEnd: { rule: passDay },
    saving: { rule: noteSave },
    revival: { rule: revive },
    correction: { rule: reconcile },
    duplication: { rule: makeUnhurt },
  },
  screens,
  messages: { ...LABELS, ...MESSAGES },
  openMessages: OPEN_MESSAGES,
});
