import { defineRulebook, type Rulebook } from 'scarbook/contract';
import { luck, questionMark, recoverBody, retire, saved, traumaCheck } from './adventuring.ts';
import { columns, importers } from './import/index.ts';
import { IMPORT_MESSAGES } from './import/messages.ts';
import { forecasts } from './lab/forecasts.ts';
import { LAB_MESSAGES } from './lab/messages.ts';
import { odds } from './lab/odds.ts';
import { table } from './lab/table.ts';
import { CREDIT, LABELS } from './labels.ts';
import { MESSAGES, OPEN_MESSAGES } from './messages.ts';
import { questions } from './questions.ts';
import { details, status } from './readings.ts';
import { betweenSessions, correction, rescue, returnToPlay } from './retired.ts';
import { screens } from './screens.ts';
import { hasRetired, newSheet, settings, setup, sheet } from './sheet.ts';
import { tuning } from './tuning.ts';

export const retirement: Rulebook = defineRulebook({
  name: 'retirement',
  credit: CREDIT.en,
  sheet,
  setup,
  setupOf: ({ luck, luckModifier, trauma }) => ({
    luck,
    ...(luckModifier !== null && { luckModifier }),
    ...(trauma > 0 && { trauma }),
  }),
  settings,
  ...tuning,
  is: { dead: (sheet) => sheet.status === 'dead' || sheet.fallen, away: hasRetired },

  status,
  details,
  effects(sheet, { settings, self }, say) {
    if (self.dead) return;
    if (sheet.questionMark) say('effect.questionMark', { die: settings.checkDie, trauma: sheet.trauma });
    if (sheet.status === 'retiring') say('effect.retiring');
    if (sheet.desperate) say('effect.desperate');
    if (sheet.status === 'retired' && sheet.trauma === 0) say('effect.mayReturn');
  },

  actions: {
    saved,
    'recover-body': recoverBody,
    luck,
    'question-mark': questionMark,
    'trauma-check': traumaCheck,
    retire,
    return: returnToPlay,
    rescue,
  },
  moments: {
    sessionEnd: betweenSessions,
    correction,
    revival: {
      rule(sheet) {
        sheet.fallen = false;
        if (sheet.status === 'dead') sheet.status = 'retired';
      },
    },
    duplication: { rule: (sheet) => void Object.assign(sheet, newSheet(sheet.luck, sheet.luckModifier, 0)) },
  },
  screens,
  examples: [
    'add Brenna --luck 12',
    'odds retirement --luck 10 --trauma 3 --die d8',
    'table retirement --tie passes --population career',
    'import funnel.txt',
    'new-rulebook early-retirement --from retirement',
  ],
  columns,
  importers,
  questions,
  reports: { odds, table },
  forecasts,
  messages: { ...LABELS, ...MESSAGES, ...IMPORT_MESSAGES, ...LAB_MESSAGES },
  openMessages: OPEN_MESSAGES,
});
