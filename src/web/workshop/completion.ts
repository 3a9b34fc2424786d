/** What may be typed at a place in a rulebook: the format's keys and values, functions, and the rulebook's own names. */

import type { Schema, Vocabulary } from '../../api/workshop/api.ts';
import type { Path } from '../../language/refusal.ts';
import { type Leaf, leavesOf, startsWith } from '../../script/document.ts';

/** Stands for the word being typed, so that the parser can say where that is. */
const MARK = 'xCURSORx';
const BEFORE_KEY = /(^\s*(- +)*|[{,]\s*)$/;
const FORMULAS = [
  'set',
  'let',
  'if',
  'is',
  'offer',
  'saves',
  'initiative',
  'atLeast',
  'atMost',
  'plus',
  'at',
  'default',
  'min',
  'max',
  'start',
  'repeat',
];
/** Those that start with a name to write to, and have formulas only between braces. */
const ROLLS = ['roll', 'pool', 'table'];
const NAMING = ['let', 'ask', ...ROLLS];
const PARTS_WITH_NAMES = ['sheet', 'readings', 'settings', 'encounter'];
const KEYWORDS = ['and', 'or', 'not', 'in', 'true', 'false'];

type Format = Vocabulary & { readonly schema: Schema };

export interface Suggestion {
  readonly label: string;
  readonly type: 'property' | 'enum' | 'variable' | 'function' | 'keyword';
  /** What is written, where that is more than the label. */
  readonly apply?: string;
  /** An example of its value. */
  readonly detail?: string;
}

/** For the word that lies from `from` to `to`. */
export function suggestionsAt(text: string, from: number, to: number, format: Format): Suggestion[] {
  const [before, after] = [text.slice(0, from), text.slice(to)];
  const line = before.slice(before.lastIndexOf('\n') + 1);
  if (BEFORE_KEY.test(line)) {
    const colon = after.startsWith(':') ? '' : ': ';
    const leaves = leavesOf(before + MARK + colon + after);
    const key = leaves.find(({ scalar, isKey }) => isKey && scalar.value === MARK);
    const keys = key ? keysAt(key.path.slice(0, -1), leaves, format) : [];
    if (keys.length > 0) return keys.map((each) => ({ ...each, apply: each.label + colon }));
  }
  const leaves = leavesOf(before + MARK + after);
  const leaf = leaves.find(({ scalar, isKey }) => !isKey && String(scalar.value).includes(MARK));
  return leaf ? valuesAt(leaf, leaves, format) : [];
}

/** Every schema that a value at `path` may match. */
function schemasAt(path: Path, root: Schema): Schema[] {
  const alternatives = (schema: Schema | boolean | undefined): Schema[] => {
    if (typeof schema !== 'object') return [];
    const { $ref, anyOf = [], oneOf = [], allOf = [] } = schema;
    const referred = $ref ? root.$defs?.[$ref.slice($ref.lastIndexOf('/') + 1)] : undefined;
    return [schema, ...[referred, ...anyOf, ...oneOf, ...allOf].flatMap(alternatives)];
  };
  const inner = ({ items, properties = {}, additionalProperties }: Schema, part: Path[number]): Schema[] =>
    alternatives(
      typeof part === 'number'
        ? items
        : Object.hasOwn(properties, part)
          ? properties[part]
          : additionalProperties,
    );
  return path.reduce(
    (schemas, part) => [...new Set(schemas.flatMap((each) => inner(each, part)))],
    alternatives(root),
  );
}

function keysUnder(path: Path, leaves: readonly Leaf[]): string[] {
  return leaves
    .filter((leaf) => leaf.isKey && leaf.path.length === path.length + 1 && startsWith(leaf.path, path))
    .map(({ scalar }) => String(scalar.value))
    .filter((key) => key !== MARK);
}

function keysAt(path: Path, leaves: readonly Leaf[], { schema, statements }: Format): Suggestion[] {
  const present = keysUnder(path, leaves);
  const kinds = Object.keys(statements);
  const keys = schemasAt(path, schema).flatMap(({ properties = {} }) => {
    const all = Object.keys(properties);
    // To the schema, all statements are one shape. Beside `test` there is no `then`.
    const kind = present.find((key) => kinds.includes(key));
    const fitting = kinds.every((key) => all.includes(key)) ? (kind ? statements[kind] : kinds) : all;
    return (fitting ?? []).map(
      (label): Suggestion => ({ label, type: 'property', detail: properties[label]?.description }),
    );
  });
  return distinct(keys.filter(({ label }) => !present.includes(label)));
}

function valuesAt(
  { path, scalar }: Leaf,
  leaves: readonly Leaf[],
  { schema, functions, selfWords }: Format,
): Suggestion[] {
  const as = (type: Suggestion['type'], labels: readonly string[]): Suggestion[] =>
    labels.map((label) => ({ label, type }));
  const [typed = ''] = String(scalar.value).split(MARK);
  const key = String(path.at(-1));
  const names = as('variable', namesAt(path, leaves));
  const inBraces = /{[^}]*$/.test(typed);
  if (!inBraces && key === 'run') return as('variable', keysUnder(['routines'], leaves));
  if (!inBraces && ROLLS.includes(key)) {
    if (!typed.includes('=')) return distinct(names);
    return key === 'table' ? as('variable', keysUnder(['tables'], leaves)) : [];
  }
  const formula = path.length === 2 ? ['is', 'readings'].includes(String(path[0])) : path.at(-2) === 'with';
  if (inBraces || formula || FORMULAS.includes(key)) {
    const calls = as('function', functions).map((each) => ({ ...each, apply: `${each.label}(` }));
    const self = selfWords.map((word) => `self.${word}`);
    return distinct([...names, ...as('variable', self), ...calls, ...as('keyword', KEYWORDS)]);
  }
  const values = schemasAt(path, schema).flatMap(
    (each) => each.enum ?? each.const ?? (each.type === 'boolean' ? [true, false] : []),
  );
  return distinct(as('enum', values.map(String)));
}

/** The rulebook's fields, readings and settings, and what the step, moment or routine at `path` takes or names. */
function namesAt(path: Path, leaves: readonly Leaf[]): string[] {
  const owner = path.slice(0, 2);
  const local = leaves.filter((leaf) => !leaf.isKey && startsWith(leaf.path, owner));
  const named = local.flatMap(({ path, scalar }) => {
    const key = String(path.at(-1));
    if (path.at(-2) === 'with') return [key];
    const [, name, table] =
      (NAMING.includes(key) && String(scalar.value).match(/^\s*(\w+)(?:\s*=\s*([\w-]+))?/)) || [];
    const columns = key === 'table' && table ? keysUnder(['tables', table, 'columns'], leaves) : [];
    return name && !name.includes(MARK) ? [name, ...columns.map((column) => `${name}.${column}`)] : [];
  });
  return [
    ...keysUnder([...owner, 'takes'], leaves),
    ...named,
    ...PARTS_WITH_NAMES.flatMap((part) => keysUnder([part], leaves)),
  ];
}

function distinct(suggestions: readonly Suggestion[]): Suggestion[] {
  return suggestions.filter(
    ({ label }, place) => suggestions.findIndex((each) => each.label === label) === place,
  );
}
