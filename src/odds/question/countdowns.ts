import type { Question } from './question.ts';

/** Whether any condition can run out in a question. If none can, its plans need no countdown. */
export function hasTimedConditions({ state, steps, rules }: Question): boolean {
  return (
    state.characters.some(({ conditions }) => conditions?.some(({ unit }) => unit)) ||
    steps.some(({ kind }) => kind.id === 'core.condition') ||
    rules.hasOwnLinks
  );
}
