import type { ReactNode } from 'react';
import type { CharacterView, Data, Step } from '../../server/api.ts';

/** What the steps may do. They are null while their form is incomplete. */
export function StepOdds(_: { steps: readonly Step[] | null }): ReactNode {
  return null;
}

export function RetiredOdds(_: { character: CharacterView }): ReactNode {
  return null;
}

/** `die` is the number of sides of the complication die that is chosen, if one is. */
export function DieOdds(_: { character: CharacterView; die: number | undefined }): ReactNode {
  return null;
}

/** `day` is the `end-day` fields for this character, such as `{ kind: 'rest', halvings: 1 }`. */
export function DaysUntilFit(_: { character: CharacterView; day: Data }): ReactNode {
  return null;
}
