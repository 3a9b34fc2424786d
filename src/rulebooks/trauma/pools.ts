import {
  type Action,
  amount,
  choose,
  fold,
  type Given,
  type Input,
  name,
  type Play,
  Refusal,
  signed,
  whole,
  z,
} from 'scarbook/contract';
import { afterChange } from './degree.ts';
import type { Settings } from './settings.ts';
import { factorOf, MOST_POINTS, maximumOf, modifierAmount, modifierDays, type Sheet } from './sheet.ts';

const MOST_MODIFIERS = 50;
export const NO_POINTS = {
  en: 'Give the points, or a source from the list.',
  it: 'Indica i punti, oppure una fonte dall’elenco.',
};
export const UNLISTED = {
  en: 'The list has no source “{typed}”, so it needs a number.{hint, select, near { Did you mean “{options}”?} list { Choose from: {options}.} other {}}',
  // Our entries are stored in English, so Italian does not list them.
  it: 'L’elenco non ha la fonte “{typed}”, quindi serve un numero.{hint, select, near { Intendevi “{options}”?} other {}}',
};

/** The entry of a list of sources that a typed name means. */
export function listed<Entry extends { name: string }>(typed: string, list: readonly Entry[]): Entry {
  const names = list.map((entry) => entry.name);
  return list[names.indexOf(choose(typed, names, UNLISTED))] as Entry;
}

/** Adds trauma up to the maximum. What is discarded has no effect, so it is not new trauma either. */
export function land(sheet: Sheet, points: number, { say }: Play<Settings>): void {
  const kept = Math.max(0, Math.min(points, maximumOf(sheet) - sheet.points));
  sheet.points += kept;
  sheet.today += kept;
  say?.('gains', { points: kept, from: sheet.points - kept, to: sheet.points });
  if (kept < points) say?.('discarded', { points: points - kept, most: maximumOf(sheet) });
}

export const gainFields = {
  points: amount().optional().meta({ positional: true }),
  source: name().optional().meta({ from: 'traumaSources' }),
  now: z.boolean().optional(),
};

/** Fills in the points of a source from the list. */
export function withPoints<Gain extends Given<typeof gainFields>>(
  given: Gain,
  sources: Settings['traumaSources'],
): Gain {
  if (given.points !== undefined) return given;
  if (given.source === undefined) throw new Refusal(NO_POINTS);
  const { name, points } = listed(given.source, sources);
  return { ...given, source: name, points };
}

export function gain(
  sheet: Sheet,
  play: Play<Settings>,
  { points = 0, source, now }: Input<typeof gainFields>,
): void {
  const { settings, self, say } = play;
  if (source !== undefined) {
    say?.('source', {
      source: { word: source },
      standIn: settings.traumaSources.some(
        (each) => each.standIn && each.name === source && each.points === `${points}`,
      ),
    });
  }
  if (self.inBattle && !now) {
    sheet.held += points;
    say?.('held', { points, held: sheet.held });
  } else {
    land(sheet, points, play);
    afterChange(sheet, play);
  }
}

export const gainTrauma: Action<Sheet, Settings, typeof gainFields> = {
  fields: gainFields,
  common: true,
  example: 'Ivo 1d6',
  prepare: (given, { traumaSources }) => withPoints(given, traumaSources),
  rule: gain,
};

const removeFields = { points: whole(0, MOST_POINTS) };
export const removeTrauma: Action<Sheet, Settings, typeof removeFields> = {
  fields: removeFields,
  example: 'Ivo 3',
  offer: (sheet) => sheet.points > 0,
  rule(sheet, play, { points }) {
    const from = sheet.points;
    sheet.points = Math.max(0, from - points);
    play.say?.('loses', { points: from - sheet.points, from, to: sheet.points });
    afterChange(sheet, play);
    play.say?.('abilityReminder');
  },
};

const recoverFields = { points: whole(0, MOST_POINTS).optional().meta({ positional: true }) };
export const recoverLasting: Action<Sheet, Settings, typeof recoverFields> = {
  fields: recoverFields,
  example: 'Ivo 4',
  offer: (sheet) => sheet.lasting > 0,
  rule(sheet, play, { points = sheet.lasting }) {
    const from = sheet.lasting;
    sheet.lasting = Math.max(0, from - points);
    play.say?.('lastingFalls', { from, to: sheet.lasting });
    afterChange(sheet, play);
  },
};

const factorFields = { name: name(), amount: modifierAmount, days: modifierDays.optional() };
export const factor: Action<Sheet, Settings, typeof factorFields> = {
  fields: factorFields,
  example: 'Ivo curse -2 --days 3',
  refuse: ({ modifiers }, _, { name, amount }) =>
    modifiers.length >= MOST_MODIFIERS &&
    !!amount &&
    modifiers.every((each) => fold(each.name) !== fold(name ?? '')) && [
      'tooManyModifiers',
      { most: MOST_MODIFIERS },
    ],
  rule(sheet, play, { name, amount, days = null }) {
    const from = factorOf(sheet);
    const others = sheet.modifiers.filter((each) => fold(each.name) !== fold(name));
    if (amount !== 0) play.say?.('modifier', { modifier: name, amount: signed(amount), days: days ?? 0 });
    else
      play.say?.(others.length < sheet.modifiers.length ? 'modifierEnds' : 'noModifier', { modifier: name });
    sheet.modifiers = amount === 0 ? others : [...others, { name, amount, days }];
    play.say?.('factor', { from, to: factorOf(sheet), most: maximumOf(sheet) });
    afterChange(sheet, play);
  },
};
