import type { Form } from '../../engine/schema/form.ts';
import type { CliContext } from '../context.ts';
import { STEP_HELP } from './messages.ts';
import type { Parameter } from './syntax.ts';

/** A bound this high only guards against a slip, and is not worth a reader's attention. */
const HIGHEST_SHOWN = 10_000;

/** How a value is written: `side,source,value`. */
export function placeholder(form: Form): string {
  switch (form.type) {
    case 'list':
      return (
        placeholder(form.item) + (form.item.type === 'choice' || form.item.type === 'number' ? ',…' : '')
      );
    case 'map':
      return `name:${form.item.type === 'list' ? 'a,b' : '…'}`;
    case 'group': {
      const inOrder = Object.keys(form.fields).filter((field) => form.fields[field]?.type !== 'flag');
      return form.short ?? inOrder.join();
    }
    case 'number':
      return 'n';
    case 'amount':
    case 'rollable':
      return 'amount';
    case 'any':
      return 'yaml';
    case 'choice':
    case 'die':
      return form.type;
    default:
      return 'text';
  }
}

/** The values that a form admits, where that is short to say. */
export function admitted(form: Form, context: CliContext): string | undefined {
  switch (form.type) {
    case 'choice':
      return form.options.join(', ');
    case 'die':
      return form.options?.map((sides) => `d${sides}`).join(', ');
    case 'amount':
    case 'rollable':
      return context.say(STEP_HELP.amount);
    case 'number': {
      const { min, max = Infinity } = form;
      return min !== undefined && max < HIGHEST_SHOWN
        ? context.say(STEP_HELP.range, { min, max })
        : undefined;
    }
    case 'list':
    case 'map':
      return admitted(form.item, context);
    case 'group':
      return Object.keys(form.fields)
        .map((field) => `${field}=`)
        .join(' ');
    default:
      return undefined;
  }
}

/** "Days (1 to 3650; default 1)" */
export function describe(
  { owner, field, form, positional, bareSheet, answers }: Parameter,
  context: CliContext,
): string {
  if (bareSheet) return context.say(STEP_HELP.sheet);
  if (answers) {
    const { choices } = context.rules.catalog;
    return context.say(STEP_HELP.answers, { choice: choices[0] ?? '', choices: choices.join(', ') });
  }
  const byDefault = form.type !== 'flag' && ['string', 'number'].includes(typeof form.default);
  const notes = [
    admitted(form, context),
    byDefault && context.say(STEP_HELP.default, { value: String(form.default) }),
    !positional && (form.type === 'list' || form.type === 'map') && context.say(STEP_HELP.repeat),
  ].filter(Boolean);
  return context.label(owner, form.labelledAs ?? field) + (notes.length > 0 ? ` (${notes.join('; ')})` : '');
}
