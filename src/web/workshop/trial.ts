import { useState } from 'react';
import type { Submitted } from '../../api/steps/api.ts';
import type { Trial, TrialView, Tried } from '../../api/workshop/api.ts';
import { useOwnDice } from '../acting/OwnDice.tsx';
import { type Problem, useApi, useFetched } from '../client/http.ts';
import { read, useStored } from '../client/stored.ts';
import { draftKey, type OpenTable } from '../client/table.ts';

const PATH = '/workshop';
/** A trial belongs to one tab. */
const DEVICE = 'workshop';

export interface OpenTrial {
  readonly view: TrialView;
  /** Stands in for a campaign, so that the table's own cards and forms can play it. */
  readonly table: Omit<OpenTable, 'take'>;
}

/** The steps that this tab has tried on a draft. They outlive a reload, and are played again whenever `text` changes. */
export function useTrial(
  draft: string,
  text: string,
): { trial?: OpenTrial; problem?: Problem; reset(): void } {
  const api = useApi();
  const [ownDice] = useOwnDice();
  const id = `trial-${draft}`;
  const key = draftKey(id, 'trial');
  const [trial, setTrial] = useStored<Trial | undefined>(sessionStorage, key, undefined);
  const { value: fetched, problem } = useFetched<TrialView>(`${PATH}/view`, { text, trial });
  // A step's answer brings the view too, and stands until another is fetched.
  const [answered, setAnswered] = useState<{ over?: TrialView; view: TrialView }>();
  const view = answered && answered.over === fetched ? answered.view : fetched;
  const reset = (): void => setTrial(undefined);
  if (!view) return { problem, reset };

  const ask = async (route: string, body: object): Promise<Submitted> => {
    const tried = await api<Tried>(`${PATH}/${route}`, {
      body: { text, trial: read(sessionStorage, key), ...body },
    });
    if (route !== 'steps/lookup') {
      setAnswered({ over: fetched, view: tried.view });
      setTrial(tried.trial);
    }
    return { entry: tried.entry, table: tried.view.table };
  };
  const table: OpenTrial['table'] = {
    id,
    path: PATH,
    sentWithForecasts: { text, trial },
    table: view.table,
    device: DEVICE,
    connected: !problem,
    post: (route, submission) =>
      ask(route, { submission: { ...submission, device: DEVICE, ...(ownDice && { dice: [] }) } }),
    roll: (request, move) => ask('rolls', { roll: { request, device: DEVICE, move } }),
  };
  return { trial: { view, table }, reset };
}
