/** All that a rulebook or a link may use. The package exports it whole, so ours have no privileges. */
export * as z from 'zod';
export type { Dice } from '../dice/dice.ts';
export { hasDice, least, most } from '../dice/notation.ts';
export { type RollTable, rollOn } from '../dice/table.ts';
export { choose, fold, tidy } from '../language/loose.ts';
export { type Message, type Messages, signed, type Values } from '../language/message.ts';
export { Refusal } from '../language/refusal.ts';
export { looseAt } from './data.ts';
export { defineLink, defineRulebook } from './rulebook/define.ts';
export type {
  Action,
  Context,
  CorrectedField,
  Fields,
  Given,
  Input,
  Keeping,
  KeyPart,
  Moment,
  Others,
  PassingHours,
  Play,
  Reader,
  Reading,
  Rule,
  Rulebook,
  RulebookDefinition,
  Said,
  Say,
  Settled,
  Standing,
} from './rulebook/definition.ts';
export type { Link } from './rulebook/link.ts';
export type { ColumnDeclaration, ImportedCharacter, Importer } from './rulebook/parts/exchange.ts';
export type { ForecastDefinition, Lab, LabOdds, ReadyMade, ReportDefinition } from './rulebook/parts/lab.ts';
export type { Cell, ReportContent } from './rulebook/parts/report.ts';
export type { Screens } from './rulebook/parts/screens.ts';
export { boxes, condition, list, meter, secret, value } from './rulebook/readings.ts';
export { amount, die, fault, type Notation, name, rollable, text, whole } from './schema/fields.ts';
export { table } from './schema/table.ts';
