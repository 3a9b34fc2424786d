import { defineRulebook, type Rulebook } from 'scarbook/contract';
import { correction, makeUnhurt, rollHitDice } from './bookkeeping.ts';
import { bleed, damage, runClock } from './damage.ts';
import { day, heal, passTime, recovery, revive, saving } from './healing.ts';
import { columns } from './import/columns.ts';
import { fromStats } from './import/stats.ts';
import { CREDIT, LABELS } from './labels.ts';
import { levelUp } from './level-up.ts';
import { MESSAGES, OPEN_MESSAGES } from './messages.ts';
import { questions } from './questions.ts';
import { details, effects, initiative, status } from './readings.ts';
import { screens } from './screens.ts';
import { settings, setup, setupOf, sheet } from './sheet.ts';
import { tuning } from './tuning.ts';

export const dcc: Rulebook = defineRulebook({
  name: 'dcc',
  credit: CREDIT.en,
  givesWay: true,
  sheet,
  setup,
  setupOf,
  settings,
  ...tuning,
  is: {
    dead: ({ life }) => life === 'dead',
    dying: ({ life }) => life === 'bleeding',
    unconscious: ({ life }) => life === 'bleeding',
  },
  initiative,

  status,
  details,
  effects,

  actions: { damage, heal, bleed, 'level-up': levelUp },
  moments: {
    roundStart: { rule: runClock },
    hoursPass: { rule: passTime },
    dayEnd: day,
    saving,
    recovery,
    revival: { rule: revive },
    creation: { rule: rollHitDice },
    duplication: { rule: makeUnhurt },
    correction,
  },
  screens,
  examples: ['add Brenna --dcc-hp 14 --level 2 --stamina 11', 'add Goblin --npc --count 6 --dcc-hp 1d6'],
  columns,
  fromStats,
  questions,
  messages: { ...LABELS, ...MESSAGES },
  openMessages: OPEN_MESSAGES,
});
