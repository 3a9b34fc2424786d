import { type Translated, translated, type Value } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { mapValues } from '../data.ts';
import type { Step } from '../plan/step.ts';
import type { Rules } from '../rules.ts';
import { Describer } from './describe.ts';

/**
 * The same refusal for someone who filled in a form. A script's author reads the names that they typed;
 * here the values `step`, `sheet` and `field` become labels.
 */
export function labelled(refusal: Refusal, steps: readonly Step[], rules: Rules): Refusal {
  const { catalog, configurables } = rules;
  const { path, reason } = refusal;
  const step = steps[steps.length > 1 ? Number(path[0]) : 0];
  const isOwner = (name: unknown): name is string => configurables.some((owner) => owner.name === name);
  const kind = rules.step(step?.do ?? '');
  const corrected = typeof step?.field === 'string' ? step.field.split('.')[0] : 'core';

  const field = (name: string): Translated => {
    const [first, ...rest] = name.split('.');
    if (isOwner(first) && rest.length > 0) return new Describer(catalog, first).label(rest);
    // A shared step holds a rulebook's values under its name, or takes fields that a rulebook lends it.
    const owners = [...path, corrected, kind?.book?.name ?? 'core', 'core']
      .concat(configurables.map((owner) => owner.name))
      .filter((owner) => catalog.find(`${owner}.field.${name}`) !== undefined);
    return new Describer(catalog, String(owners[0] ?? 'core')).label([name]);
  };
  const label = (value: Value, name: string): Value => {
    if (typeof value !== 'string') return value;
    if (name === 'step')
      return translated(
        (language) => `“${rules.stepLabel(value === kind?.name ? kind.id : value, language)}”`,
      );
    return name === 'sheet' ? catalog.titles([value]) : name === 'field' ? field(value) : value;
  };
  return new Refusal(reason.message, mapValues(reason.values ?? {}, label), path);
}
