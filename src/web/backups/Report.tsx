import type { ReactNode } from 'react';
import type { RestoreReport, StepLine } from '../../api/backups/api.ts';
import { useStored } from '../client/stored.ts';
import { useLanguage, useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, DialogFoot } from '../ui/Dialog.tsx';
import { TEXT } from './messages.ts';

export function useTimeOf(): (at: string) => string {
  const [language] = useLanguage();
  return (at) => new Date(at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
}

function Step({ step }: { step: StepLine }): ReactNode {
  const timeOf = useTimeOf();
  return (
    <>
      <b>{step.title}</b> <span className="soft small">{timeOf(step.at)}</span>
    </>
  );
}

/** What a restore will do, or has done. */
export function Report({ report }: { report: RestoreReport }): ReactNode {
  const say = useText();
  const { last, loss, lostSteps, consequences } = report;
  return (
    <>
      {last && (
        <p>
          {say(TEXT.lastStep)} <Step step={last} />
        </p>
      )}
      <p>{loss}</p>
      {lostSteps.length > 0 && (
        <ul className="sidelined breakable">
          {lostSteps.map((step, place) => (
            <li key={place}>
              <Step step={step} />
            </li>
          ))}
        </ul>
      )}
      <p>{consequences.join(' ')}</p>
    </>
  );
}

/** The latest restore's report, until it is read. It outlives the screen that asked, which a restore replaces. */
export function useRestored(): [RestoreReport | undefined, (report: RestoreReport | undefined) => void] {
  return useStored<RestoreReport | undefined>(sessionStorage, 'scarbook.restored', undefined);
}

export function Restored({ report, onClose }: { report: RestoreReport; onClose(): void }): ReactNode {
  const say = useText();
  return (
    <Dialog title={say(TEXT.restored)} onClose={onClose}>
      <Report report={report} />
      <DialogFoot>
        <div className="row end">
          <Button look="primary" data-autofocus onClick={onClose}>
            {say(TEXT.done)}
          </Button>
        </div>
      </DialogFoot>
    </Dialog>
  );
}
