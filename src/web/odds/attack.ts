/** What the Encounter screen and the lab both assume of an attack. */
import type { Form } from '../../api/api.ts';

export const USUAL_CHANCE = 0.5;

/** A step with a `target` of its own is the attacker's. Any other is taken by whoever is hit. */
export const hasOwnTarget = (fields: Readonly<Record<string, Form>> = {}): boolean =>
  fields.target?.characters === true;
