/** The library without Node, which a browser bundle can import. */

import { builtIn } from './built-in.ts';
import { Campaign } from './campaign/campaign.ts';
import type { Rules } from './engine/rules.ts';

export { builtIn } from './built-in.ts';
export { Campaign, type Outcome, type SubmitOptions } from './campaign/campaign.ts';
export type { Entry, LoggedEntry, LogQuery } from './campaign/ledger.ts';
export { type CheckOptions, checkRulebook, type Finding, type Report } from './check/index.ts';
export type { Faces, Roll, Throw } from './dice/dice.ts';
export { DieNeeded } from './dice/given.ts';
export { randomFaces, seededFaces } from './dice/random.ts';
export { RulebookFaults } from './engine/compiler/index.ts';
export * from './engine/contract.ts';
export type { Clause } from './engine/explain/explanation.ts';
export type { Step } from './engine/plan/step.ts';
export { type Choice, ChoiceNeeded, type Chooser, givenAnswers } from './engine/play/choices.ts';
export { Rules } from './engine/rules.ts';
export type { Character, Encounter, Scene, State } from './engine/state/state.ts';
export type { Status } from './engine/state/status.ts';
export * from './exchange/index.ts';
export type { Language } from './language/message.ts';
export { type AskOptions, ask, type Comparison, compare } from './odds/index.ts';
export { TooLarge } from './odds/limits.ts';
export type { Aimed, Answer, Ending, Odds, Rounds } from './odds/odds.ts';
export * from './rulebooks/index.ts';
export { readScript } from './script/read.ts';
export { readRulebook } from './script/rulebook.ts';
export { runScript, type ScriptRun, ScriptStopped } from './script/run.ts';
export { type Script, scriptOf } from './script/script.ts';

/** A campaign that lives in memory. */
export function newCampaign(rules: Rules = builtIn): Campaign {
  return new Campaign(rules);
}
