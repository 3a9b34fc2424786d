/** All that a rulebook or a link may use. The package exports it whole, so ours have no privileges. */
export * as z from 'zod';
export type { Dice } from '../dice/dice.ts';
export { choose, fold } from '../language/loose.ts';
export { type Message, type Messages, signed, type Values } from '../language/message.ts';
export { Refusal } from '../language/refusal.ts';
export { defineLink, type Link } from './link.ts';
export {
  type Action,
  type Context,
  defineRulebook,
  type Fields,
  type Given,
  type Input,
  type Keeping,
  type KeyPart,
  type Moment,
  type Play,
  type Reading,
  type Rule,
  type Rulebook,
  type RulebookDefinition,
  type Said,
  type Say,
  type Settled,
  type Standing,
} from './rulebook.ts';
export { amount, die, fault, type Notation, name, text, whole } from './schema/fields.ts';
