/** What the lab's forms offer to ask, to test and to vary. */
import { compiledOf } from '../engine/compiler/index.ts';
import { type Data, isRecord, valueAt } from '../engine/data.ts';
import type { Rulebook } from '../engine/rulebook/definition.ts';
import { fieldsOf } from '../engine/schema/form.ts';
import type { State } from '../engine/state/state.ts';
import { lengthOf, readField, SHARED_FIELDS, type SheetField, statusFields } from '../engine/state/status.ts';
import { correctable } from '../engine/steps/correction.ts';
import type { Wording } from './wording.ts';

export interface LabField {
  readonly path: string;
  readonly label: string;
  readonly holds: 'number' | 'flag' | 'word' | 'list';
  readonly values?: readonly string[];
  /** Its rulebook says which way is better. */
  readonly rated?: boolean;
}

/** A value of a sheet that is a number or a die, or a list that may have some in it. */
export interface StoredField {
  readonly path: string;
  readonly label: string;
  /** It lies in a part that a sheet may lack. */
  readonly sometimes?: boolean;
  /** Someone's value, which tells the rows of a list. */
  readonly sample: unknown;
}

const USUAL_DICE = [4, 6, 8, 10, 12, 20];

/** `samples` has someone with each sheet, since a rulebook in code does not declare its readings' types. */
export function readingsOf(books: readonly Rulebook[], samples: State, words: Wording): LabField[] {
  const [dead, ...others] = statusFields(books);
  return [dead ?? [], SHARED_FIELDS, others].flat().flatMap((field): LabField | LabField[] => {
    const named = { path: field.path, label: words.field(field.path) };
    if (!field.book) return { ...named, holds: 'flag' };
    const { show, values, better } = field.reading;
    const stored = fieldsOf(field.book.sheet)[nameOf(field)];
    if (stored?.quiet && !show) return [];
    if (stored?.type === 'die' && !values)
      return { ...named, holds: 'word', values: (stored.options ?? USUAL_DICE).map((sides) => `d${sides}`) };
    const holds = kindOf(field, samples, words);
    if (holds !== 'list' || show !== 'list') return { ...named, holds, values, rated: better && true };
    const length = lengthOf(field).path;
    return [
      { ...named, holds, values },
      { path: length, label: words.field(length), holds: 'number' },
    ];
  });
}

function nameOf({ path, book }: SheetField): string {
  return path.slice(book.name.length + 1);
}

function kindOf(field: SheetField, { characters, scene }: State, { rules }: Wording): LabField['holds'] {
  const { book, reading } = field;
  const declared = compiledOf(book)?.readings[nameOf(field)]?.type.kind;
  if (declared)
    return declared === 'number' || declared === 'flag' || declared === 'list' ? declared : 'word';
  if (reading.show === 'list') return 'list';
  const owner = characters.find(({ sheets }) => sheets[book.name]);
  const sample = owner && readField(field, owner, scene, rules.rulebooks);
  if (typeof sample === 'boolean') return 'flag';
  if (Array.isArray(sample)) return 'list';
  return typeof sample === 'string' || reading.values ? 'word' : 'number';
}

export function storedFieldsOf(book: Rulebook, { characters }: State, words: Wording): StoredField[] {
  const { sheets } = characters.find((each) => each.sheets[book.name]) ?? {};
  return [...correctable(book)].flatMap(([path, { type, fixed, quiet }]) => {
    if (fixed || quiet || !['number', 'die', 'list', 'map'].includes(type)) return [];
    const parts = path.split('.');
    const part = fieldsOf(book.sheet)[parts[1] ?? ''];
    const sometimes = part?.type === 'group' && (part.nullable ?? part.optional);
    return { path, label: words.storedField(path), sometimes, sample: valueAt(sheets, parts) };
  });
}

/** For each field and setting whose rulebook says what it `was`: its path now, by the path that it no longer has. */
export function renamedIn(book: Rulebook): [string, string][] {
  const { sheet, settings, readings } = (compiledOf(book)?.written ?? {}) as Record<string, Data | undefined>;
  const taken = { ...sheet, ...settings, ...readings };
  return Object.entries({ ...sheet, ...settings }).flatMap(([name, field]) =>
    isRecord(field) && typeof field.was === 'string' && !Object.hasOwn(taken, field.was)
      ? [[`${book.name}.${field.was}`, `${book.name}.${name}`]]
      : [],
  );
}
