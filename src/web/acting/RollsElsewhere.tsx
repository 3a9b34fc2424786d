import type { ReactNode } from 'react';
import { useAttempt } from '../client/attempt.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

/** Offers to take over each roll that another screen is being asked for. */
export function RollsElsewhere(): ReactNode {
  const say = useText();
  const { table, device, roll } = useTable();
  const attempt = useAttempt();
  return table.pending
    .filter((each) => each.device !== device && each.needs)
    .map(({ request, title }) => (
      <Notice key={request} tone="plain" icon="die">
        <div className="row spread roll-elsewhere">
          <span>{attempt.problem?.message ?? say(TEXT.rollElsewhere, { title })}</span>
          <Button className="small" onClick={() => attempt.run(() => roll(request, { do: 'take-over' }))}>
            {say(TEXT.takeOver)}
          </Button>
        </div>
      </Notice>
    ));
}
