import { type ReactNode, useState } from 'react';
import { useAttempt } from '../client/attempt.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Dialog.tsx';
import { Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

interface Props {
  readonly name: string;
  /** It is the link that this page was opened with. */
  readonly own?: boolean;
  revoke(): Promise<void>;
}

/** A button that asks first. It goes away with the link that it revokes. */
export function Revoke({ name, own, revoke }: Props): ReactNode {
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
          <p>{say(own ? TEXT.revokeOwn : TEXT.revokeMeans)}</p>
          <Refused problem={attempt.problem} />
        </Confirm>
      )}
    </>
  );
}
