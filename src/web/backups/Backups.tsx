import '../files/files.css';
import { type ReactNode, useState } from 'react';
import type { BackupsView } from '../../api/backups/api.ts';
import { useAddress } from '../client/address.ts';
import { useAttempt } from '../client/attempt.ts';
import { useApi, useFetched } from '../client/http.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';
import { useTimeOf } from './Report.tsx';
import { RestoreDialog } from './RestoreDialog.tsx';

/** It also serves a campaign that cannot be opened, which has no `version`: the number of its latest entry. */
export function Backups({ campaign, version }: { campaign: string; version?: number }): ReactNode {
  const say = useText();
  const timeOf = useTimeOf();
  const api = useApi();
  const attempt = useAttempt();
  const [asking, setAsking] = useState<number>();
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
        {backups.length === 0 ? say(TEXT.noBackups) : say(TEXT.backupsMean, { folder: backupFolder })}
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
                onClick={() => setAsking(number)}
              >
                {say(TEXT.restore)}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {asking !== undefined && (
        <RestoreDialog
          campaign={campaign}
          number={asking}
          version={version}
          onClose={() => setAsking(undefined)}
        />
      )}
    </section>
  );
}
