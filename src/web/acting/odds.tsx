import { type ComponentType, lazy, type ReactNode } from 'react';
import { Guarded } from '../ui/Guarded.tsx';

type Odds = typeof import('../odds/index.tsx');

/** The odds are loaded when first shown, and the table works on without them. */
function late<Props extends object>(pick: (odds: Odds) => ComponentType<Props>): (props: Props) => ReactNode {
  const Late = lazy(async () => ({ default: pick(await import('../odds/index.tsx')) }));
  return (props) => (
    <Guarded>
      <Late {...props} />
    </Guarded>
  );
}

export const StepOdds = late((odds) => odds.StepOdds);
export const RetiredOdds = late((odds) => odds.RetiredOdds);
export const DieOdds = late((odds) => odds.DieOdds);
export const DaysUntilFit = late((odds) => odds.DaysUntilFit);
