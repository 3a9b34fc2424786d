import {
  CST,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  parseDocument,
  type Scalar,
  visit,
  type YAMLError,
} from 'yaml';
import { match, quotable } from '../language/loose.ts';
import type { Message, Values } from '../language/message.ts';
import { type Path, Refusal } from '../language/refusal.ts';
import { REFUSALS } from './messages.ts';
import { asMeant, restored } from './typed.ts';

/** About 100,000 steps. */
export const LONGEST_SCRIPT = 5_000_000;
const MOST_ALIASES = 1000;
const DEEPEST = 50;

export type SourcePlace = NonNullable<Refusal['place']>;
type Refuse = (message: Message, offset: number, values?: Values) => Refusal;

/** YAML or JSON within a script's limits, and where each of its values stands. */
export function readYaml(text: string): { data: unknown; locate(path: Path): SourcePlace } {
  if (text.length > LONGEST_SCRIPT) throw new Refusal(REFUSALS.tooLong, { megabytes: LONGEST_SCRIPT / 1e6 });
  const source = asMeant(text);
  requireModest(source);
  const lineCounter = new LineCounter();
  const placeAt = (offset: number): SourcePlace => {
    const { line, col } = lineCounter.linePos(offset);
    return { line, column: col };
  };
  const refuse: Refuse = (message, offset, values) =>
    Object.assign(new Refusal(message, values), { place: placeAt(offset) });

  // The parser's own search for repeated keys compares every pair of them.
  const options = { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false };
  const document = parseDocument(source, { ...options, logLevel: 'error' });
  const [error] = document.errors;
  if (error) throw refuse(causeOf(error), error.pos[0], { cause: error.message, most: DEEPEST });
  review(document, refuse);
  return { data: dataOf(document), locate: (path) => placeAt(offsetOf(document, source, path)) };
}

/** Counts before parsing, since a wall of brackets or of anchors would take the parser minutes. */
function requireModest(source: string): void {
  let [brackets, dashes, anchors, aliases] = [0, 0, 0, 0];
  let inScalar = false;
  for (const token of new Lexer().lex(source)) {
    const type: string | null = inScalar ? null : CST.tokenType(token);
    inScalar = type === 'scalar';
    if (type === 'flow-seq-start' || type === 'flow-map-start') brackets++;
    else if (type === 'flow-seq-end' || type === 'flow-map-end') brackets = Math.max(0, brackets - 1);
    else if (type === 'seq-item-ind' || type === 'explicit-key-ind') dashes++;
    else if (token.endsWith('\n')) dashes = 0;
    else if (type === 'anchor') anchors++;
    else if (type === 'alias') aliases++;
    if (brackets + dashes > DEEPEST) throw new Refusal(REFUSALS.tooDeep, { most: DEEPEST });
    if (Math.max(anchors, aliases) > MOST_ALIASES)
      throw new Refusal(REFUSALS.aliases, { most: MOST_ALIASES });
  }
}

/** Our own words for the slips that come from editors and from pasting; the parser's for the rest. */
function causeOf({ code }: YAMLError): Message {
  if (code === 'TAB_AS_INDENT') return REFUSALS.tabs;
  if (code === 'MULTIPLE_DOCS') return REFUSALS.twoDocuments;
  return code === 'RESOURCE_EXHAUSTION' ? REFUSALS.tooDeep : REFUSALS.syntax;
}

function review(document: Document, refuse: Refuse): void {
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key) || typeof key.value === 'symbol') continue;
        const name = String(key.source);
        if (seen.has(name)) throw refuse(REFUSALS.twice, key.range?.[0] ?? 0, { key: quotable(name) });
        seen.add(name);
      }
    },
    Scalar(_, scalar) {
      // A name such as 007 keeps its zeros. Where a number is wanted, the text is still read as one.
      if (/^0\d+$/.test(scalar.source ?? '')) scalar.value = scalar.source;
      if (typeof scalar.value === 'string') scalar.value = restored(scalar.value);
    },
  });
}

function dataOf(document: Document): unknown {
  try {
    return document.toJS({ maxAliasCount: MOST_ALIASES + 1 });
  } catch (error) {
    const { message } = error as Error;
    if (message.includes('Excessive alias count'))
      throw new Refusal(REFUSALS.aliases, { most: MOST_ALIASES });
    throw new Refusal(REFUSALS.syntax, { cause: message });
  }
}

/**
 * The deepest node on `path` that the text has. Keys match loosely, as they do when they are read.
 * A number after a scalar is an offset in its value.
 */
function offsetOf(document: Document, source: string, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const part of path) {
    if (isAlias(node)) break;
    if (isScalar(node) && typeof part === 'number') return offsetIn(node, source, part);
    let start: unknown;
    if (isSeq(node)) {
      node = node.items[Number(part)];
      start = node;
    } else if (isMap(node)) {
      const keys = node.items.map(({ key }) => String(isScalar(key) ? key.value : key));
      const pair = node.items[keys.indexOf(match(String(part), keys) ?? '')];
      [start, node] = [pair?.key, pair?.value];
    }
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
  }
  return offset;
}

/** Quotes, escapes and folded lines add to a value's text, so its characters are found there one by one. */
function offsetIn({ value, range, type }: Scalar, source: string, offset: number): number {
  const [start = 0, end = start] = range ?? [];
  const text = String(value);
  let at = type === 'PLAIN' ? start - 1 : start;
  for (const character of text.slice(0, offset + 1).replace(/\s/g, '')) {
    const next = source.indexOf(character, at + 1);
    if (next >= 0 && next < end) at = next;
  }
  return Math.max(start, offset < text.length ? at : at + 1);
}
