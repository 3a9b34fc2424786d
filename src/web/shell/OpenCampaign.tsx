import { lazy, type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import type { Step, TableView } from '../../server/api.ts';
import type { Submission, Submitted } from '../../server/steps/api.ts';
import { useOwnDice } from '../acting/OwnDice.tsx';
import { useAttempt } from '../client/attempt.ts';
import { bringDraftsBack, forgetDraftsAside, setDraftsAside } from '../client/drafts.ts';
import { newRequestId, Problem, useApi } from '../client/http.ts';
import { type Live, useLive } from '../client/live.ts';
import { type OpenTable, TableContext } from '../client/table.ts';
import { Bookshelf } from '../start/Bookshelf.tsx';
import { Guarded } from '../ui/Guarded.tsx';
import { Closed } from './Cover.tsx';
import { Shell } from './Shell.tsx';

const WRONG_KEY = 401;
const FILE_FAULT = 507;
const Backups = lazy(async () => ({ default: (await import('../backups/Backups.tsx')).Backups }));

/** Follows one campaign. `onReconnect` is for a server that has come back, perhaps with other rulebooks. */
export function OpenCampaign({ id, onReconnect }: { id: string; onReconnect(): void }): ReactNode {
  const live = useLive<TableView>(`/campaigns/${id}/live`);
  const down = live.problem !== undefined;
  const reconnected = useEffectEvent(onReconnect);
  useEffect(() => (down ? () => reconnected() : undefined), [down]);

  if (live.value) return <Seated id={id} live={live} table={live.value} />;
  return (
    live.problem && (
      <Closed problem={live.problem}>
        {live.problem.status === FILE_FAULT && (
          <Guarded>
            <Backups campaign={id} />
          </Guarded>
        )}
        {live.problem.status !== WRONG_KEY && <Bookshelf />}
      </Closed>
    )
  );
}

function Seated({ id, live, table }: { id: string; live: Live<TableView>; table: TableView }): ReactNode {
  const api = useApi();
  const [ownDice] = useOwnDice();
  const attempt = useAttempt();
  const unanswered = useRef<{ steps: string; request: string }>(undefined);
  const path = `/campaigns/${id}`;

  const post = async (submission: Submission): Promise<Submitted> => {
    const answer = await api<Submitted>(`${path}/steps`, { body: { ...submission, ifSeq: table.seq } });
    live.update((shown) => (answer.table.seq >= shown.seq ? answer.table : shown));
    return answer;
  };

  const submit = async (steps: readonly Step[]): Promise<Submitted> => {
    // A step that got no answer may have been taken. Under the same id, sending it again counts once.
    const sent = JSON.stringify(steps);
    const request = unanswered.current?.steps === sent ? unanswered.current.request : newRequestId();
    unanswered.current = undefined;
    attempt.clear();
    try {
      const answer = await post({ request, steps, ...(ownDice && { dice: [] }) });
      if (answer.table.pending?.request === request) setDraftsAside(id, request);
      return answer;
    } catch (error) {
      if (error instanceof Problem && error.status === 0) unanswered.current = { steps: sent, request };
      throw error;
    }
  };

  const waiting = table.pending?.request ?? '';
  const open: OpenTable = {
    id,
    path,
    table,
    connected: !live.problem,
    submit,
    take: (...steps) => attempt.run(() => submit(steps)),
    async resume(faces) {
      const answer = await post({ request: waiting, steps: table.pending?.steps ?? [], ...faces });
      if (!answer.table.pending) forgetDraftsAside(waiting);
      return answer;
    },
    async dropRoll() {
      await api(`${path}/pending`, { method: 'DELETE' });
      live.update((shown) => ({ ...shown, pending: null }));
      bringDraftsBack(waiting);
    },
  };
  return (
    <TableContext value={open}>
      <Shell connection={live.problem} attempt={attempt} />
    </TableContext>
  );
}
