import * as z from 'zod';
import { cached } from '../data.ts';
import type { FieldMeta } from './fields.ts';

/** A schema as plain data. Loose reading, command-line options and web forms are all made from it. */
export type Form = Omit<FieldMeta, 'kind'> & {
  readonly optional?: true;
  readonly nullable?: true;
  readonly default?: unknown;
} & (
    | { readonly type: 'number'; readonly whole: boolean; readonly min?: number; readonly max?: number }
    | { readonly type: 'text' | 'prose' | 'amount' | 'rollable' | 'flag' | 'any' }
    | { readonly type: 'choice'; readonly options: readonly string[] }
    | { readonly type: 'die'; readonly options?: readonly number[] }
    | { readonly type: 'list'; readonly item: Form }
    | { readonly type: 'group'; readonly fields: Readonly<Record<string, Form>> }
    | { readonly type: 'map'; readonly item: Form }
  );

const HINTS = [
  'short',
  'labelledAs',
  'standIn',
  'positional',
  'givesWay',
  'from',
  'numeric',
  'characters',
  'table',
  'tableRow',
  'distinct',
  'quiet',
  'fixed',
] as const;
const forms = new WeakMap<z.core.$ZodType, Form>();

export function formOf(schema: z.core.$ZodType): Form {
  return cached(forms, schema, () => {
    const meta = (z.globalRegistry.get(schema) ?? {}) as FieldMeta;
    const hints = HINTS.filter((hint) => meta[hint]).map((hint) => [hint, meta[hint]]);
    return { ...bareForm(schema, meta.kind), ...Object.fromEntries(hints) } as Form;
  });
}

/** The fields of an object schema; none for any other. */
export function fieldsOf(schema: z.core.$ZodType): Readonly<Record<string, Form>> {
  const form = formOf(schema);
  return form.type === 'group' ? form.fields : {};
}

function bareForm(schema: z.core.$ZodType, kind: FieldMeta['kind']): Form {
  if (kind === 'die') {
    return schema instanceof z.ZodLiteral
      ? { type: kind, options: [...schema.values].map(Number) }
      : { type: kind };
  }
  if (kind) return { type: kind };
  if (schema instanceof z.ZodOptional) return { ...formOf(schema.unwrap()), optional: true };
  if (schema instanceof z.ZodNullable) return { ...formOf(schema.unwrap()), nullable: true };
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return { ...formOf(schema.unwrap()), optional: true, default: schema.def.defaultValue };
  }
  if (schema instanceof z.ZodReadonly) return formOf(schema.unwrap());
  if (schema instanceof z.ZodPipe) return formOf(schema.in);
  if (schema instanceof z.ZodBoolean) return { type: 'flag' };
  if (schema instanceof z.ZodString) return { type: 'text' };
  if (schema instanceof z.ZodEnum) return { type: 'choice', options: schema.options.map(String) };
  if (schema instanceof z.ZodArray) return { type: 'list', item: formOf(schema.element) };
  if (schema instanceof z.ZodRecord) return { type: 'map', item: formOf(schema.valueType) };
  if (schema instanceof z.ZodNumber) {
    const bounds = Object.entries({ min: schema.minValue, max: schema.maxValue });
    const stated = bounds.filter(([, bound]) => bound !== null && Math.abs(bound) < Number.MAX_SAFE_INTEGER);
    return { type: 'number', whole: schema.format?.includes('int') ?? false, ...Object.fromEntries(stated) };
  }
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries(schema.shape).map(([name, field]) => [name, formOf(field)]);
    return { type: 'group', fields: Object.fromEntries(fields) };
  }
  return { type: 'any' };
}
