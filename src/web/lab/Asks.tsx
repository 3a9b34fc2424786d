import type { ReactNode } from 'react';
import { same } from '../../engine/data.ts';
import { aimAt, useOutcome } from './Aim.tsx';
import { ConditionFields } from './Conditions.tsx';
import type { WrittenCondition } from './draft.ts';
import { useEditor } from './editor.ts';
import { withAsks } from './edits.ts';
import { PartRows } from './Fault.tsx';

export function Asks(): ReactNode {
  const outcomeFor = useOutcome();
  const { draft, cast, change } = useEditor();
  const set = (asks: readonly WrittenCondition[]): void => {
    const next = withAsks(draft, asks);
    const { ask = 1, chance } = next.aim ?? {};
    const outcome = outcomeFor(asks[ask - 1]);
    // The outcome that was aimed at may not be one of the new ask's.
    const fits = !next.aim || same(outcome, outcomeFor(draft.ask[(draft.aim?.ask ?? 1) - 1]));
    change(fits ? next : { ...next, aim: aimAt(ask, outcome, chance) });
  };
  return (
    <PartRows part="ask" blank={{ who: cast.names[0], field: 'dead' }} onChange={set}>
      {(ask, item, onChange) => <ConditionFields asked item={item} written={ask} onChange={onChange} />}
    </PartRows>
  );
}
