import { match } from '../language/loose.ts';
import type { Path } from '../language/refusal.ts';

/** Sheets, settings and steps are plain JSON. These helpers read and rebuild it without changing it. */
export type Data = Readonly<Record<string, unknown>>;

export function isRecord(value: unknown): value is Data {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isScalar(value: unknown): boolean {
  return value === null || Number.isFinite(value) || typeof value === 'string' || typeof value === 'boolean';
}

export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const part of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, part)) return undefined;
    value = (value as Data)[part];
  }
  return value;
}

/** The value at a dotted path, whatever the letter case of its keys. Blank text counts as no value. */
export function looseAt(root: unknown, path: string): unknown {
  let value = root;
  for (const part of path.split('.')) {
    const key = isRecord(value) ? match(part, Object.keys(value)) : undefined;
    value = key === undefined ? undefined : (value as Data)[key];
  }
  return value === null || (typeof value === 'string' && value.trim() === '') ? undefined : value;
}

/** A copy of `root` with `value` at `path`. An undefined value removes the field or the list item. */
export function withValueAt(root: unknown, path: Path, value: unknown): unknown {
  const [part, ...rest] = path;
  if (part === undefined) return value;
  const inner = withValueAt(valueAt(root, [part]), rest, value);
  if (Array.isArray(root)) return root.toSpliced(Number(part), 1, ...(inner === undefined ? [] : [inner]));
  if (inner !== undefined) return { ...(root as Data), [part]: inner };
  return Object.fromEntries(Object.entries(root as Data).filter(([key]) => key !== String(part)));
}

export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => same(item, b[index]));
  }
  if (!isRecord(a) || !isRecord(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}

export function deepCopy<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepCopy) as T;
  if (!isRecord(value)) return value;
  const copy: Record<string, unknown> = {};
  for (const key in value) copy[key] = deepCopy(value[key]);
  return copy as T;
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, [T, ...T[]]> {
  const groups = new Map<Key, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** A rulebook gives no schema for what it keeps on an encounter, only the value that it starts from. */
export function isLike(value: unknown, start: unknown): boolean {
  if (value === undefined || start === undefined || start === null) return true;
  if (Array.isArray(start)) return Array.isArray(value) && !value.includes(null);
  return isRecord(start) ? isRecord(value) : typeof value === typeof start;
}

type Cache<Key, Value> = { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown };

/** What `cache` holds for `key`, made on first use. */
export function cached<Key, Value>(
  cache: Cache<Key, Value>,
  key: NoInfer<Key>,
  make: () => NoInfer<Value>,
): Value {
  let value = cache.get(key);
  if (value === undefined) {
    value = make();
    cache.set(key, value);
  }
  return value;
}

/** What `make` returns, made on first use. */
export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
