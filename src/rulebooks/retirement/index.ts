import { defineRulebook, type Rulebook } from 'scarbook/contract';
import { luck, questionMark, recoverBody, retire, saved, traumaCheck } from './adventuring.ts';
import { CREDIT, LABELS } from './labels.ts';
import { MESSAGES, OPEN_MESSAGES } from './messages.ts';
import { betweenSessions, correction, rescue, returnToPlay } from './retired.ts';
import { screens } from './screens.ts';
import {
  copy,
  DICE_CHAIN,
  hasRetired,
  isSettled,
  luckModifierOf,
  newSheet,
  STATUSES,
  settings,
  setup,
  sheet,
} from './sheet.ts';
import { key } from './tuning.ts';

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
  key,
  beyondKey: ['score'],
  copy,
  is: { dead: (sheet) => sheet.status === 'dead' || sheet.fallen, away: hasRetired },

  status: {
    status: { read: (sheet) => sheet.status, values: STATUSES, open: true, better: 'lower' },
    luck: { read: (sheet) => sheet.luck, open: true, better: 'higher' },
    luckModifier: { read: luckModifierOf, open: true },
    trauma: { read: (sheet) => sheet.trauma, open: true, better: 'lower' },
    questionMark: { read: (sheet) => sheet.questionMark, open: true, better: 'lower' },
    die: {
      read: ({ die }) => (die === null ? null : `d${die}`),
      values: DICE_CHAIN.map((sides) => `d${sides}`),
    },
    score: { read: (sheet) => sheet.score },
    desperate: { read: (sheet) => sheet.desperate, open: true, better: 'lower' },
    mayReturn: {
      read: (sheet, { self }) => sheet.status === 'retired' && sheet.trauma === 0 && !self.dead,
      open: true,
      better: 'higher',
    },
    settled: { read: isSettled, open: true, better: 'higher' },
  },
  details: {
    scars: { read: (sheet) => sheet.scars, open: true },
    record: { read: (sheet) => sheet.record },
    trouble: { read: (sheet) => sheet.trouble },
    past: { read: (sheet) => sheet.past },
  },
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
  messages: { ...LABELS, ...MESSAGES },
  openMessages: OPEN_MESSAGES,
});
