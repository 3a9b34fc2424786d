import type * as z from 'zod';
import type { Message } from '../../../language/message.ts';
import type { Data } from '../../data.ts';
import { type Form, formOf } from '../../schema/form.ts';
import { aFunction, aMessage, anything, aText, group, listOf, mapOf, type Shape } from '../shapes.ts';
import type { Said } from '../terms.ts';

/** How a column of the party spreadsheet is headed and read. */
export interface ColumnDeclaration {
  /** As an export writes it, with no rulebook's name before it. */
  readonly header: Message;
  readonly aliases?: readonly string[];
  /** Those of its headers that are also people's names, so that such a row is not taken for a header. */
  readonly alsoNames?: readonly string[];
  /** Its cell in the sample spreadsheet. */
  readonly example?: string;
  /** The fields that a cell such as "12 (+1)" gives, by their dotted names; nothing for a plain cell. */
  read?(cell: string): Data | undefined;
  readonly lookalike?: Lookalike;
}

/** Some other value that spreadsheets put under the same header. It is not read. */
export interface Lookalike {
  /** What it is, and what the column itself is, each as it stands in a sentence. */
  readonly theirs: Message;
  readonly ours: Message;
  /** Each header comes as lower-case words without accents. On `maybe` the GM is asked. */
  matches(header: readonly string[], all: readonly (readonly string[])[]): boolean | 'maybe';
}

/** A file or a paste. A saved page has become its text, and `json` is the parsed text if that is JSON. */
export interface ImporterInput {
  readonly text: string;
  readonly json?: unknown;
}

/** Values may be left as the file has them: they are read as a script's are. */
export interface ImportedCharacter {
  readonly name?: unknown;
  /** What to call them if they have no name. */
  readonly occupation?: unknown;
  readonly npc?: boolean;
  /** What starts this rulebook's sheet. */
  readonly sheet?: Data;
  /** The file's other numbers, from which other rulebooks may start their sheets. */
  readonly stats?: Data;
  /** Where they start in the file, from 1. */
  readonly line?: number;
  /** Stops the whole import. In the message, `{name}` says which character this is. */
  readonly refuse?: Said | false;
}

/** Reads the characters in another tool's files. */
export interface Importer {
  /** The tool, as in "3 characters from …". */
  readonly title: Message;
  /** Its files, as an item in the list of what can be imported. The title, if left out. */
  readonly files?: Message;
  /** The game whose `stats` its characters have. */
  readonly game?: string;
  /** A `maybe` gives way to a script. */
  recognises(input: ImporterInput): boolean | 'maybe';
  read(input: ImporterInput): readonly ImportedCharacter[];
}

/** What a rulebook declares for import and export. */
export interface ExchangeParts {
  /** By the dotted name of a field that starts a sheet. */
  readonly columns?: Readonly<Record<string, ColumnDeclaration>>;
  readonly importers?: readonly Importer[];
  /** By game: what starts this rulebook's sheet, from the `stats` that any rulebook's importer has found. */
  readonly fromStats?: Readonly<Record<string, (stats: Data) => Data | undefined>>;
}

const lookalike = group({ theirs: aMessage, ours: aMessage, matches: aFunction });
const column = group(
  { header: aMessage },
  { aliases: listOf(aText), alsoNames: listOf(aText), example: aText, read: aFunction, lookalike },
);

export const EXCHANGE_PARTS: Readonly<Record<string, Shape>> = {
  columns: mapOf(anything, column),
  importers: listOf(
    group({ title: aMessage, recognises: aFunction, read: aFunction }, { files: aMessage, game: aText }),
  ),
  fromStats: mapOf(anything, aFunction),
};

export interface CellField {
  readonly path: readonly string[];
  /** The path, without a last field that its group may be written as. */
  readonly names: readonly string[];
  readonly form: Form;
}

/** Whatever fits in one cell, of all that starts a sheet. */
export function cellFields({ sheet, setup = sheet }: { sheet: z.ZodType; setup?: z.ZodType }): CellField[] {
  const inside = (form: Form, path: string[], names: string[]): CellField[] => {
    if (['number', 'flag', 'choice', 'die', 'text', 'rollable'].includes(form.type))
      return [{ path, names, form }];
    if (form.type !== 'group' || form.optional) return [];
    return Object.entries(form.fields).flatMap(([field, inner]) =>
      field === form.short
        ? inside({ ...inner, optional: undefined }, [...path, field], names)
        : inside(inner, [...path, field], [...names, field]),
    );
  };
  return inside(formOf(setup), [], []);
}
