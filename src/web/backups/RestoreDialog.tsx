import { type ReactNode, useState } from 'react';
import type { RestoreReport, RestoreRequest } from '../../api/backups/api.ts';
import { useAttempt } from '../client/attempt.ts';
import { newRequestId } from '../client/draft.ts';
import { useApi, useFetched } from '../client/http.ts';
import { useText } from '../client/text.ts';
import { Confirm } from '../ui/Dialog.tsx';
import { Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';
import { Report, useRestored } from './Report.tsx';

interface Props {
  readonly campaign: string;
  readonly number: number;
  /** What the restore would do is asked again when this changes. */
  readonly version: unknown;
  onClose(): void;
}

/** Says what restoring a backup will do, and then does it. */
export function RestoreDialog({ campaign, number, version, onClose }: Props): ReactNode {
  const say = useText();
  const api = useApi();
  const attempt = useAttempt();
  const [request] = useState(newRequestId);
  const [, setRestored] = useRestored();
  const path = `/campaigns/${campaign}`;
  const plan = useFetched<RestoreReport>(`${path}/backups/${number}`, undefined, [
    version,
    attempt.problem?.message,
  ]);
  const restore = ({ lost }: RestoreReport): void =>
    attempt.run(async () => {
      const body: RestoreRequest = { request, number, lost };
      const report = await api<RestoreReport>(`${path}/restore`, { body });
      onClose();
      setRestored(report);
    });

  const report = plan.value;
  return (
    <Confirm
      title={say(TEXT.restoreTitle)}
      yes={say(TEXT.restore)}
      onClose={onClose}
      onConfirm={report && (() => restore(report))}
    >
      <div className="stack breakable" aria-busy={!plan.fresh}>
        {report && <Report report={report} />}
        <Refused problem={plan.problem ?? attempt.problem} />
      </div>
    </Confirm>
  );
}
