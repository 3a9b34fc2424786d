import '../files/files.css';
import { type ReactNode, useState } from 'react';
import type { BackupsView, RestoreReport, RestoreRequest } from '../../api/backups/api.ts';
import { useAddress } from '../client/address.ts';
import { useAttempt } from '../client/attempt.ts';
import { newRequestId } from '../client/draft.ts';
import { host } from '../client/host.ts';
import { useApi, useFetched } from '../client/http.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Dialog.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';
import { Report, useRestored, useTimeOf } from './Report.tsx';

/** It also serves a campaign that cannot be opened, which has no `version`: the number of its latest entry. */
export function Backups({ campaign, version }: { campaign: string; version?: number }): ReactNode {
  const say = useText();
  const timeOf = useTimeOf();
  const api = useApi();
  const attempt = useAttempt();
  const [restoring, setRestoring] = useState<number>();
  const [backedUp, setBackedUp] = useState<number>();
  const path = `/campaigns/${campaign}/backups`;
  const { value, problem } = useFetched<BackupsView>(path, undefined, [version, attempt.busy]);
  const sought = useAddress().get('show') === 'backups';
  const backUp = (): void =>
    attempt.run(async () => {
      const { backupFault } = await api<BackupsView>(path, { method: 'POST' });
      setBackedUp(backupFault ? undefined : version);
    });
  if (!value) return <Refused problem={problem} />;

  const { backups, backupFolder, backupFault } = value;
  return (
    <section
      data-sought={sought || undefined}
      className="panel stack breakable backups"
      aria-label={say(TEXT.backups)}
    >
      <div className="row spread">
        <h2>{say(TEXT.backups)}</h2>
        {Boolean(version) && (
          <Button icon="chest" onClick={backUp}>
            {say(TEXT.backUp)}
          </Button>
        )}
      </div>
      {backupFault && version !== undefined && (
        <Notice tone="harm" alert>
          {backupFault}
        </Notice>
      )}
      {backedUp !== undefined && backedUp === version && (
        <Notice tone="good" icon="check" alert>
          {say(TEXT.backedUp)}
        </Notice>
      )}
      <Refused problem={attempt.problem} />
      <p className="soft small">
        {backups.length === 0
          ? say(TEXT.noBackups)
          : say(host.site ? TEXT.backupsHere : TEXT.backupsMean, { folder: backupFolder })}
      </p>
      <ul className="divided">
        {backups.map(({ number, at, last, about }) => (
          <li key={number} className="line">
            <div className="grow">
              {last && <b>{last.title}</b>}
              <p className="soft small">
                {timeOf(last?.at ?? at)} · {about}
              </p>
            </div>
            {last && (
              <Button
                icon="undo"
                label={`${say(TEXT.restore)}: ${last.title}, ${about}`}
                onClick={() => setRestoring(number)}
              >
                {say(TEXT.restore)}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {restoring !== undefined && (
        <RestoreDialog
          campaign={campaign}
          number={restoring}
          version={version}
          onClose={() => setRestoring(undefined)}
        />
      )}
    </section>
  );
}

interface RestoreProps {
  readonly campaign: string;
  readonly number: number;
  /** What the restore would do is asked again when this changes. */
  readonly version: unknown;
  onClose(): void;
}

/** Says what restoring a backup will do, and then does it. */
function RestoreDialog({ campaign, number, version, onClose }: RestoreProps): ReactNode {
  const say = useText();
  const api = useApi();
  const attempt = useAttempt();
  const [request] = useState(newRequestId);
  const [, setRestored] = useRestored();
  const path = `/campaigns/${campaign}`;
  const refusal = attempt.problem?.message;
  const plan = useFetched<RestoreReport>(`${path}/backups/${number}`, undefined, [version, refusal]);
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
