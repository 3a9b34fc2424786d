import { isTimed } from '../../engine/state/tracked.ts';
import type { Question } from './question.ts';

/** Whether any condition can run out in a question. If none can, its plans need no countdown. */
export function hasTimedConditions({ state, steps, rules }: Question): boolean {
  // A GM's link may take any step.
  return (
    state.characters.some(isTimed) ||
    steps.some(({ kind }) => kind.id === 'core.condition') ||
    rules.hasOwnLinks
  );
}
