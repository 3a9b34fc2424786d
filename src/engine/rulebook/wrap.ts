import type { Path } from '../../language/refusal.ts';
import { isRecord, mapValues, valueAt } from '../data.ts';
import type { Rulebook } from './definition.ts';
import type { Link } from './link.ts';

export type Code = (...args: unknown[]) => unknown;

/** These hold schemas and data, and no code that the engine calls by itself. */
const INERT = ['sheet', 'setup', 'settings', 'kept', 'messages', 'openMessages'];

/** A copy in which `wrap` has replaced every function. `path` is its place, such as `['actions', 'heal', 'rule']`. */
export function wrapped<Part extends Rulebook | Link>(
  part: Part,
  wrap: (code: Code, path: Path) => Code,
): Part {
  const visit = (value: unknown, path: Path): unknown => {
    if (typeof value === 'function') return wrap(value as Code, path);
    if (Array.isArray(value)) return value.map((item, index) => visit(item, [...path, index]));
    const inert = path.length === 1 ? INERT.includes(String(path[0])) : path[2] === 'fields';
    return inert || !isRecord(value) ? value : mapValues(value, (item, key) => visit(item, [...path, key]));
  };
  return visit(part, []) as Part;
}

export function isRule(path: Path): boolean {
  return path[2] === 'rule' || (path[2] === 'others' && path[3] === 'rule');
}

/** Only after the last of a list of rules must the sheet be whole again. */
export function isLastRule(book: Rulebook, path: Path): boolean {
  if (path[2] !== 'rule') return isRule(path);
  return (path[3] ?? 0) === [valueAt(book, path.slice(0, 3))].flat().length - 1;
}
