/** Rules may bring rulebooks that are written as data, as `--rulebook FILE.yaml` does. A campaign keeps them from its next step on. */
import { type Clause, clause } from '../engine/explain/explanation.ts';
import { STORED_REFUSALS } from '../engine/messages/stored.ts';
import type { Rules } from '../engine/rules.ts';
import { holdsDataOf, underOwnNames } from '../engine/state/shared-name.ts';
import type { RulebookSource, State } from '../engine/state/state.ts';
import { sourcesWith, titleIn } from '../engine/steps/rulebooks.ts';
import { Refusal } from '../language/refusal.ts';

function unstored({ sources }: Rules, { scene }: State): [string, RulebookSource][] {
  return [...sources].filter(([name]) => !scene.sources?.[name]);
}

/** Refuses a state in which one of them would read what another rulebook saved. Only the step `rulebook` converts that. */
export function requireOwnData(rules: Rules, stored: State): void {
  for (const [name] of unstored(rules, stored)) {
    if (holdsDataOf(name, underOwnNames(stored, rules.rulebooks)))
      throw new Refusal(STORED_REFUSALS.savedByAnother, { name });
  }
}

/** A campaign plays its own version of each. Whoever has just named a file would take that for the file's. */
export function requireSameVersions({ sources }: Rules, { scene }: State): void {
  for (const [name, { json }] of sources) {
    if ((scene.sources?.[name]?.json ?? json) !== json)
      throw new Refusal(STORED_REFUSALS.otherVersion, { name });
  }
}

/** The state with each that it lacks, and the clauses that say so. */
export function withSources(rules: Rules, state: State): { state: State; clauses: Clause[] } {
  const lacking = unstored(rules, state);
  let { scene } = state;
  for (const each of lacking) scene = { ...scene, sources: sourcesWith(scene, ...each) };
  return {
    state: lacking.length > 0 ? { ...state, scene } : state,
    clauses: lacking.map(([name]) =>
      clause(rules.catalog, 'core.rulebookAdded', { title: titleIn(rules, name) }),
    ),
  };
}
