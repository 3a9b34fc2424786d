import {
  type Action,
  type Context,
  die,
  type Play,
  type Said,
  signed,
  text,
  whole,
  z,
} from 'scarbook/contract';
import {
  complications,
  DICE_CHAIN,
  hasRetired,
  luckModifierOf,
  MOST_LUCK,
  MOST_TRAUMA,
  type Settings,
  type Sheet,
} from './sheet.ts';

function unlessAdventuring({ status }: Sheet): Said | false {
  return status !== 'active' && ['notActive', { status }];
}

function unlessActive(sheet: Sheet, { self }: Context<Settings>): Said | false {
  return self.dead ? 'isDead' : unlessAdventuring(sheet);
}

/** No career gets near the limit, but a question that saves someone every round would pile up scars without end. */
function unlessRoom(sheet: Sheet, { settings }: Context<Settings>): Said | false {
  return sheet.trauma + settings.traumaPerSave > MOST_TRAUMA && ['mostTrauma', { most: MOST_TRAUMA }];
}

function survive(sheet: Sheet, { settings, say }: Play<Settings>, scar = ''): void {
  sheet.trauma += settings.traumaPerSave;
  sheet.questionMark = true;
  sheet.scars = [...sheet.scars, scar];
  say?.('saved', { from: sheet.trauma - settings.traumaPerSave, to: sheet.trauma });
  say?.(scar ? 'scar' : 'someScar', { scar: { word: scar } });
}

const savedFields = { scar: text().optional().meta({ positional: true }) };

export const saved: Action<Sheet, Settings, typeof savedFields> = {
  fields: savedFields,
  common: true,
  example: 'Brenna "a burnt jaw"',
  refuse: (sheet, context) => unlessActive(sheet, context) || unlessRoom(sheet, context),
  saves: () => true,
  rule: (sheet, play, { scar }) => survive(sheet, play, scar),
};

const bodyFields = { saved: z.boolean().optional(), scar: text().optional() };
export const recoverBody: Action<Sheet, Settings, typeof bodyFields> = {
  fields: bodyFields,
  example: 'Brenna --saved',
  decidesDeath: true,
  saves: ({ saved }) => saved === true,
  refuse(sheet, context, { saved }) {
    if (sheet.fallen) return 'rolledFor';
    if (context.self.lost || sheet.status === 'dead') return 'isDead';
    return unlessAdventuring(sheet) || (saved && unlessRoom(sheet, context));
  },
  rule(sheet, play, { saved, scar }) {
    sheet.fallen = !play.dice.check(20, sheet.luck, 'roll.body');
    play.say?.(sheet.fallen ? 'bodyDead' : 'bodyAlive', { luck: sheet.luck, death: sheet.fallen });
    if (saved && !sheet.fallen) survive(sheet, play, scar);
  },
};

const luckFields = { change: whole(-MOST_LUCK, MOST_LUCK) };
export const luck: Action<Sheet, Settings, typeof luckFields> = {
  fields: luckFields,
  example: 'Brenna -2',
  refuse: (sheet, _, { change = 0 }) =>
    (sheet.luck + change < 0 || sheet.luck + change > MOST_LUCK) && [
      'luckRange',
      { luck: sheet.luck, change: signed(change), most: MOST_LUCK },
    ],
  rule(sheet, { say }, { change }) {
    sheet.luck += change;
    say?.('luck', { from: sheet.luck - change, to: sheet.luck, modifier: signed(luckModifierOf(sheet)) });
    if (sheet.record) say?.('recordKeepsLuck', { luck: sheet.record.luck });
  },
};

export const questionMark: Action<Sheet, Settings> = {
  example: 'Brenna',
  refuse: (sheet, context) => unlessActive(sheet, context) || (sheet.questionMark && 'hasQuestionMark'),
  rule(sheet, { say }) {
    sheet.questionMark = true;
    say?.('questionMark');
  },
};

export const traumaCheck: Action<Sheet, Settings> = {
  who: 'optional',
  refuse: (sheet, context) => unlessActive(sheet, context) || (!sheet.questionMark && 'noQuestionMark'),
  rule(sheet, { dice, settings, say }) {
    const retires = dice.check(settings.checkDie, sheet.trauma, 'roll.traumaCheck');
    if (retires) sheet.status = 'retiring';
    sheet.questionMark = false;
    say?.(retires ? 'checkFailed' : 'checkPassed', { trauma: sheet.trauma });
  },
};

const retireFields = { die: die(DICE_CHAIN), complications: complications.optional() };
export const retire: Action<Sheet, Settings, typeof retireFields> = {
  fields: retireFields,
  example: 'Brenna d8 --complications "owes the guild 400 gold"',
  refuse: (sheet, { self }) => (self.dead ? 'isDead' : hasRetired(sheet) && 'alreadyRetired'),
  rule(sheet, { say }, { die, complications = [] }) {
    const { luck, trauma } = sheet;
    sheet.record = { luck, luckModifier: luckModifierOf(sheet), trauma, die, complications };
    sheet.status = 'retired';
    sheet.die = die;
    sheet.score = 0;
    sheet.questionMark = false;
    say?.('retires', { luck, modifier: signed(luckModifierOf(sheet)), trauma });
    say?.('complicationDie', { die });
    if (complications.length > 0) say?.('complications', { list: complications.join(' · ') });
  },
};
