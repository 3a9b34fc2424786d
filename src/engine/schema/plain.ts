import { mapValues } from '../data.ts';
import type { Form } from './form.ts';

/** A plain value that a form accepts, for a rulebook that has no example of its own. */
export function plain(form: Form): unknown {
  if (form.optional) return undefined;
  if (form.nullable) return null;
  switch (form.type) {
    case 'group':
      return mapValues(form.fields, plain);
    case 'number': {
      const { min = 0, max = Infinity } = form;
      // A short scale starts low. A long one needs room to fall.
      return Math.min(Math.max(min, max > 20 ? 10 : 1), max);
    }
    case 'choice':
    case 'die':
      return form.options?.[0] ?? 6;
    case 'flag':
      return false;
    case 'list':
      return [];
    case 'map':
      return {};
    default:
      return '1';
  }
}
