import { amount, fault, hasDice, least, name, rollable, text, whole, z } from 'scarbook/contract';
import { MOST_POINTS } from './sheet.ts';
import {
  DEGREES,
  HARDSHIPS,
  TERROR_SOURCES,
  TRAUMA_SOURCES,
  UNSAFE_AFTER,
  UNSAFE_EVENTS,
} from './stand-ins.ts';

const MOST_ENTRIES = 200;
export const BOTH_LISTS = {
  en: 'The face {face} cannot both stun and cause flight.',
  it: 'La faccia {face} non può sia stordire sia far fuggire.',
};

export const TERROR_RANGE = {
  en: 'Terror must be dice, or a number from {min} to {max}.',
  it: 'Il terrore dev’essere un tiro di dadi, o un numero da {min} a {max}.',
};

/** A number, which stays one, or dice that are rolled as the source enters an encounter. */
export function terrorValue(min: number): z.ZodType<number | string, number | string> {
  return rollable()
    .transform((notation, context) => {
      if (hasDice(notation)) return notation;
      const value = least(notation);
      if (value < min || value > MOST_POINTS) fault(context, TERROR_RANGE, { min, max: MOST_POINTS });
      return value;
    })
    .meta({ numeric: true });
}

const annotations = { note: text().optional(), standIn: z.boolean().optional() };
const faces = z.array(whole(1, 6)).max(6).default([]);
const modifier = whole(-100, 100).default(0);

const degree = z
  .object({ int: modifier, dex: modifier, stunned: faces, flees: faces, ...annotations })
  .superRefine(({ stunned, flees }, context) => {
    const face = stunned.find((each) => flees.includes(each));
    if (face !== undefined) fault(context, BOTH_LISTS, { face }, ['flees']);
  });
export type Degree = z.output<typeof degree>;

const entry = z.object({ name: name(), ...annotations }).meta({ short: 'name' });
const traumaSource = z.object({ name: name(), points: amount(), ...annotations });
const terrorSource = z.object({ name: name(), value: terrorValue(1), ...annotations });
const ours = { standIn: true };
const ourList = { ...ours, distinct: true };

export const settings = z.object({
  rounding: z.enum(['down', 'nearest', 'up']).default('down'),
  degrees: z.array(degree).length(DEGREES.length).default(DEGREES).meta(ours),
  traumaSources: z
    .array(traumaSource)
    .max(MOST_ENTRIES)
    .default(traumaSource.array().parse(TRAUMA_SOURCES))
    .meta(ourList),
  terrorSources: z.array(terrorSource).max(MOST_ENTRIES).default(TERROR_SOURCES).meta(ourList),
  unsafeEvents: z.array(entry).max(MOST_ENTRIES).default(UNSAFE_EVENTS).meta(ourList),
  hardships: z.array(entry).max(MOST_ENTRIES).default(HARDSHIPS).meta(ourList),
  unsafeAfterBattle: z.boolean().default(UNSAFE_AFTER.battle).meta(ours),
  unsafeAfterTrauma: z.boolean().default(UNSAFE_AFTER.newTrauma).meta(ours),
});
export type Settings = z.output<typeof settings>;
