import * as z from 'zod';
import { ENTRY_VERSION, type Entry } from '../../campaign/ledger.ts';
import { LONGEST_SOURCE, MOST_SOURCES } from '../../engine/rulebook/source.ts';
import { name, whole } from '../../engine/schema/fields.ts';
import { LONGEST_QUESTION, MOST_QUESTIONS, MOST_RUNS } from '../../engine/state/questions.ts';
import {
  type Character,
  ENCOUNTER_KINDS,
  HOURS_IN_A_DAY,
  type Scene,
  TARGETS,
  TIME_UNITS,
} from '../../engine/state/state.ts';
import { LARGEST_COUNT, MOST_TRACKED, sameName } from '../../engine/state/tracked.ts';

/** Well within the whole-number keys that an object lists in order, which the log relies on. */
const id = whole(1, 1_000_000_000);
const count = z.int().min(1);
const data = z.record(z.string(), z.unknown());
const mark = z.literal(true).optional();

const condition = z
  .object({
    name: name(),
    unit: z.enum(TIME_UNITS).optional(),
    left: count.optional(),
    counted: mark,
    secret: mark,
  })
  .refine(({ unit, left }) => (unit === undefined) === (left === undefined));
const counter = z
  .object({
    name: name(),
    value: whole(0, LARGEST_COUNT),
    max: whole(1, LARGEST_COUNT).optional(),
    secret: mark,
  })
  .refine(({ value, max = value }) => value <= max);

function tracked<Item extends { name: string }>(item: z.ZodType<Item>): z.ZodOptional<z.ZodType<Item[]>> {
  const distinct = (items: Item[]): boolean =>
    items.length > MOST_TRACKED ||
    items.every(({ name }, at) => items.findIndex((each) => sameName(each.name, name)) === at);
  return z.array(item).max(MOST_TRACKED).refine(distinct).optional();
}

const picture = {
  conditions: tracked(condition),
  counters: tracked(counter),
  killed: z.boolean(),
  sheets: z.record(z.string(), data),
  stamps: z.record(z.string(), z.object({ version: count, dead: z.boolean() })),
};

// Each shape satisfies its type, so a field that is added to one cannot go unchecked here.
export const CHARACTER = z.object({
  id,
  name: name(),
  npc: z.boolean(),
  shelved: z.boolean(),
  side: z.string().nullable(),
  notes: z.string(),
  attack: z
    .strictObject({
      action: name(),
      fields: data,
      chance: z.number().min(0).max(1),
      target: z.enum(TARGETS),
      weakest: name(),
    })
    .partial()
    .optional(),
  revealed: z.boolean(),
  lastSeen: z.object(picture).nullable(),
  ...picture,
}) satisfies z.ZodType<Character>;

const combatant = z.union([id, z.string()]);

const source = z.strictObject({
  json: z.string().max(LONGEST_SOURCE),
  text: z.string().max(LONGEST_SOURCE).optional(),
});
export const SOURCES = z
  .record(name(), source)
  .refine((all) => Object.keys(all).length <= MOST_SOURCES)
  .optional();

export const SCENE = z.object({
  title: z.string(),
  rulebooks: z.array(z.string()),
  sources: SOURCES,
  questions: z
    .record(
      name(),
      z.strictObject({ text: z.string().max(LONGEST_QUESTION), simulate: whole(1, MOST_RUNS).optional() }),
    )
    .refine((all) => Object.keys(all).length <= MOST_QUESTIONS)
    .optional(),
  day: count,
  hour: whole(1, HOURS_IN_A_DAY).optional(),
  session: count,
  encounter: z
    .object({
      kind: z.enum(ENCOUNTER_KINDS),
      sides: z.array(z.string()),
      order: z.array(z.object({ combatant, initiative: z.number().nullable() })),
      acted: z.array(combatant),
      left: z.array(id),
      round: z.int().min(0),
      phase: z.string(),
      acting: combatant.nullable(),
      kept: data,
    })
    .nullable(),
  settings: z.record(z.string(), data),
  versions: z.record(z.string(), count).optional(),
  builtIn: z.array(z.string()).optional(),
  namesUsed: z
    .object({ conditions: z.array(name()).optional(), counters: z.array(name()).optional() })
    .optional(),
}) satisfies z.ZodType<Scene>;

const value = z.union([
  z.string(),
  z.number(),
  z.boolean(),
  z.object({ word: z.string() }),
  z.object({ en: z.string(), it: z.string() }),
]);

export const ENTRY = z.object({
  version: whole(1, ENTRY_VERSION).optional(),
  seq: count,
  kind: z.enum(['step', 'undo', 'redo']),
  request: z.string().optional(),
  at: z.iso.datetime(),
  day: count,
  session: count,
  steps: z.array(z.looseObject({ do: z.string() })).min(1),
  rolls: z.array(
    z.object({
      sides: count,
      purpose: z.string(),
      target: z.number().optional(),
      name: z.string().optional(),
      fudge: mark,
      again: mark,
      result: z.int().min(-1),
    }),
  ),
  clauses: z.array(
    z.object({
      id: z.string(),
      values: z.record(z.string(), value).optional(),
      text: z.string(),
      who: id.optional(),
      name: z.string().optional(),
      day: count.optional(),
      standIn: mark,
      open: mark,
    }),
  ),
  changes: z.array(
    z.object({
      path: z.array(z.union([z.string(), z.int()])).max(50),
      before: z.unknown().optional(),
      after: z.unknown().optional(),
    }),
  ),
  who: z.array(id),
  target: count.optional(),
  below: count.optional(),
}) satisfies z.ZodType<Entry>;

/** The rest of the head must be what the entries lead to. */
export const HEAD = z.object({ lastId: id.or(z.literal(0)) });
