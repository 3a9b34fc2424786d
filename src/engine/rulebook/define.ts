import type { Data } from '../data.ts';
import { withDefaults } from './defaults.ts';
import type { Rulebook, RulebookDefinition } from './definition.ts';
import type { Link } from './link.ts';
import { validateLink, validateRulebook } from './validate.ts';

const defined = new WeakSet<object>();

/** Checks a rulebook's declarations and fills in its defaults. A fault is a `Refusal` with the path to it. */
export function defineRulebook<Sheet, Settings, Actions, Moments, Kept>(
  definition: RulebookDefinition<Sheet, Settings, Actions, Moments, Kept>,
): Rulebook {
  const untyped = definition as unknown as RulebookDefinition<Data>;
  validateRulebook(untyped);
  return trusted(untyped);
}

/** The same for a definition that has been checked before. */
export function trusted(definition: RulebookDefinition<Data>): Rulebook {
  const book = withDefaults(definition);
  defined.add(book);
  return book;
}

export function defineLink(link: Link): Link {
  validateLink(link);
  defined.add(link);
  return link;
}

/** Whether `defineRulebook` or `defineLink` made this. */
export function isDefined(value: unknown): value is Rulebook | Link {
  return defined.has(value as object);
}

export function isRulebook(part: Rulebook | Link): part is Rulebook {
  return 'sheet' in part;
}
