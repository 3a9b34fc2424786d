import {
  type Action,
  fold,
  type Given,
  type Keeping,
  type Moment,
  name,
  type Play,
  Refusal,
  signed,
  z,
} from 'scarbook/contract';
import { afterChange, rowOf, takeEffect } from './degree.ts';
import { land, listed } from './pools.ts';
import { type Settings, terrorValue } from './settings.ts';
import { LAST_DEGREE, MOST_POINTS, modifierAmount, type Sheet, totalDegree } from './sheet.ts';

export interface TerrorSource {
  readonly side: string;
  readonly source: string;
  readonly value: number;
  readonly known: boolean;
  readonly standIn: boolean;
}
/** What this rulebook keeps on the encounter. */
export type Terrors = readonly TerrorSource[];
type InEncounter = Play<Settings, Terrors>;

const MOST_SOURCES = 100;
export const TWICE = {
  en: 'One side has the terror source “{source}” twice.',
  it: 'Una fazione ha due volte la fonte di terrore “{source}”.',
};

const terrorFields = {
  side: name(),
  source: name().meta({ from: 'terrorSources' }),
  value: terrorValue(0).optional().meta({ positional: true }),
  known: z.boolean().default(true),
};

function withSource(
  sources: Terrors,
  given: Given<typeof terrorFields>,
  { settings, side, say, dice }: Keeping<Settings>,
): Terrors {
  const { name: source, value: written } =
    given.value === undefined
      ? listed(given.source, settings.terrorSources)
      : { name: given.source, value: given.value };
  const standIn = settings.terrorSources.some(
    (each) => each.standIn && each.name === source && each.value === written,
  );
  const whose = side(given.side);
  const namesakes = sources.filter((each) => each.side === whose && fold(each.source) === fold(source));
  const [known, hidden] = [true, false].map((is) => namesakes.find((each) => each.known === is));
  // The list's dice have fallen already for a source that is only being made known.
  const fallen = given.known && given.value === undefined ? hidden?.value : undefined;
  const value =
    typeof written === 'number'
      ? written
      : (fallen ?? Math.min(MOST_POINTS, dice.amount(written, 'roll.terror')));
  const next = { side: whose, source, value, known: given.known, standIn };
  const without = (...gone: (TerrorSource | undefined)[]): Terrors =>
    sources.filter((each) => !gone.includes(each));

  const said = { side: { word: next.side }, source: { word: source }, value };
  if (value === 0) {
    const old = next.known ? (known ?? hidden) : (hidden ?? known);
    say(!old ? 'noTerror' : old.known ? 'terrorGone' : 'unknownTerrorGone', said);
    return without(old);
  }
  say(next.known ? 'terrorKnown' : 'terrorUnknown', { ...said, standIn });
  // A hidden source may have a known one's name. Both count, and once it is made known the higher stands for both.
  if (!next.known) return [...without(hidden), next];
  if (known && hidden?.value === value)
    return [...without(known, hidden), known.value > value ? known : next];
  return [...without(known ?? hidden), next];
}

/** Terror is the highest value that the other sides are known to have, never the sum. */
function setTerror(sheet: Sheet, { self, kept, say }: InEncounter): void {
  const from = sheet.terror;
  const feared = kept.filter(({ side, known }) => known && self.side !== null && side !== self.side);
  const highest = Math.max(0, ...feared.map(({ value }) => value));
  // A modifier makes no terror where there is nothing to fear.
  const modifier = highest > 0 ? (sheet.terrorModifier ?? 0) : 0;
  sheet.terror = Math.max(0, Math.min(MOST_POINTS, highest + modifier));
  if (sheet.terror === from) return;
  const change = { from, to: sheet.terror };
  if (modifier === 0) say?.('terror', change);
  else say?.('modifiedTerror', { ...change, highest, modifier: signed(modifier) });
}

export function feelTerror(sheet: Sheet, play: InEncounter): void {
  const before = sheet.terror;
  setTerror(sheet, play);
  // Relief is the one change that does not wait for the turn's end.
  if (sheet.terror < before && totalDegree(sheet) < sheet.degree) takeEffect(sheet, play);
  else if (sheet.terror !== before || !play.self.inBattle) afterChange(sheet, play);
}

