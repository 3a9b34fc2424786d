import { useEffect, useEffectEvent, useRef } from 'react';
import { useShared } from '../client/stored.ts';
import { useTable } from '../client/table.ts';
import { useLanguage } from '../client/text.ts';
import { saveFile } from '../files/save.ts';
import { connection } from './host.ts';
import { canKeepFile, type Save, updateFile } from './kept-file.ts';

const PAUSE_MS = 1000;
/** A step waits while the file is copied, so a long campaign's is written this many times less often than it could be. */
const REST = 20;

export const usePlaysUnsaved = (): boolean => useShared(() => connection.storing === 'unsaved');

export function useSave(): Save {
  const [open, [language]] = [useTable(), useLanguage()];
  return (write) => saveFile(open, language, write);
}

/** Writes the kept file soon after a step, and at once when the GM leaves the page or the campaign. */
function useFileUpdates(enabled: boolean): void {
  const { id, table } = useTable();
  const save = useSave();
  const restsUntil = useRef(0);
  const update = useEffectEvent(async () => {
    if (!enabled) return;
    const started = performance.now();
    await updateFile(id, table.unsaved > 0 ? save : undefined).catch(() => {});
    restsUntil.current = started + (performance.now() - started) * REST;
  });
  const behind = table.unsaved > 0 && table.seq;
  useEffect(() => {
    if (!behind) return;
    const timer = setTimeout(update, Math.max(PAUSE_MS, restsUntil.current - performance.now()));
    return () => clearTimeout(timer);
  }, [behind]);
  useEffect(() => {
    void update();
    document.addEventListener('visibilitychange', update);
    return () => {
      document.removeEventListener('visibilitychange', update);
      void update();
    };
  }, []);
}

/** All that is done unasked so that the open campaign is not lost. */
export function useKeeping(): void {
  const unsaved = usePlaysUnsaved();
  const atRisk = useTable().table.unsaved > 0;
  useFileUpdates(!unsaved && canKeepFile());
  useEffect(() => {
    // Only once there is a campaign, since Firefox asks the GM.
    if (!unsaved) void navigator.storage.persist?.();
  }, [unsaved]);
  useEffect(() => {
    if (!unsaved || !atRisk) return;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [unsaved, atRisk]);
}
