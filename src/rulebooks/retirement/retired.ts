import type { Action, Context, CorrectedField, Moment, Play, Said } from 'scarbook/contract';
import { signed } from 'scarbook/contract';
import { DICE_CHAIN, hasRetired, luckModifierOf, type Settings, type Sheet } from './sheet.ts';

const OF_THE_RETIRED = ['desperate', 'trouble', 'die', 'score'] as const;
const NEXT_DOWN = new Map<number, number>(
  DICE_CHAIN.slice(1).map((sides, index) => [sides, DICE_CHAIN[index] ?? 0]),
);

/** Step 1: Luck eases the Trauma, or the complications grow. */
function convalesce(sheet: Sheet, play: Play<Settings>): void {
  const { dice, settings, self, say } = play;
  const { record } = sheet;
  if (!record || self.dead) return;

  if (sheet.trauma === 0) {
    stepDown(sheet, play);
  } else if (dice.check(20, record.luck, 'roll.luck')) {
    sheet.trauma -= 1;
    say?.('lucky', { luck: record.luck, from: sheet.trauma + 1, to: sheet.trauma });
    if (sheet.trauma === 0) stepDown(sheet, play);
    if (sheet.trauma === 0) say?.('askPlayer');
  } else {
    say?.('unlucky', { luck: record.luck });
    if (sheet.die === null) return;
    const face = dice.roll(sheet.die, 'roll.complication');
    const counts = face >= settings.complicationFrom;
    if (counts) sheet.score += face;
    say?.(counts ? 'scoreRises' : 'scoreStays', {
      from: sheet.score - face,
      to: sheet.score,
      least: settings.complicationFrom,
    });
  }
}

function stepDown(sheet: Sheet, { say }: Play<Settings>): void {
  const from = sheet.die;
  if (from === null) return;
  sheet.die = NEXT_DOWN.get(from) ?? null;
  say?.(sheet.die === null ? 'settles' : 'stepsDown', { from, to: sheet.die ?? 0 });
}

/** Step 2: d20 and the Luck modifier against the score. */
function faceComplications(sheet: Sheet, { dice, settings, self, say }: Play<Settings>): void {
  const { record, score } = sheet;
  if (!record || self.dead || sheet.die === null) return;

  const highestFailure = score - record.luckModifier - (settings.tie === 'passes' ? 1 : 0);
  const fails = dice.check(20, Math.max(0, Math.min(20, highestFailure)), 'roll.complications');
  say?.('complicationCheck', { modifier: signed(record.luckModifier), score, tie: settings.tie, fails });

  if (!fails) {
    sheet.score = Math.max(0, score - settings.scoreDecay);
    if (sheet.score < score) say?.('scoreDecays', { from: score, to: sheet.score });
  } else if (sheet.desperate) {
    sheet.status = 'dead';
    say?.('takenOut', { death: true });
  } else {
    sheet.desperate = true;
    // The text does not say which complication it is. The score picks one, so that no extra die is rolled.
    const listed = record.complications;
    sheet.trouble = listed.length > 0 ? (listed[score % listed.length] ?? null) : null;
    say?.('desperate');
    if (sheet.trouble !== null) say?.('trouble', { trouble: sheet.trouble, picked: listed.length > 1 });
  }
}

export const betweenSessions: Moment<Sheet, Settings> = {
  refuse: (sheet, { self }) => sheet.status === 'retiring' && !self.dead && 'stillRetiring',
  rule: [convalesce, faceComplications],
};

function unlessRetired(sheet: Sheet, { self }: Context<Settings>): Said | false {
  return self.dead ? 'isDead' : sheet.status !== 'retired' && 'notRetired';
}

export const returnToPlay: Action<Sheet, Settings> = {
  example: 'Brenna',
  refuse: (sheet, context) =>
    unlessRetired(sheet, context) || (sheet.trauma > 0 && ['stillTrauma', { trauma: sheet.trauma }]),
  rule(sheet, { say }) {
    if (sheet.record) sheet.past = [...sheet.past, sheet.record];
    sheet.status = 'active';
    sheet.record = null;
    sheet.die = null;
    sheet.score = 0;
    sheet.desperate = false;
    sheet.trouble = null;
    say?.('returns');
  },
};

export const rescue: Action<Sheet, Settings> = {
  example: 'Brenna',
  refuse: (sheet, context) => unlessRetired(sheet, context) || (!sheet.desperate && 'notDesperate'),
  rule(sheet, { say }) {
    sheet.desperate = false;
    sheet.trouble = null;
    say?.('rescued');
  },
};

/** What only the retired have, and what they cannot. */
export const correction: Moment<Sheet, Settings, CorrectedField> = {
  refuse(sheet, _, { field }) {
    if (hasRetired(sheet)) return field === 'questionMark' && sheet.questionMark && 'alreadyRetired';
    return OF_THE_RETIRED.some((each) => each === field && sheet[each]) && 'notRetired';
  },
  // A change of Luck leaves the record alone, but a Luck that was wrong is wrong there too.
  rule(sheet, _, { field }) {
    if (sheet.record && (field === 'luck' || field === 'luckModifier'))
      sheet.record = { ...sheet.record, luck: sheet.luck, luckModifier: luckModifierOf(sheet) };
  },
};
