import { valueAt } from '../../engine/data.ts';
import type { Catalog } from '../../engine/explain/catalog.ts';
import { Describer } from '../../engine/explain/describe.ts';
import type { Rulebook } from '../../engine/rulebook/definition.ts';
import { type CellField, type ColumnDeclaration, cellFields } from '../../engine/rulebook/parts/exchange.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Form } from '../../engine/schema/form.ts';
import { bare, distance, fold } from '../../language/loose.ts';
import { inEachLanguage, type Translated, translated } from '../../language/message.ts';
import { MEANINGS } from './messages.ts';

/** A column of the party spreadsheet, and where its cells go in a script's character. */
export interface PartyColumn {
  /** As an export writes it. */
  readonly header: Translated;
  readonly label: Translated;
  /** Its label under its rulebook's title, for telling it from the others. */
  readonly title: Translated;
  readonly path: readonly string[];
  readonly form: Form;
  /** Its rulebook's sheet cannot start without it. */
  readonly required: boolean;
  /** Each header that means it, as words. */
  readonly spellings: readonly (readonly string[])[];
  readonly declared?: ColumnDeclaration;
  /** Its rulebook does. A sheet that was read before there was such a column must still be. */
  readonly givesWay?: true;
}

const LONGEST_HEADER = 100;
const MODIFIER = /^(mod|bonus|modificatore)$/;
const GRAMMAR = new Set('a an is of s the e un di del della'.split(' '));
/** Words that leave a header's meaning as it is. */
const IDLE = new Set('current now score value attuale attuali corrente punteggio valore'.split(' '));

/** "Modificatore di Forza" and "forzaMod" have the same words. */
export function wordsOf(text: string): string[] {
  return text
    .split(/[^\p{L}\p{M}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})/u)
    .map(bare)
    .map((word) => word.replace(MODIFIER, 'modifier'))
    .filter((word) => word !== '' && !GRAMMAR.has(word));
}

/** A header's words run together, and in any order. */
function keysOf(words: readonly string[]): string[] {
  return [words.join(''), words.toSorted().join(' ')];
}

/** `headers` has the English one, then the Italian, then any others. */
function columnOf(path: string[], form: Form, label: Translated, headers: readonly string[]): PartyColumn {
  const [en = '', it = en] = headers;
  const spellings = [...headers, label.en, label.it].map(wordsOf).filter((words) => words.length > 0);
  return { header: { en, it }, label, title: label, path, form, required: !form.optional, spellings };
}

const HEADERS = {
  name: 'name, nome, character, personaggio, character name, nome personaggio, PC name, nome PG, NPC name, nome PNG',
  occupation: 'occupation, occupazione, mestiere',
  npc: 'npc, png, non-player character, personaggio non giocante, PC/NPC, PG/PNG',
  pc: 'player character, personaggio giocante',
};

function general(name: keyof typeof HEADERS, type: 'text' | 'flag'): PartyColumn {
  return columnOf([name], { type, optional: true }, MEANINGS[name], HEADERS[name].split(', '));
}

export const SKIP = { en: 'skip', it: 'salta' };
export const NAME = general('name', 'text');
/** What to call someone who has no name. */
export const OCCUPATION = general('occupation', 'text');
export const NPC = general('npc', 'flag');
/** The opposite of `NPC`. */
export const PC = general('pc', 'flag');

export function isOnSheet(column: PartyColumn | undefined): boolean {
  return column !== undefined && column.path.length > 1;
}

/** A header starts with its rulebook's name, unless the rulebook declares one that is not `taken`. */
function sheetColumn(
  { path, names, form }: CellField,
  book: Rulebook,
  catalog: Catalog,
  taken: readonly string[],
): PartyColumn {
  const title = new Describer(catalog, book.name).fullLabel(names);
  const label = translated((language) =>
    names.map((name) => catalog.label(book.name, 'field', name, language)).join(' '),
  );
  const declared = valueAt(book.columns, [names.join('.')]) as ColumnDeclaration | undefined;
  const own = [...Object.values(inEachLanguage(declared?.header ?? '')), ...(declared?.aliases ?? [])];
  const isFree = !own.slice(0, 2).some((header) => ['', SKIP.en, SKIP.it, ...taken].includes(bare(header)));
  const full = [book.name, ...names].join(' ');
  const headers = isFree
    ? [...own, ...(book.givesWay ? [full] : [])]
    : [full, full, ...own, names.join(' '), label.en, label.it];
  return {
    ...columnOf([book.name, ...path], form, isFree ? label : title, headers),
    title,
    declared,
    givesWay: book.givesWay,
  };
}

