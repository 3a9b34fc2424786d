import type { ReactNode } from 'react';
import { useLock } from '../client/locked.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, DialogFoot } from '../ui/Dialog.tsx';
import { TEXT } from './messages.ts';

/** Says why a step is waiting. It is a dialog, since the step's own would hide anything else. */
export function LockDialog(): ReactNode {
  const say = useText();
  const lock = useLock();
  return (
    lock && (
      <Dialog title={say(TEXT.waiting)} onClose={lock.giveUp}>
        <p className="breakable" role="status">
          {lock.message} {say(TEXT.waitingMeans)}
        </p>
        <DialogFoot>
          <div className="row end">
            <Button onClick={lock.giveUp}>{say(TEXT.stopWaiting)}</Button>
          </div>
        </DialogFoot>
      </Dialog>
    )
  );
}
