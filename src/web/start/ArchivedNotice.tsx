import type { ReactNode } from 'react';
import { useAttempt } from '../client/attempt.ts';
import { useApi } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

/** Says that the open campaign is archived, perhaps by another device, and offers to bring it back. */
export function ArchivedNotice(): ReactNode {
  const say = useText();
  const api = useApi();
  const { path } = useTable();
  const attempt = useAttempt();
  const bringBack = (): void =>
    attempt.run(() => api(`${path}/archived`, { method: 'PUT', body: { archived: false } }));
  return (
    <>
      <Notice icon="chest" alert>
        <div className="row">
          <p>{say(TEXT.isArchived)}</p>
          <Button icon="undo" onClick={bringBack}>
            {say(TEXT.bringBack)}
          </Button>
        </div>
      </Notice>
      <Refused problem={attempt.problem} />
    </>
  );
}
