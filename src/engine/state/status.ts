import { chooseBy } from '../../language/loose.ts';
import { cached, type Data } from '../data.ts';
import type { Catalog } from '../explain/catalog.ts';
import { type Clause, clause } from '../explain/explanation.ts';
import { REFUSALS } from '../messages/refusals.ts';
import type { Context, Reading, Rulebook, Scalar } from '../rulebook/definition.ts';
import { settingsOf } from './settings.ts';
import { standingOf } from './standing.ts';
import type { Character, Scene } from './state.ts';

/** `dead`, and what each of the character's sheets reads, by rulebook name. */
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
  return { dead: standingOf(character, scene, rulebooks).dead, ...Object.fromEntries(sheets) };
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

/** One value of a status, such as `stress.points`. Only `dead` has no rulebook. */
export type StatusField =
  | { readonly path: 'dead'; readonly book?: undefined }
  | { readonly path: string; readonly book: Rulebook; readonly reading: Reading<Data> };

const fieldLists = new WeakMap<readonly Rulebook[], readonly StatusField[]>();

export function statusFields(rulebooks: readonly Rulebook[]): readonly StatusField[] {
  return cached(fieldLists, rulebooks, () => [
    { path: 'dead' },
    ...rulebooks.flatMap((book) =>
      Object.entries(book.status).map(([name, reading]) => ({ path: `${book.name}.${name}`, book, reading })),
    ),
  ]);
}

export function findField(typed: string, rulebooks: readonly Rulebook[]): StatusField {
  return chooseBy('path', typed, statusFields(rulebooks), REFUSALS.unknownStatus);
}

export function readField(
  field: StatusField,
  character: Character,
  scene: Scene,
  rulebooks: readonly Rulebook[],
): Scalar {
  const self = standingOf(character, scene, rulebooks);
  if (!field.book) return self.dead;
  const settings = settingsOf(field.book, scene);
  return field.reading.read(character.sheets[field.book.name] ?? {}, { settings, self });
}
