import { Describer } from '../../engine/explain/describe.ts';
import type { Rulebook } from '../../engine/rulebook/definition.ts';
import type { Rules } from '../../engine/rules.ts';
import { type Form, formOf } from '../../engine/schema/form.ts';
import { bare, distance } from '../../language/loose.ts';
import { type Translated, translated } from '../../language/message.ts';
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
}

/** Each built-in column's header in English, then in Italian, then any others that mean it. */
const HEADERS: Readonly<Record<string, string>> = {
  name: 'name, nome, character, personaggio, character name, nome personaggio, PC name, nome PG, NPC name, nome PNG',
  occupation: 'occupation, occupazione, mestiere',
  npc: 'npc, png, non-player character, personaggio non giocante, PC/NPC, PG/PNG',
  pc: 'player character, personaggio giocante',
  'retirement.luck': 'luck, fortuna, lck',
  'retirement.luckModifier': 'luck modifier, modificatore di fortuna',
  'retirement.trauma': 'trauma score, punteggio di trauma, trauma',
  'trauma.will': 'will, volontà, bWILL',
  'trauma.points': 'trauma points, punti trauma, trauma',
  'trauma.lasting': 'lasting trauma, trauma duraturo',
};
/** The rulebooks whose columns need no rulebook's name before them. */
export const BUILT_IN: readonly string[] = ['retirement', 'trauma', 'wounds'];

const LONGEST_HEADER = 100;
const SYNONYMS = new Map([
  ...['defense', 'def', 'difesa', 'dif'].map((word) => [word, 'defence'] as const),
  ...['mult', 'moltiplicatore', 'molt'].map((word) => [word, 'multiplier'] as const),
  ...['mod', 'bonus', 'modificatore'].map((word) => [word, 'modifier'] as const),
]);
const GRAMMAR = new Set('a an is of s the e un di del della'.split(' '));
/** Words that leave a header's meaning as it is. */
const IDLE = new Set('current now score value attuale attuali corrente punteggio valore'.split(' '));

/** "Modificatore di Fortuna" and "fortunaMod" have the same words. */
export function wordsOf(text: string): string[] {
  return text
    .split(/[^\p{L}\p{M}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})/u)
    .map(bare)
    .map((word) => SYNONYMS.get(word) ?? word)
    .filter((word) => word !== '' && !GRAMMAR.has(word));
}

function columnOf(
  path: string[],
  form: Form,
  label: Translated,
  headers: readonly string[],
  title = label,
): PartyColumn {
  const spelled = HEADERS[path.join('.')]?.split(', ') ?? headers;
  const [en = '', it = en] = spelled;
  const spellings = [...spelled, label.en, label.it].map(wordsOf);
  return { header: { en, it }, label, title, path, form, required: !form.optional, spellings };
}

function general(name: 'name' | 'occupation' | 'npc' | 'pc', type: 'text' | 'flag'): PartyColumn {
  return columnOf([name], { type, optional: true }, MEANINGS[name], []);
}

export const NAME = general('name', 'text');
/** What to call someone who has no name. */
export const OCCUPATION = general('occupation', 'text');
export const NPC = general('npc', 'flag');
/** The opposite of `NPC`. */
export const PC = general('pc', 'flag');

export function isOnSheet(column: PartyColumn | undefined): boolean {
  return column !== undefined && column.path.length > 1;
}

/** Whatever fits in one cell, of all that starts a sheet. */
function sheetColumns({ name: book, sheet, setup = sheet }: Rulebook, { catalog }: Rules): PartyColumn[] {
  const within = (form: Form, path: string[], named: readonly string[]): PartyColumn[] => {
    if (form.type === 'group') {
      if (form.optional) return [];
      return Object.entries(form.fields).flatMap(([field, inner]) =>
        field === form.short
          ? within({ ...inner, optional: undefined }, [...path, field], named)
          : within(inner, [...path, field], [...named, field]),
      );
    }
    if (!['number', 'flag', 'choice', 'die', 'text'].includes(form.type)) return [];
    const label = translated((language) =>
      named.map((field) => catalog.label(book, 'field', field, language)).join(' '),
    );
    const words = named.join(' ');
    const titled = new Describer(catalog, book).fullLabel(named);
    if (BUILT_IN.includes(book)) return [columnOf(path, form, label, [words, label.it], titled)];
    // A GM's rulebook may give a field the same label as another's.
    return [
      columnOf(path, form, titled, [`${book} ${words}`, `${book} ${words}`, words, label.en, label.it]),
    ];
  };
  return within(formOf(setup), [book], []);
}

/** Every column that the loaded rulebooks have, and the ways to find one by its header. */
export class Columns {
  readonly all: readonly PartyColumn[];
  readonly #spelt = new Map<string, Set<PartyColumn>>();

  constructor(rules: Rules) {
    this.all = [NAME, OCCUPATION, NPC, PC, ...rules.rulebooks.flatMap((book) => sheetColumns(book, rules))];
    for (const column of this.all) {
      for (const key of column.spellings.flatMap((words) => [words.join(''), words.toSorted().join(' ')]))
        this.#spelt.set(key, (this.#spelt.get(key) ?? new Set<PartyColumn>()).add(column));
    }
  }

  /** What a header may mean, however it is spelt: "LUCK", "Luck (current)", "luck_mod". */
  meant(header: string): PartyColumn[] {
    const words = header.length > LONGEST_HEADER ? [] : wordsOf(header);
    const keys = [words, words.filter((word) => !IDLE.has(word))].flatMap((each) => [
      each.join(''),
      each.toSorted().join(' '),
    ]);
    const found = [...(keys.map((key) => key && this.#spelt.get(key)).find(Boolean) || [])];
    // A GM's rulebook may label a field of its own as one of ours is headed.
    const exact = found.filter((column) =>
      Object.values(column.header).some((each) => bare(each) === bare(header)),
    );
    return exact.length > 0 ? exact : found;
  }

  /** The columns that a header only resembles: "Starting Luck", "Lcuk", "Vol.". */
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

const made = new WeakMap<Rules, Columns>();

export function columnsOf(rules: Rules): Columns {
  const columns = made.get(rules) ?? new Columns(rules);
  made.set(rules, columns);
  return columns;
}