export const terror: Action<Sheet, Settings, typeof terrorFields, Terrors> = {
  who: 'everyone',
  needs: 'encounter',
  fields: terrorFields,
  example: 'foes wight 7',
  keep: withSource,
  rule: feelTerror,
};

const modifierFields = { amount: modifierAmount };
export const terrorModifier: Action<Sheet, Settings, typeof modifierFields, Terrors> = {
  fields: modifierFields,
  givesWay: true,
  example: 'Ivo -2',
  rule(sheet, play, { amount }) {
    play.say?.('terrorModifier', { from: signed(sheet.terrorModifier ?? 0), to: signed(amount) });
    if (amount === 0) delete sheet.terrorModifier;
    else sheet.terrorModifier = amount;
    if (play.self.side !== null) feelTerror(sheet, play);
  },
};

const startFields = { terror: z.array(z.object(terrorFields)).max(MOST_SOURCES).optional() };
export const encounterStart: Moment<Sheet, Settings, typeof startFields, Terrors> = {
  fields: startFields,
  prepare(given) {
    const keys =
      given.terror?.map(({ side, source, known }) => [fold(side), fold(source), known].join('\n')) ?? [];
    const again = keys.findIndex((key, index) => keys.indexOf(key) < index);
    if (again >= 0)
      throw new Refusal(TWICE, { source: given.terror?.[again]?.source ?? '' }, ['terror', again]);
    return given;
  },
  // The known ones first, or one of them would count as making a hidden namesake known.
  keep: (none, { terror = [] }, keeping) =>
    terror
      .toSorted((a, b) => Number(b.known) - Number(a.known))
      .reduce((sources, each) => withSource(sources, each, keeping), none),
  rule(sheet, play) {
    sheet.fought ||= play.self.inBattle;
    setTerror(sheet, play);
    takeEffect(sheet, play);
  },
};

export function encounterChange(sheet: Sheet, play: InEncounter): void {
  sheet.fought ||= play.self.inBattle;
  feelTerror(sheet, play);
}

/** The fight is over, whether or not the encounter goes on as a parley. */
export function battleEnd(sheet: Sheet, play: InEncounter): void {
  setTerror(sheet, play);
  if (sheet.nerve !== 'steady') play.say?.('steadies');
  sheet.nerve = 'steady';
  if (sheet.held > 0) {
    play.say?.('heldLands');
    land(sheet, sheet.held, play);
    sheet.held = 0;
  }
  takeEffect(sheet, play);
}

export function rollNerve(sheet: Sheet, { dice, settings, self, say }: InEncounter): void {
  if (sheet.nerve === 'stunned') {
    sheet.nerve = 'steady';
    say?.('stunEnds');
  }
  if (self.dead || self.unconscious || sheet.degree === LAST_DEGREE) return;
  if (sheet.nerve !== 'steady') {
    say?.('still', { nerve: sheet.nerve });
    return;
  }
  const row = rowOf(sheet, settings);
  if (!row || row.stunned.length + row.flees.length === 0) return;

  const face = dice.roll(6, 'roll.nerve');
  if (row.stunned.includes(face)) sheet.nerve = 'stunned';
  if (row.flees.includes(face)) sheet.nerve = 'fleeing';
  say?.('nerve', { degree: sheet.degree, nerve: sheet.nerve, standIn: row.standIn ?? false });
}

export const flee: Action<Sheet, Settings> = {
  needs: 'battle',
  example: 'Ivo',
  refuse(sheet, { self }) {
    if (!self.inBattle) return 'notInBattle';
    return self.unable ? 'cannotAct' : sheet.nerve === 'fleeing' && 'alreadyFleeing';
  },
  rule(sheet, { say }) {
    sheet.nerve = 'fleeing';
    say?.('flees');
  },
};

export const cornered: Action<Sheet, Settings> = {
  needs: 'battle',
  example: 'Ivo',
  refuse: (sheet, { self }) =>
    self.inBattle ? (self.dead || sheet.nerve !== 'fleeing') && 'notFleeing' : 'notInBattle',
  rule(sheet, { say }) {
    sheet.nerve = 'cornered';
    say?.('cornered');
  },
};
