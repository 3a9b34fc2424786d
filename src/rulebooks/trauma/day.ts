import { type Input, type Moment, type Play, whole, z } from 'scarbook/contract';
import { takeEffect } from './degree.ts';
import type { Settings } from './settings.ts';
import { factorOf, LASTING_FROM, MOST_POINTS, maximumOf, type Sheet } from './sheet.ts';

const RESTS_NEEDED = 5;
const LUXURY_BONUS = 2;
const LUXURY_UNDER_DEGREE = 3;
const ROUND = { down: Math.floor, nearest: Math.round, up: Math.ceil };

const fields = {
  rests: whole(0, 6).optional(),
  unsafe: z.boolean().optional(),
  halvings: whole(0, 200).optional(),
  luxury: z.boolean().optional(),
  extra: whole(0, MOST_POINTS).optional(),
};
type Day = Input<typeof fields>;

function recover(sheet: Sheet, { settings, say }: Play<Settings>, day: Day): void {
  const { rests = 0, unsafe, halvings = 0, luxury, extra = 0 } = day;
  if (sheet.points === 0) return;
  if (rests < RESTS_NEEDED) say?.('fewRests', { rests, needed: RESTS_NEEDED });
  else if (unsafe) say?.('unsafe');
  else if (unsafe === undefined && sheet.fought && settings.unsafeAfterBattle) {
    say?.('unsafeBattle', { standIn: !!settings.standIns.unsafeAfterBattle });
  } else if (unsafe === undefined && sheet.today > 0 && settings.unsafeAfterTrauma) {
    say?.('unsafeTrauma', { standIn: !!settings.standIns.unsafeAfterTrauma });
  } else {
    const rested = ROUND[settings.rounding](Math.max(0, sheet.will) / 2 ** halvings);
    const pampered = luxury && sheet.degree < LUXURY_UNDER_DEGREE ? LUXURY_BONUS : 0;
    const from = sheet.points;
    sheet.points = Math.max(0, from - rested - pampered - extra);
    say?.('rests', {
      will: sheet.will,
      divisor: 2 ** halvings,
      rested,
      pampered,
      extra,
      from,
      to: sheet.points,
    });
    if (luxury && !pampered) say?.('noLuxury', { degree: sheet.degree });
  }
}

function gainLasting(sheet: Sheet, { dice, say }: Play<Settings>): void {
  if (sheet.today < LASTING_FROM) return;
  const from = sheet.lasting;
  sheet.lasting = Math.max(from, Math.min(maximumOf(sheet), from + dice.roll(2, 'roll.lasting')));
  say?.('lastingRises', { today: sheet.today, from, to: sheet.lasting });
}

function startNextDay(sheet: Sheet, { say }: Play<Settings>): void {
  sheet.today = 0;
  sheet.fought = false;
  if (sheet.modifiers.every(({ days }) => days === null)) return;

  const from = factorOf(sheet);
  const ended = sheet.modifiers.filter(({ days }) => days === 1);
  sheet.modifiers = sheet.modifiers
    .filter(({ days }) => days !== 1)
    .map((each) => (each.days === null ? each : { ...each, days: each.days - 1 }));
  for (const { name } of ended) say?.('modifierEnds', { modifier: name });
  if (ended.length > 0) say?.('factor', { from, to: factorOf(sheet), most: maximumOf(sheet) });
}

export const dayEnd: Moment<Sheet, Settings, typeof fields> = {
  fields,
  kinds: {
    adventuring: { rests: 2, halvings: 0 },
    travel: { rests: RESTS_NEEDED, halvings: 1 },
    rest: { rests: RESTS_NEEDED, halvings: 0 },
  },
  rule(sheet, play, day) {
    if (!play.self.dead) {
      recover(sheet, play, day);
      gainLasting(sheet, play);
    }
    startNextDay(sheet, play);
    takeEffect(sheet, play);
  },
};
