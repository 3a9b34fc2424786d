import type { Data } from '../../engine/data.ts';
import type { Form } from '../../engine/schema/form.ts';

/** Enough for a score or for hit points. */
const USUAL_NUMBER = { sheet: 10, step: 1 };
const USUAL_DIE = 6;

/** Plausible values for the fields that cannot be left out. `others` are named where a field wants characters. */
export function sampleFields(
  fields: Readonly<Record<string, Form>>,
  of: keyof typeof USUAL_NUMBER,
  others: readonly string[] = [],
): Data {
  const sample = (form: Form): unknown => {
    if (form.characters) return form.type === 'list' ? others : others[0];
    if (form.optional) return undefined;
    switch (form.type) {
      case 'number':
        return Math.min(form.max ?? Infinity, Math.max(form.min ?? -Infinity, USUAL_NUMBER[of]));
      case 'amount':
      case 'rollable':
        return `1d${USUAL_DIE}`;
      case 'die':
        return form.options?.[0] ?? USUAL_DIE;
      case 'choice':
        return form.options[0];
      case 'flag':
        return false;
      case 'list':
        return [];
      case 'group':
        return sampleFields(form.fields, of, others);
      default:
        return '?';
    }
  };
  const samples = Object.entries(fields).map(([name, form]) => [name, sample(form)]);
  return Object.fromEntries(samples.filter(([, value]) => value !== undefined));
}
