import { lazy, type ReactNode, useState } from 'react';
import type { Encounter } from '../../api/api.ts';
import { useTabState } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Guarded } from '../ui/Guarded.tsx';
import { TEXT } from './messages.ts';

const Deadly = lazy(() => import('../deadly/Deadly.tsx'));

/** A button, until the GM wants the odds of the fight. Then this tab keeps them open. */
export function HowDeadly({ encounter }: { encounter: Encounter }): ReactNode {
  const say = useText();
  const [open, setOpen] = useTabState('deadly', false);
  const [asked, setAsked] = useState(false);
  const ask = (): void => {
    setAsked(true);
    setOpen(true);
  };
  return open ? (
    <Guarded>
      <Deadly encounter={encounter} asked={asked} onClose={() => setOpen(false)} />
    </Guarded>
  ) : (
    <Button className="how-deadly" icon="skull" onClick={ask}>
      {say(TEXT.howDeadly)}
    </Button>
  );
}
