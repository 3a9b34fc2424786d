import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { TableView } from '../../api/api.ts';
import type { Submitted } from '../../api/steps/api.ts';
import { useOwnDice } from '../acting/OwnDice.tsx';
import { DeclarationsContext, declared } from '../client/declarations.ts';
import { type DeclaredTable, useDeclaredTable } from '../client/declared-table.ts';
import { newRequestId } from '../client/draft.ts';
import { useFormAt } from '../client/form.ts';
import { useApi, WRONG_KEY } from '../client/http.ts';
import { type Live, useLive } from '../client/live.ts';
import { useStored } from '../client/stored.ts';
import { draftKey, type OpenTable, TableContext } from '../client/table.ts';
import { DroppedFiles } from '../files/DroppedFiles.tsx';
import { Unopened } from '../start/Unopened.tsx';
import { Shell } from './Shell.tsx';

/** Follows one campaign. `onReconnect` is for a server that has come back, perhaps with other rulebooks. */
export function OpenCampaign({ id, onReconnect }: { id: string; onReconnect(): void }): ReactNode {
  const live = useLive<TableView>(`/campaigns/${id}/live`);
  const down = live.problem !== undefined;
  const { shown, problem: undeclared } = useDeclaredTable(id, live);
  const reconnected = useEffectEvent(onReconnect);
  useEffect(() => (down ? () => reconnected() : undefined), [down]);

  const shutOut = live.problem?.status === WRONG_KEY;
  useEffect(() => void (shutOut && sessionStorage.clear()), [shutOut]);

  if (shown) return <CampaignProvider id={id} live={live} {...shown} />;
  const problem = live.problem ?? undeclared;
  return problem && <Unopened id={id} problem={problem} />;
}

type ProviderProps = DeclaredTable & { readonly id: string; readonly live: Live<TableView> };

function CampaignProvider({ id, live, table, declarations }: ProviderProps): ReactNode {
  const api = useApi();
  const [ownDice] = useOwnDice();
  // The tab takes a new name for each roll, since a duplicated tab starts with the same one.
  const [device, setDevice] = useStored<string | null>(sessionStorage, draftKey(id, 'device'), null);
  const named = (name: string): string => {
    setDevice(name);
    return name;
  };
  const path = `/campaigns/${id}`;

  const ask = async (route: string, body: unknown): Promise<Submitted> => {
    const answer = await api<Submitted>(`${path}/${route}`, { body });
    // A lookup changes nothing, so its view of the same entry is no newer than the one that is shown.
    const ahead = route === 'steps/lookup' ? 1 : 0;
    live.update((shown) => (answer.table.seq >= shown.seq + ahead ? answer.table : shown));
    return answer;
  };
  const open: Omit<OpenTable, 'take'> = {
    id,
    path,
    table,
    device,
    connected: !live.problem,
    post: (route, submission) =>
      ask(route, {
        ...submission,
        // Any step may come to wait for a choice.
        ...(route === 'steps' && { device: named(submission.request), ...(ownDice && { dice: [] }) }),
      }),
    roll: (request, move) =>
      ask('rolls', { request, device: move.do === 'take-over' ? named(newRequestId()) : device, move }),
  };

  const buttons = useFormAt(open, 'buttons', null, { live: true });
  return (
    <TableContext value={{ ...open, take: (...steps) => buttons.press(steps) }}>
      <DeclarationsContext value={declared(declarations, table.rulebooks)}>
        <Shell connection={live.problem} buttons={buttons} />
        <DroppedFiles />
      </DeclarationsContext>
    </TableContext>
  );
}
