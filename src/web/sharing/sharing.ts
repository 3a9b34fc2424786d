import { useEffect, useReducer } from 'react';
import type { SharingView } from '../../api/sharing/api.ts';
import { useApi, useFetched } from '../client/http.ts';
import { usePreference } from '../client/stored.ts';
import { useTable } from '../client/table.ts';

/** Who is connected, and this computer's addresses, change without a step. */
const POLL_MS = 2000;

export interface Sharing extends SharingView {
  /** The one of `origins` that codes are made with. */
  readonly origin: string | undefined;
  chooseOrigin(origin: string): void;
  /** Calls a route under `…/sharing`. */
  change(method: 'PUT' | 'DELETE', path: string, body?: unknown): Promise<void>;
}

export function useSharing(): { sharing?: Sharing; problem?: Error } {
  const api = useApi();
  const base = `${useTable().path}/sharing`;
  const [version, askAgain] = useReducer((count: number) => count + 1, 0);
  const { value, problem, fresh } = useFetched<SharingView>(base, undefined, version);
  const [chosen, chooseOrigin] = usePreference('origin', '');
  useEffect(() => {
    if (!fresh) return;
    const timer = setTimeout(askAgain, POLL_MS);
    return () => clearTimeout(timer);
  }, [fresh]);

  if (!value) return { problem };
  const origin = value.origins.includes(chosen) ? chosen : value.origins[0];
  const change: Sharing['change'] = (method, path, body) => api(base + path, { method, body }).then(askAgain);
  return { sharing: { ...value, origin, chooseOrigin, change } };
}
