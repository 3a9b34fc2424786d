import { bare, choose, match, unknownAmong } from '../../language/loose.ts';
import { cached, type Data } from '../data.ts';
import type { Catalog } from '../explain/catalog.ts';
import { type Clause, clause } from '../explain/explanation.ts';
import { REFUSALS } from '../messages/refusals.ts';
import type { Context, Reading, Rulebook, Scalar, Standing, StatusValue } from '../rulebook/definition.ts';
import { settingsOf } from './settings.ts';
import { isStanding, standingOf } from './standing.ts';
import type { Character, Scene, Tracked } from './state.ts';
import { type TrackedField, trackedField, trackedStatus } from './tracked-fields.ts';

/** `dead`, what each of the character's sheets reads, by rulebook name, and any conditions and counters. */
export type Status = { readonly dead: boolean } & Data;

/** A sheet whose rulebook is loaded, with what is needed to read it. */
export interface OpenSheet {
  readonly book: Rulebook;
  readonly sheet: Data;
  readonly context: Context;
}

export function sheetsOf(character: Character, scene: Scene, rulebooks: readonly Rulebook[]): OpenSheet[] {
  const self = standingOf(character, scene, rulebooks);
  return rulebooks.flatMap((book) => {
    const sheet = character.sheets[book.name];
    return sheet ? [{ book, sheet, context: { settings: settingsOf(book, scene), self } }] : [];
  });
}

export function statusOf(character: Character, scene: Scene, rulebooks: readonly Rulebook[]): Status {
  const sheets = sheetsOf(character, scene, rulebooks).map((open) => [
    open.book.name,
    readAll(open.book.status, open),
  ]);
  return {
    dead: standingOf(character, scene, rulebooks).dead,
    ...Object.fromEntries(sheets),
    ...trackedStatus(character, rulebooks),
  };
}

/** Takes every reading, nesting the names that have dots. */
export function readAll(
  readings: Readonly<Record<string, Reading<Data, Data, unknown>>>,
  open: OpenSheet,
): Data {
  const all: Record<string, unknown> = {};
  for (const [name, reading] of Object.entries(readings)) {
    const parts = name.split('.');
    let group = all;
    for (const part of parts.slice(0, -1)) {
      group[part] ??= {};
      group = group[part] as Record<string, unknown>;
    }
    group[parts.at(-1) as string] = reading.read(open.sheet, open.context);
  }
  return all;
}

/** What a sheet means for its owner now, in plain words. */
export function effectsOf({ book, sheet, context }: OpenSheet, catalog: Catalog): Clause[] {
  const effects: Clause[] = [];
  book.effects?.(sheet, context, (id, values) => effects.push(clause(catalog, `${book.name}.${id}`, values)));
  return effects;
}

/** A reading, as one value of a status: `stress.points`. */
export interface SheetField {
  readonly path: string;
  readonly book: Rulebook;
  readonly reading: Reading<Data, Data, StatusValue>;
  /** For a part of a list: the list's path, and the word that it looks for, or none for its length. */
  readonly part?: { readonly of: string; readonly word?: string };
}

/** A shared word, or one of someone's conditions and counters. */
interface OwnField extends Partial<Omit<TrackedField, 'read'>> {
  readonly path: string;
  readonly book?: undefined;
  read(tracked: Tracked, self: Standing): Scalar;
}

export type StatusField = SheetField | OwnField;

/** What can be asked and tested of anyone, beside `dead`. A status does not list them. */
export const SHARED_FIELDS: readonly StatusField[] = [
  { path: 'standing', read: (_, self) => isStanding(self) },
  { path: 'dying', read: (_, { dying }) => dying },
  { path: 'unconscious', read: (_, { unconscious, dead }) => unconscious && !dead },
  { path: 'unable', read: (_, { unable }) => unable },
  { path: 'out', read: (_, { out, dead }) => out && !dead },
  { path: 'away', read: (_, { away }) => away },
];

const fieldLists = new WeakMap<readonly Rulebook[], readonly StatusField[]>();

/** All but those that are named after a condition, a counter or a word in a list. */
export function statusFields(rulebooks: readonly Rulebook[]): readonly StatusField[] {
  return cached(fieldLists, rulebooks, () => [
    { path: 'dead', read: (_, { dead }) => dead },
    ...rulebooks.flatMap((book) =>
      Object.entries(book.status).map(([name, reading]) => ({ path: `${book.name}.${name}`, book, reading })),
    ),
  ]);
}

export function findField(typed: string, rulebooks: readonly Rulebook[]): StatusField {
  const fields = statusFields(rulebooks);
  const paths = fields.map(({ path }) => path);
  const found =
    fields[paths.indexOf(match(typed, paths) ?? '')] ??
    trackedField(typed, rulebooks) ??
    partOfList(typed, fields) ??
    SHARED_FIELDS.find(({ path }) => match(typed, [path]));
  if (!found)
    throw unknownAmong(typed, [...paths, ...SHARED_FIELDS.map(({ path }) => path)], REFUSALS.unknownStatus);
  return found;
}

/** `mind.phobias.length`, or `mind.phobias.spiders`. */
function partOfList(typed: string, fields: readonly StatusField[]): SheetField | undefined {
  for (const field of fields) {
    if (!field.book || field.reading.show !== 'list') continue;
    const depth = field.path.split('.').length;
    const parts = typed.split('.');
    if (!match(parts.slice(0, depth).join('.'), [field.path])) continue;
    const word = parts.slice(depth).join('.');
    return bare(word) === 'length' ? lengthOf(field) : holding(field, word);
  }
  return undefined;
}

export function lengthOf({ path, book, reading }: SheetField): SheetField {
  const read = (sheet: Data, context: Context): number => wordsIn(reading.read(sheet, context)).length;
  return { path: `${path}.length`, book, reading: { read }, part: { of: path } };
}

/** Whether a list has a word. */
export function holding({ path, book, reading }: SheetField, typed: string): SheetField {
  const word = reading.values ? choose(typed, reading.values, REFUSALS.unlistedWord) : typed;
  const wanted = bare(word);
  const read = (sheet: Data, context: Context): boolean =>
    wordsIn(reading.read(sheet, context)).some((each) => bare(each) === wanted);
  return { path: `${path}.${word}`, book, reading: { read }, part: { of: path, word } };
}

function wordsIn(value: StatusValue): readonly string[] {
  return Array.isArray(value) ? value : [];
}

export const BETWEEN_WORDS = ', ';

/** A list is compared and asked as its words in alphabetical order, or as null if it has none. */
export function scalarOf(value: StatusValue): Scalar {
  return typeof value === 'object' && value !== null ? value.toSorted().join(BETWEEN_WORDS) || null : value;
}

export function readField(
  field: StatusField,
  character: Character,
  scene: Scene,
  rulebooks: readonly Rulebook[],
): StatusValue {
  const self = standingOf(character, scene, rulebooks);
  if (!field.book) return field.read(character, self);
  const settings = settingsOf(field.book, scene);
  return field.reading.read(character.sheets[field.book.name] ?? {}, { settings, self });
}
