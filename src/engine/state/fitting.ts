import type * as z from 'zod';
import { unlessRefused } from '../../language/refusal.ts';
import { formOf } from '../schema/form.ts';
import { read } from '../schema/read.ts';

/** The nearest to `value` that a schema takes, or undefined if nothing of it can be kept. */
export function fitted(value: unknown, schema: z.ZodType): unknown {
  const exact = schema.safeParse(value);
  if (exact.success) return exact.data;
  const form = formOf(schema);
  const loosely = (given: unknown): unknown => unlessRefused(() => read(schema, given, ''));
  if (form.type === 'number' && typeof value === 'number')
    return loosely(Math.min(Math.max(value, form.min ?? value), form.max ?? Infinity));
  if (form.type === 'list') {
    const kept = [value].flat().flatMap((item) => (loosely([item]) as unknown[] | undefined) ?? []);
    while (kept.length > 0 && !schema.safeParse(kept).success) kept.pop();
    return kept;
  }
  return loosely(Array.isArray(value) && value.length === 1 ? value[0] : value);
}
