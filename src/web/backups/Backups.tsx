import '../files/files.css';
import { type ReactNode, useState } from 'react';
import type { BackupsView, BackupView } from '../../server/backups/api.ts';
import { useAttempt } from '../client/attempt.ts';
import { useAnswer, useApi } from '../client/http.ts';
import { useLanguage, useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Dialog.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

/** It needs only the campaign's id, so it also serves one that cannot be opened. A new `version` lists again. */
export function Backups({ campaign, version }: { campaign: string; version?: number }): ReactNode {
  const say = useText();
  const [language] = useLanguage();
  const api = useApi();
  const attempt = useAttempt();
  const [asking, setAsking] = useState<BackupView>();
  const [restored, setRestored] = useState<BackupView>();
  const path = `/campaigns/${campaign}`;
  const { value: files, problem } = useAnswer<BackupsView>(`${path}/backups`, undefined, [
    version,
    attempt.busy,
  ]);
  if (!files) return <Refused problem={problem} />;

  const { backups, backupFolder, backupFault } = files;
  const timeOf = ({ at }: BackupView): string =>
    new Date(at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  const restore = async (backup: BackupView): Promise<void> => {
    setAsking(undefined);
    setRestored(undefined);
    await api(`${path}/restore`, { body: { number: backup.number, newest: backups[0]?.number } });
    setRestored(backup);
  };

  return (
    <section className="panel stack backups" aria-label={say(TEXT.backups)}>
      <div>
        <h2>{say(TEXT.backups)}</h2>
        <p className="soft small">{say(TEXT.backupsMean, { folder: backupFolder })}</p>
      </div>
      {backupFault && <Notice alert>{backupFault}</Notice>}
      {restored && (
        <Notice tone="good" icon="check" alert>
          {say(TEXT.restored, { time: timeOf(restored) })}
        </Notice>
      )}
      <Refused problem={attempt.problem} />
      {backups.length === 0 && <p className="aside">{say(TEXT.noBackups)}</p>}
      <ul className="files-list">
        {backups.map((backup) => {
          const { number, entries, why } = backup;
          return (
            <li key={number}>
              <div>
                <b>{timeOf(backup)}</b>
                <p className="soft small">
                  {entries === null ? why : `${say(TEXT.entries, { entries })} · ${why}`}
                </p>
              </div>
              {entries !== null && (
                <Button
                  icon="undo"
                  label={`${say(TEXT.restore)}: ${timeOf(backup)}`}
                  onClick={() => setAsking(backup)}
                >
                  {say(TEXT.restore)}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {asking && (
        <Confirm
          title={say(TEXT.restoreTitle, { time: timeOf(asking) })}
          yes={say(TEXT.restore)}
          onConfirm={() => attempt.run(() => restore(asking))}
          onClose={() => setAsking(undefined)}
        >
          <p>{say(TEXT.restoreMeans)}</p>
        </Confirm>
      )}
    </section>
  );
}
