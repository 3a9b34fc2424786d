import type { ValidStep } from '../../engine/plan/step.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Subject } from '../../engine/state/comparison.ts';
import type { State } from '../../engine/state/state.ts';
import { isTimed, sameName } from '../../engine/state/tracked.ts';
import { unknownAmong } from '../../language/loose.ts';
import { REFUSALS } from '../messages.ts';

/** What a question has that can give someone a condition or a counter. A GM's link may give any. */
interface Sources {
  readonly state: State;
  readonly steps: readonly ValidStep[];
  readonly rules: Rules;
}

const GIVEN_BY = { conditions: 'core.condition', counters: 'core.counter' };

/** Whether any condition can run out. If none can, the plans need no countdown. */
export function hasTimedConditions({ state, steps, rules }: Sources): boolean {
  return (
    state.characters.some(isTimed) ||
    steps.some(({ kind }) => kind.id === GIVEN_BY.conditions) ||
    rules.hasOwnLinks
  );
}

/** Refuses a condition or a counter that nobody can have. A misspelt one would read as absent on every branch. */
export function requireKnownName({ field }: Subject, { state, steps, rules }: Sources): void {
  if (field.book || field.name === undefined || rules.hasOwnLinks) return;
  const typed = field.name;
  const list = field.group === 'counters' ? 'counters' : 'conditions';
  const names = [
    ...(state.scene.namesUsed?.[list] ?? []),
    ...state.characters.flatMap((character) => character[list]?.map(({ name }) => name) ?? []),
    ...steps.flatMap(({ kind, given }) => (kind.id === GIVEN_BY[list] ? String(given.name) : [])),
  ];
  if (!names.some((name) => sameName(name, typed)))
    throw unknownAmong(typed, [...new Set(names)], REFUSALS.nobodyHas);
}
