import { lazy, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Guarded } from '../ui/Guarded.tsx';

const ImportFiles = lazy(async () => ({ default: (await import('./ImportFiles.tsx')).ImportFiles }));

/** Other text is pasted outside a field only by mistake. */
const RULEBOOK = /^\s*(name|sheet):/m;

/** Imports the files that are dropped or pasted anywhere on the table, and the text of a rulebook. */
export function DroppedFiles(): ReactNode {
  const [files, setFiles] = useState<readonly File[]>();
  const take = useEffectEvent((event: Event, given: readonly File[]) => {
    if (given.length === 0 || event.defaultPrevented) return;
    // Or the browser would leave the table for the file.
    event.preventDefault();
    if (!document.querySelector('dialog[open]')) setFiles(given);
  });

  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const onPaste = (event: ClipboardEvent): void => {
      const { target, clipboardData } = event;
      if (target instanceof Element && target.closest('input, textarea, [contenteditable]')) return;
      const text = clipboardData?.getData('text/plain') ?? '';
      take(event, RULEBOOK.test(text) ? [new File([text], 'pasted')] : [...(clipboardData?.files ?? [])]);
    };
    addEventListener(
      'dragover',
      (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
      { signal },
    );
    addEventListener('drop', (event) => take(event, [...(event.dataTransfer?.files ?? [])]), { signal });
    addEventListener('paste', onPaste, { signal });
    return () => stop.abort();
  }, []);

  const close = (): void => setFiles(undefined);
  return <Guarded>{files && <ImportFiles files={files} onDone={close} onCancel={close} />}</Guarded>;
}
