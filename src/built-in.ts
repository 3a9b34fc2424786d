import { isDefined, isRulebook } from './engine/rulebook/define.ts';
import { Rules } from './engine/rules.ts';
import { LINKS } from './links/index.ts';
import * as registry from './rulebooks/index.ts';

const rulebooks = Object.values<unknown>(registry).filter(isDefined).filter(isRulebook);

/** The rulebooks that ship with scarbook, and the links between them. They roll their dice in order of name. */
export const builtIn: Rules = new Rules(
  rulebooks.sort((one, other) => (one.name < other.name ? -1 : 1)),
  LINKS.filter(({ joins = [] }) => joins.every((name) => rulebooks.some((book) => book.name === name))),
);
