import { orRefusal, Refusal } from '../../language/refusal.ts';
import { compileRulebook } from '../compiler/index.ts';
import { STORED_REFUSALS } from '../messages/stored.ts';
import { Recent } from '../recent.ts';
import type { RulebookSource } from '../state/state.ts';
import type { Rulebook } from './definition.ts';

/** In one campaign. Every step saves them all again with the state. */
export const MOST_SOURCES = 20;
/** In characters. JSON is longer than its YAML, and an alias is written out in it. */
export const LONGEST_SOURCE = 400_000;

const compiled = new Recent<string, Rulebook | Refusal>(2 * MOST_SOURCES);

/** The rulebook that is kept under `name`, or why it cannot be played. */
export function rulebookFrom(name: string, { json }: RulebookSource): Rulebook | Refusal {
  const book = compiled.get(json, () => orRefusal(() => compileRulebook(definitionIn(json))));
  return book instanceof Refusal || book.name === name ? book : new Refusal(STORED_REFUSALS.damaged);
}

export function definitionIn(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Refusal(STORED_REFUSALS.damaged);
  }
}
