import type { StepKind } from '../../engine/plan/step-kind.ts';

/** A fight takes these steps itself, so they cannot be its entries. */
export function runsTheBattle({ book, name }: Pick<StepKind, 'book' | 'name'>): boolean {
  return !book && /^(encounter-|turn-|round-start$|phase-end$|join$)/.test(name);
}
