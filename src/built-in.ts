import { Rules } from './engine/rules.ts';
import { LINKS } from './links/index.ts';
import { RULEBOOKS } from './rulebooks/index.ts';

/** The three rulebooks that ship with scarbook, and the links between them. */
export const builtIn: Rules = new Rules(RULEBOOKS, LINKS);
