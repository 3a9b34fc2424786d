import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  parseDocument,
} from 'yaml';
import * as z from 'zod';
import { isRecord } from '../engine/data.ts';
import { text } from '../engine/schema/fields.ts';
import { read } from '../engine/schema/read.ts';
import { match } from '../language/loose.ts';
import { type Path, Refusal } from '../language/refusal.ts';
import { REFUSALS } from './messages.ts';

/** About 100,000 steps. */
export const LONGEST_SCRIPT = 5_000_000;
export const MOST_ALIASES = 1000;
const DEEPEST = 50;

/** Steps and questions are checked when they are played, since that needs the rules. */
const parts = z.object({
  title: text().optional(),
  settings: z.unknown().optional(),
  characters: z.array(z.unknown()).default([]),
  steps: z.array(z.unknown()).default([]),
  start: z.unknown().optional(),
  repeat: z.unknown().optional(),
  ask: z.unknown().optional(),
  vary: z.unknown().optional(),
});

export type ScriptParts = z.output<typeof parts>;
type Place = NonNullable<Refusal['place']>;

export interface Script extends ScriptParts {
  /** Where a value stands in the script's text, if it had one. */
  locate(path: Path): Place | undefined;
}

/** A script from data that is already parsed. */
export function scriptOf(data: unknown): Script {
  if (!isRecord(data)) throw new Refusal(REFUSALS.notAScript);
  return { ...read(parts, data, 'script'), locate: () => undefined };
}

/** A script from YAML or JSON. */
export function readScript(source: string): Script {
  const { data, locate } = readYaml(source);
  return located({ locate }, () => ({ ...scriptOf(data), locate }));
}

/** Any YAML or JSON within a script's limits. */
export function readYaml(source: string): { data: unknown } & Pick<Script, 'locate'> {
  if (source.length > LONGEST_SCRIPT)
    throw new Refusal(REFUSALS.tooLong, { megabytes: LONGEST_SCRIPT / 1e6 });
  requireShallow(source);
  const lineCounter = new LineCounter();
  const placeAt = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    return { line, column: col };
  };
  const document = parseDocument(source, {
    lineCounter,
    merge: true,
    prettyErrors: false,
    logLevel: 'error',
  });
  const [error] = document.errors;
  if (error)
    throw Object.assign(new Refusal(REFUSALS.syntax, { cause: error.message }), {
      place: placeAt(error.pos[0]),
    });

  return { data: dataOf(document), locate: (path) => placeAt(offsetOf(document, path)) };
}

/** Runs `work`, and gives any refusal from it its line and column. */
export function located<T>(script: Pick<Script, 'locate'>, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal && error.path.length > 0) error.place ??= script.locate(error.path);
    throw error;
  }
}

/** The parser recurses, and takes seconds over a wall of brackets before it runs out of stack. */
function requireShallow(source: string): void {
  let depth = 0;
  for (const token of new Lexer().lex(source)) {
    if (token === '[' || token === '{') depth++;
    else if (token === ']' || token === '}') depth--;
    if (depth > DEEPEST) throw new Refusal(REFUSALS.tooDeep, { most: DEEPEST });
  }
}

function dataOf(document: Document): unknown {
  try {
    return document.toJS({ maxAliasCount: MOST_ALIASES });
  } catch (error) {
    const { message } = error as Error;
    if (message.includes('Excessive alias count'))
      throw new Refusal(REFUSALS.aliases, { most: MOST_ALIASES });
    throw new Refusal(REFUSALS.syntax, { cause: message });
  }
}

/** The deepest node on `path` that the text has. Keys match loosely, as they do when they are read. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const part of path) {
    if (isAlias(node)) break;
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