function declaredHeaders({ columns = {} }: Rulebook): string[] {
  return Object.values(columns).flatMap(({ header }) => Object.values(inEachLanguage(header)).map(bare));
}

/** Those of `columns` that have this very header, if any has: one rulebook may label a field as another's is headed. */
export function headed(header: string, columns: readonly PartyColumn[]): PartyColumn[] {
  const exact = columns.filter((column) =>
    Object.values(column.header).some((each) => bare(each) === bare(header)),
  );
  return exact.length > 0 ? exact : [...columns];
}

/** Every column that the loaded rulebooks have, and the ways to find one by its header. */
export class Columns {
  readonly all = [NAME, OCCUPATION, NPC, PC];
  readonly #spelt = new Map<string, Set<PartyColumn>>();

  constructor({ rulebooks, catalog }: Rules) {
    const newer = rulebooks.filter(({ givesWay }) => givesWay);
    for (const book of rulebooks.filter((each) => !newer.includes(each))) {
      for (const field of cellFields(book)) {
        const earlier = this.all.flatMap(({ header }) => Object.values(header).map(bare));
        this.all.push(sheetColumn(field, book, catalog, earlier));
      }
    }
    // One that gives way leaves the others their every spelling, and shares no header with its like.
    const spelt = this.all.flatMap(({ spellings }) => spellings.map((words) => words.join('')));
    for (const book of newer) {
      const taken = [...spelt, ...newer.filter((other) => other !== book).flatMap(declaredHeaders)];
      this.all.push(...cellFields(book).map((field) => sheetColumn(field, book, catalog, taken)));
    }
    for (const column of this.all) {
      for (const key of column.spellings.flatMap(keysOf))
        this.#spelt.set(key, (this.#spelt.get(key) ?? new Set<PartyColumn>()).add(column));
    }
  }

  /** The name, and the declared columns that start a sheet. An export always has them. */
  get main(): PartyColumn[] {
    return [
      NAME,
      ...this.all.filter(({ required, declared, givesWay }) => required && declared && !givesWay),
    ];
  }

  /** What a header may mean, however it is spelt: "GRIT", "Grit (current)", "grit_mod". */
  meant(header: string): PartyColumn[] {
    const words = header.length > LONGEST_HEADER ? [] : wordsOf(header);
    const keys = [words, words.filter((word) => !IDLE.has(word))].flatMap(keysOf);
    const spelt = keys.map((key) => [...((key && this.#spelt.get(key)) || [])]);
    const older = spelt.map((columns) => columns.filter(({ givesWay }) => !givesWay));
    const found = [...older, ...spelt].find((columns) => columns.length > 0) ?? [];
    // Among those that give way, it depends on the game that the sheet is for.
    return found.every(({ givesWay }) => givesWay) ? found : headed(header, found);
  }

  /** Whether a header is ours in any sheet, whatever its game. */
  isKnown(header: string): boolean {
    return this.meant(header).some(({ givesWay }) => !givesWay);
  }

  /** Whether a header is a person's name too. */
  isAlsoName(header: string): boolean {
    return this.all.some(({ declared }) => declared?.alsoNames?.some((name) => fold(name) === fold(header)));
  }

  /** The columns that a header only resembles: "Starting Grit", "Girt", "Gri.". */
  resembled(header: string): PartyColumn[] {
    const words = header.length > LONGEST_HEADER ? [] : wordsOf(header);
    const typed = words.join('');
    const slip = (known: string): boolean =>
      (typed.length > 2 && known.startsWith(typed)) || (known.length > 3 && distance(typed, known) === 1);
    return this.all.filter((column) =>
      column.spellings.some(
        (known) =>
          known.every((word) => words.includes(word)) ||
          ((column.required || column === NAME) && known.length === 1 && slip(known.join(''))),
      ),
    );
  }
}
