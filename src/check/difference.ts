import { isRecord, same } from '../engine/data.ts';
import { quotable } from '../language/loose.ts';

interface Difference {
  readonly path: string;
  readonly values: readonly [unknown, unknown];
}

export function differences(a: unknown, b: unknown, path = ''): Difference[] {
  if (same(a, b)) return [];
  if (!isRecord(a) || !isRecord(b)) return [{ path, values: [a, b] }];
  return Object.keys({ ...a, ...b }).flatMap((key) =>
    differences(a[key], b[key], path ? `${path}.${key}` : key),
  );
}

export function quoted(value: unknown): string {
  return quotable(
    typeof value === 'object' || typeof value === 'string' ? JSON.stringify(value) : String(value),
  );
}

/** "points (3 / 4), marks ([] / ["ash"])" */
export function differenceOf(a: unknown, b: unknown): string {
  return differences(a, b)
    .map(({ path, values }) => `${path} (${values.map(quoted).join(' / ')})`)
    .join(', ');
}
