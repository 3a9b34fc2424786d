import { type Context, defineRulebook, type Rulebook, type Say, signed } from 'scarbook/contract';
import { columns } from './columns.ts';
import { defence, heal, mends, noteSave, passDay, revive, treat } from './healing.ts';
import { hit } from './hit.ts';
import { CREDIT, LABELS } from './labels.ts';
import { MESSAGES, OPEN_MESSAGES } from './messages.ts';
import { questions } from './questions.ts';
import { details, status } from './readings.ts';
import { makeUnhurt, reconcile, woundSheet } from './refit.ts';
import { screens } from './screens.ts';
import { type Settings, settings } from './settings.ts';
import { inShock, isDead, type Sheet, setup, sheet, TRAITS, woundedTraits } from './sheet.ts';
import { endShock, endTurn, startTurn } from './shock.ts';
import { isStandIn, modifierOf, setupOfTrait } from './trait.ts';
import { tuning } from './tuning.ts';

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
  ...tuning,
  is: {
    dead: isDead,
    lost: ({ life }) => life === 'lost',
    dying: ({ life }) => life === 'dying',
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
  examples: [
    'add Mara --phy 10 --men 8 --spi 10 --ast 10',
    'hit Mara,Ivo spi 12 --dice 7,3',
    'hit Mara phy --critical --ask',
    'add Bandit --npc --phy 8,defence=2 --men 6 --spi 6 --ast sheet=@sheet.yaml',
    'correct Mara wounds.PHY.marked 12 "miscounted the bite"',
    'settings wounds.rounding up',
    'settings wounds.rounding --reset',
    'check-rulebook wounds --seed 7 --campaigns 1000',
  ],
  columns,
  questions,
  messages: { ...LABELS, ...MESSAGES },
  openMessages: OPEN_MESSAGES,
});
