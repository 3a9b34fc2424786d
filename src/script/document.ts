/** Reads and edits a rulebook's YAML as text. An edit replaces one value, and leaves the comments and the layout alone. */

import { isMap, isScalar, isSeq, parseDocument, type Scalar } from 'yaml';
import { LANGUAGES, type Language } from '../language/message.ts';
import type { Path } from '../language/refusal.ts';

export interface Leaf {
  readonly path: Path;
  readonly scalar: Scalar;
  /** It is the last key of its path, and not a value. */
  readonly isKey: boolean;
}

/** Every key and value, in order. A text with errors gives what can be made of it. */
export function leavesOf(text: string): Leaf[] {
  const leaves: Leaf[] = [];
  const walk = (node: unknown, path: Path): void => {
    if (isScalar(node)) leaves.push({ path, scalar: node, isKey: false });
    else if (isSeq(node)) for (const [place, item] of node.items.entries()) walk(item, [...path, place]);
    else if (isMap(node)) {
      for (const { key, value } of node.items) {
        if (!isScalar(key)) continue;
        const inner = [...path, String(key.value)];
        leaves.push({ path: inner, scalar: key, isKey: true });
        walk(value, inner);
      }
    }
  };
  walk(parseDocument(text, { uniqueKeys: false, prettyErrors: false }).contents, []);
  return leaves;
}

export const startsWith = (path: Path, start: Path): boolean =>
  start.every((part, depth) => part === path[depth]);

export function valueAt(leaves: readonly Leaf[], path: Path): Leaf | undefined {
  return leaves.find(
    (leaf) => !leaf.isKey && leaf.path.length === path.length && startsWith(leaf.path, path),
  );
}

/** Words that are plain, or in both languages. */
export function wordsAt(leaves: readonly Leaf[], path: Path, language: Language): string | undefined {
  const leaf =
    valueAt(leaves, path) ?? valueAt(leaves, [...path, language]) ?? valueAt(leaves, [...path, 'en']);
  return String(leaf?.scalar.value ?? '') || undefined;
}

export function summaryOf(
  text: string,
  language: Language,
): Partial<Record<'name' | 'title' | 'about', string>> {
  const leaves = leavesOf(text);
  const [name, title, about] = ['name', 'title', 'about'].map((key) => wordsAt(leaves, [key], language));
  return { name, title: title ?? name, about };
}

/** `text` with another value in the place of one of its scalars, in quotes if YAML needs them there. */
export function withValue(text: string, { path, scalar }: Leaf, value: string | number): string {
  const [from = 0, to = 0] = scalar.range ?? [];
  // A block scalar's range takes in the end of its last line.
  const after = text.slice(from + text.slice(from, to).trimEnd().length);
  const bare = text.slice(0, from) + value + after;
  const asMeant =
    valueAt(leavesOf(bare), path)?.scalar.value === value && parseDocument(bare).errors.length === 0;
  return asMeant ? bare : text.slice(0, from) + JSON.stringify(value) + after;
}

/** The rulebook under another name, which its questions and examples then use too. */
export function renamed(text: string, name: string): string {
  const leaves = leavesOf(text);
  const old = wordsAt(leaves, ['name'], 'en') ?? '';
  // From the end, so that each edit leaves the places of the rest as they are.
  return leaves.reduceRight((edited, leaf) => {
    const { path, scalar, isKey } = leaf;
    const value = String(scalar.value);
    const [part, [from = 0, to = 0]] = [path[0], scalar.range ?? []];
    if (isKey)
      return part === 'questions' && path.length > 2 && value === old
        ? edited.slice(0, from) + name + edited.slice(to)
        : edited;
    if (part === 'name') return withValue(edited, leaf, name);
    if (part === 'questions' && value.startsWith(`${old}.`))
      return withValue(edited, leaf, name + value.slice(old.length));
    // A GM's rulebook keeps the options that one of ours has to share.
    const example = value.replaceAll(`--${old}-`, '--').replaceAll(`--${old}`, () => `--${name}`);
    return part === 'examples' && example !== value ? withValue(edited, leaf, example) : edited;
  }, text);
}

/** The rulebook with another title in each language that it has one in. */
export function retitled(text: string, titleIn: (language: Language, old: string) => string): string {
  const titles = leavesOf(text).filter(({ path, isKey }) => path[0] === 'title' && !isKey);
  return titles.reduceRight((edited, leaf) => {
    const language = LANGUAGES.find((each) => each === leaf.path[1]) ?? 'en';
    return withValue(edited, leaf, titleIn(language, String(leaf.scalar.value)));
  }, text);
}
