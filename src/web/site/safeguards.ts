import { useEffect, useEffectEvent, useRef } from 'react';
import type { EntryView } from '../../api/api.ts';
import { markOf } from '../client/draft.ts';
import { send, useApi } from '../client/http.ts';
import { useShared } from '../client/stored.ts';
import { useTable } from '../client/table.ts';
import { useLanguage } from '../client/text.ts';
import { autosave, isBehind, pickers, type Source, useAutosave } from './autosave.ts';
import { connection } from './host.ts';

const PAUSE_MS = 1000;
/** A step waits while the file is copied, so each write is followed by a rest this many times as long. */
const REST = 20;

export const usePlaysUnsaved = (): boolean => useShared(() => connection.storing === 'unsaved');

export function useSource(): Source {
  const { id, path, table } = useTable();
  const [language] = useLanguage();
  const api = useApi();
  return {
    id,
    latest: markOf(table),
    holds: async ({ seq, at }) =>
      (await api<EntryView[]>(`${path}/log?before=${seq + 1}&limit=1`))[0]?.at === at,
    file: async () => (await send(`${path}/file`, language)).blob(),
  };
}

/** Whether the campaign has a file that is kept up to date, and that has yet to get the latest step. */
export function useAutosaving(): boolean {
  const { id, table } = useTable();
  const file = useAutosave(id);
  return file?.state === 'on' && isBehind(file.written, markOf(table));
}

/** Writes the file soon after a step, and at once when the GM turns to another tab or campaign. */
function useAutosaves(enabled: boolean): void {
  const source = useSource();
  const restsUntil = useRef(0);
  const save = useEffectEvent(async () => {
    if (!enabled) return;
    const started = performance.now();
    await autosave(source).catch(() => {});
    restsUntil.current = started + (performance.now() - started) * REST;
  });
  const { at } = source.latest;
  useEffect(() => {
    const timer = at && setTimeout(save, Math.max(PAUSE_MS, restsUntil.current - performance.now()));
    return () => clearTimeout(timer);
  }, [at]);
  useEffect(() => {
    void save();
    document.addEventListener('visibilitychange', save);
    return () => {
      document.removeEventListener('visibilitychange', save);
      void save();
    };
  }, []);

  const autosaving = useAutosaving();
  useEffect(() => {
    if (!autosaving) return;
    const askToStay = (event: Event): void => {
      event.preventDefault();
      void save();
    };
    addEventListener('beforeunload', askToStay);
    return () => removeEventListener('beforeunload', askToStay);
  }, [autosaving]);
}

/** All that is done unasked so that the open campaign is not lost. It draws nothing. */
export function Safeguards(): null {
  const stored = !usePlaysUnsaved();
  useAutosaves(stored && pickers.showSaveFilePicker !== undefined);
  useEffect(() => {
    // Only once there is a campaign, since Firefox asks the GM.
    if (stored) void navigator.storage.persist?.();
  }, [stored]);
  return null;
}
