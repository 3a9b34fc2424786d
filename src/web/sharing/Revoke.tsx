import { type ReactNode, useState } from 'react';
import { useAttempt } from '../client/attempt.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Dialog.tsx';
import { Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

/** A button that asks first. It goes away with the link that it revokes. */
export function Revoke({ name, revoke }: { name: string; revoke(): Promise<void> }): ReactNode {
  const say = useText();
  const attempt = useAttempt();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button look="danger" onClick={() => setAsking(true)}>
        {say(TEXT.revoke)}
      </Button>
      {asking && (
        <Confirm
          title={say(TEXT.revokeTitle, { name })}
          yes={say(TEXT.revoke)}
          onConfirm={() => attempt.run(revoke)}
          onClose={() => setAsking(false)}
        >
          <p>{say(TEXT.revokeMeans)}</p>
          <Refused problem={attempt.problem} />
        </Confirm>
      )}
    </>
  );
}
