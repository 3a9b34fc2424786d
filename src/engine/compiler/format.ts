/** The shape of a rulebook's file. `docs/rulebook.schema.json` is made from it. */
import * as z from 'zod';
import { MOMENTS, OTHERS, SHARED_WORDS } from '../rulebook/definition.ts';
import { ICONS } from '../rulebook/parts/screens.ts';
import { DRAWINGS } from '../rulebook/terms.ts';
import { LIMITS } from './limits.ts';

// biome-ignore format: a list of words
const FIELD_TYPES = [
  'number', 'meter', 'boxes', 'condition', 'flag', 'word', 'list', 'die', 'dice', 'amount',
] as const;

/** All of them optional, and no others. The issue about any other carries their names, for a suggestion. */
function parts<Shape extends z.ZodRawShape>(shape: Shape) {
  const error = ({ code }: { code?: string }): string | undefined =>
    code === 'unrecognized_keys' ? Object.keys(shape).join() : undefined;
  return z.strictObject(shape, { error }).partial();
}

function named<Item extends z.ZodType>(item: Item): z.ZodRecord<z.ZodString, Item> {
  return z.record(z.string(), item);
}

const text = z.string().min(1).max(LIMITS.text);
const flag = z.boolean();
const formula = z.union([text, z.int(), flag]);
const words = z.union([text, parts({ en: text, it: text })]);
const options = z.array(text).min(1).max(LIMITS.options);
const better = z.enum(['lower', 'higher']);
const type = z.enum(FIELD_TYPES);
const asInContract = named(z.unknown());

const field = parts({
  type,
  label: words,
  help: words,
  start: z.union([z.string().max(LIMITS.text), z.int(), flag, z.array(text)]),
  min: formula,
  max: formula,
  options,
  secret: flag,
  hidden: flag,
  setup: flag,
  better,
  lasting: flag,
  was: text,
  standIn: flag,
}).required({ type: true });
const fields = named(z.union([type, field]));

const reading = parts({
  is: formula,
  label: words,
  show: z.enum(DRAWINGS),
  max: formula,
  options,
  secret: flag,
  better,
}).required({ is: true });

const row = z.union([text, named(z.unknown())]);
const table = parts({
  label: words,
  help: words,
  dice: text,
  columns: fields,
  rows: z.union([z.array(row), named(row)]),
  modified: flag,
  standIn: flag,
}).required({ rows: true });

const plainParts = {
  if: formula.describe('health = 0'),
  set: text.describe('health -= points'),
  let: text.describe('spare = points - health'),
  roll: text.describe('hours = 1d4'),
  test: text.describe('d20'),
  pool: text.describe('dice = 3d6'),
  table: text.describe('injury = injuries'),
  ask: text.describe('soak'),
  say: words.describe('takes {points} damage'),
  run: text.describe('mark-stress'),
  repeat: z.int().min(1).max(LIMITS.repeats),
  stop: z.literal(true),
  affect: z.literal(true),
  emit: text,
  for: words,
  atLeast: formula,
  atMost: formula,
  plus: formula,
  at: formula,
  question: words,
  options,
  default: formula,
  with: named(formula),
  secret: flag,
  death: flag,
};
export type Statement = Partial<z.output<z.ZodObject<typeof plainParts>>> & {
  [List in 'then' | 'else' | 'pass' | 'fail' | 'do']?: Statement[];
};
const statements: z.ZodType<Statement[]> = z.lazy(() => z.array(statement));
const statement = parts({
  ...plainParts,
  // biome-ignore lint/suspicious/noThenProperty: it is the format's word, and never a function
  then: statements,
  else: statements,
  pass: statements,
  fail: statements,
  do: statements,
});

const refuse = z.array(parts({ if: formula, say: words }).required());
const handler = {
  takes: fields,
  refuse,
  keep: statements,
  do: statements,
  others: parts({ who: z.enum(OTHERS), refuse, do: statements }).required({ who: true, do: true }),
};
const step = parts({
  label: words,
  help: words,
  icon: z.enum(ICONS),
  only: z.enum(['living', 'able']),
  ...handler,
  offer: formula,
  common: flag,
  who: z.enum(['named', 'optional', 'everyone']),
  needs: z.enum(['encounter', 'battle']),
  decidesDeath: flag,
  saves: formula,
  example: text,
});
const moment = parts({ ...handler, kinds: named(asInContract), reset: flag });

function each<Name extends string, Item extends z.ZodType>(names: readonly Name[], item: Item) {
  return parts(Object.fromEntries(names.map((name) => [name, item])) as Record<Name, Item>);
}

const secret = parts({
  if: formula,
  name: words,
  about: words,
  reveal: z.looseObject({ do: text }),
}).required();

export const FORMAT = parts({
  name: text,
  title: words,
  about: words,
  credit: z.string().max(LIMITS.credit),
  sheet: fields,
  settings: fields,
  tables: named(table),
  readings: named(z.union([formula, reading])),
  is: each(SHARED_WORDS, formula),
  effects: statements,
  steps: named(step),
  moments: each(MOMENTS, moment),
  routines: named(statements),
  encounter: fields,
  initiative: formula,
  words: named(words),
  screens: z.looseObject({ secrets: z.array(secret).optional() }),
  questions: asInContract,
  columns: asInContract,
  examples: z.array(text),
  phase: text,
  restDay: text,
  replaces: text,
}).required({ name: true });

export type Written = z.output<typeof FORMAT>;
export type WrittenField = z.output<typeof field>;
export type WrittenFields = z.output<typeof fields>;
export type WrittenReading = z.output<typeof reading>;
export type WrittenTable = z.output<typeof table>;
export type WrittenStep = z.output<typeof step>;
export type WrittenMoment = z.output<typeof moment>;
export type WrittenFormula = z.output<typeof formula>;
export type WrittenWords = z.output<typeof words>;

export const WORDS: z.ZodType<WrittenWords> = words;
