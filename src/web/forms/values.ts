import type { Data, Form } from '../../api/api.ts';

export type FieldForms = Readonly<Record<string, Form>>;

export function group(fields: FieldForms): Form {
  return { type: 'group', fields };
}

export function asData(value: unknown): Data {
  return typeof value === 'object' && value !== null ? (value as Data) : {};
}

export function asList<T = unknown>(value: unknown): readonly T[] {
  return Array.isArray(value) ? value : [];
}

export function without<T>(
  record: Readonly<Record<string, T>>,
  ...names: readonly string[]
): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([name]) => !names.includes(name)));
}

const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'string' && value.trim() === '');

/** A map is edited as pairs, so that two rows can share a name while one of them is being typed. */
export function entriesOf(value: unknown): readonly [string, unknown][] {
  return Array.isArray(value) ? value : Object.entries(asData(value));
}

/** A field that may hold anything is read as JSON if it is JSON, and as text if not. */
function asTyped(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** A form's value as the server should get it: what was left empty is left out. */
export function filledIn(form: Form, value: unknown): unknown {
  if (isBlank(value)) {
    if (form.optional) return undefined;
    if (form.nullable) return null;
  }
  switch (form.type) {
    case 'group': {
      const given =
        form.short && !isBlank(value) && typeof value !== 'object' ? { [form.short]: value } : asData(value);
      const fields = Object.entries(form.fields).map(([name, field]) => [name, filledIn(field, given[name])]);
      return Object.fromEntries(fields.filter(([, item]) => item !== undefined));
    }
    case 'list':
      return asList(value)
        .filter((item) => !isBlank(item))
        .map((item) => filledIn(form.item, item));
    case 'map':
      return Object.fromEntries(entriesOf(value).map(([key, item]) => [key, filledIn(form.item, item)]));
    case 'flag':
      return value === true;
    case 'any':
      return isBlank(value) ? undefined : asTyped(value);
    case 'prose':
      return value ?? '';
    default:
      return isBlank(value) ? undefined : value;
  }
}

/** Whether a value from `filledIn` has all that its form requires. The server judges the rest. */
export function isComplete(form: Form, value: unknown): boolean {
  if (value === undefined || value === null) return Boolean(form.optional ?? form.nullable);
  if (form.type === 'list') return asList(value).every((item) => isComplete(form.item, item));
  if (form.type !== 'group') return true;
  return Object.entries(form.fields).every(([name, field]) => isComplete(field, asData(value)[name]));
}

export function asNumber(value: unknown): number | undefined {
  return typeof value === 'number' ? value : undefined;
}
