/** The names, words and numbers of any rulebook that can be changed without touching its rules. */

import { capitalised, LANGUAGES, type Language, type Message } from '../../language/message.ts';
import type { Path } from '../../language/refusal.ts';
import { type Leaf, leavesOf, renamed, withValue, wordsAt } from '../../script/document.ts';
import { BLANKS, MOMENTS, PARTS } from './messages.ts';

/** The keys whose values are for people to read. An option is not among them, since formulas name it. */
const WORDS = ['title', 'about', 'label', 'help', 'result', 'say', 'question', 'for'];
const DICE = ['roll', 'pool', 'test'];
/** What stands before the dice in `roll: days += 1d4`. */
const TARGET = /^\s*\w+\s*[+-]?=\s*/;

export interface Blank {
  readonly id: string;
  readonly kind: 'name' | 'number' | 'words' | 'short';
  /** Where in its group it is, outermost first. A plain string is the author's, and is no pattern to format. */
  readonly label: readonly Message[];
  readonly value: string | number;
  /** The text with another value here. */
  fill(value: string | number): string;
}

export interface BlankGroup {
  readonly id: string;
  /** The part of the rulebook that it is in. */
  readonly part: keyof typeof PARTS;
  readonly title: Message | undefined;
  readonly blanks: Blank[];
}

const isIn = <Table extends object>(table: Table, key: unknown): key is keyof Table =>
  Object.hasOwn(table, String(key));

/** In the order of the text. Of words in both languages, it gives those in `language`. */
export function blanksOf(text: string, language: Language): BlankGroup[] {
  const leaves = leavesOf(text);
  const nameOf = (path: Path): Message => {
    const key = String(path.at(-1));
    if (path.at(-2) === 'moments' && isIn(MOMENTS, key)) return MOMENTS[key];
    return wordsAt(leaves, [...path, 'label'], language) ?? spelled(key);
  };
  const groups = new Map<string, BlankGroup>();
  for (const leaf of leaves.filter(({ isKey }) => !isKey)) {
    const inLanguage = LANGUAGES.find((each) => each === leaf.path.at(-1));
    if (inLanguage && inLanguage !== language) continue;
    const path = inLanguage ? leaf.path.slice(0, -1) : leaf.path;
    const part = path.length === 1 ? 'rulebook' : path[0];
    const blank = isIn(PARTS, part) && blankAt(text, leaf, path);
    if (!blank) continue;

    const entry = part === 'rulebook' ? [] : path.slice(0, 2);
    const id = JSON.stringify(entry);
    const group = groups.get(id) ?? {
      id,
      part,
      title: entry.length > 0 ? nameOf(entry) : undefined,
      blanks: [],
    };
    groups.set(id, group);
    group.blanks.push({ ...blank, id: JSON.stringify(path), label: labelOf(path, entry.length, nameOf) });
  }
  return [...groups.values()];
}

function blankAt(text: string, leaf: Leaf, path: Path): Pick<Blank, 'kind' | 'value' | 'fill'> | undefined {
  const { value } = leaf.scalar;
  const key = String(path.at(-1));
  const fill: Blank['fill'] = (typed) => withValue(text, leaf, typed);
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  if (WORDS.includes(key) || (path.at(-2) === 'rows' && path[0] === 'tables'))
    return { kind: 'words', value: String(value), fill };
  if (DICE.includes(key)) {
    const target = String(value).match(TARGET)?.[0] ?? '';
    const dice = String(value).slice(target.length);
    return dice.includes('{')
      ? undefined
      : { kind: 'short', value: dice, fill: (typed) => fill(target + typed) };
  }
  // A table's column may hold a number or dice.
  if (path[0] === 'tables' && path[2] === 'rows')
    return {
      kind: 'short',
      value,
      fill: (typed) => fill(/^-?\d+$/.test(String(typed)) ? Number(typed) : typed),
    };
  if (typeof value === 'number') return { kind: 'number', value, fill };
  return path.length === 1 && key === 'name'
    ? { kind: 'name', value, fill: (typed) => renamed(text, String(typed)) }
    : undefined;
}

const spelled = (name: string): string =>
  capitalised(
    name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(/[_-]/g, ' '),
  );

/** For the keys from `first` on. Those that only give the text its shape are left out. */
function labelOf(path: Path, first: number, nameOf: (path: Path) => Message): Message[] {
  const label = path.flatMap((key, depth): Message[] => {
    const above = path[depth - 1];
    if (depth < first) return [];
    if (above === 'rows') return [typeof key === 'number' ? String(key + 1) : key];
    if (above === 'takes' || above === 'columns' || above === 'with')
      return [nameOf(path.slice(0, depth + 1))];
    if (path[depth - 2] === 'rows' && key !== 'result')
      return [nameOf([...path.slice(0, depth - 2), 'columns', key])];
    if (isIn(BLANKS, key)) return [BLANKS[key]];
    return depth === path.length - 1 ? [spelled(String(key))] : [];
  });
  return label.length > 0 ? label : [BLANKS.value];
}
