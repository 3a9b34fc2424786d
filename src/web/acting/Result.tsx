import './acting.css';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { FormState } from '../client/form.ts';
import { useTable, useTabState } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Explanation } from '../ui/Explanation.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
import { AfterDeath } from './AfterDeath.tsx';
import { ConflictEntries } from './FormNotice.tsx';
import { TEXT } from './messages.ts';

/** The Undo or the Redo button, which says what it would take back or restore. */
export function UndoRedo({ kind, brief }: { kind: 'undo' | 'redo'; brief?: boolean }): ReactNode {
  const say = useText();
  const { table, take } = useTable();
  const title = table[kind]?.title;
  return (
    <Button
      look={brief ? 'quiet' : undefined}
      icon={kind}
      label={title === undefined ? say(TEXT[kind]) : say(TEXT[`${kind}This`], { title })}
      disabled={title === undefined}
      onClick={() => take({ do: kind })}
    >
      {brief ? undefined : <span className="words">{say(TEXT[kind])}</span>}
    </Button>
  );
}

/** A screen reader hears nothing from behind a modal dialog, so a result waits this long for its dialog to close. */
const DIALOG_WAIT_MS = 300;

function useOnceDialogCloses<T>(value: T): T {
  const [shown, setShown] = useState(value);
  useEffect(() => {
    const deadline = performance.now() + DIALOG_WAIT_MS;
    let frame = 0;
    const look = (): void => {
      if (document.querySelector('dialog[open]') && performance.now() < deadline)
        frame = requestAnimationFrame(look);
      else setShown(value);
    };
    look();
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return shown;
}

/** The latest entry that the GM has put away. What happened before this tab was opened is history, and not a result. */
export function useSeen(): [number | null, (seq: number) => void] {
  return useTabState<number | null>('seen', null);
}

/** Lets the page's styles keep clear of the result, as `--result-height`. */
function publishHeight(result: HTMLElement): () => void {
  const observer = new ResizeObserver(() =>
    result.parentElement?.style.setProperty('--result-height', `${result.offsetHeight}px`),
  );
  observer.observe(result);
  return () => observer.disconnect();
}

/** What has just happened, whoever did it, with the way to take it back. */
export function Result({ buttons }: { buttons: FormState }): ReactNode {
  const say = useText();
  const { seq, latest } = useTable().table;
  const [seen, setSeen] = useSeen();
  useEffect(() => {
    if (seen === null) setSeen(seq);
  }, [seen, setSeen, seq]);
  const { problem, conflict } = buttons;
  // A step that is taken afterwards matters more than the word that a button did nothing.
  const [failedAt, setFailedAt] = useState(seq);
  const noteFailure = useEffectEvent(() => setFailedAt(seq));
  const failure = problem ?? conflict?.entries.at(-1)?.seq;
  useEffect(() => void (failure && noteFailure()), [failure]);
  const failed = failure !== undefined && failedAt === seq;
  const entry = useOnceDialogCloses(seen !== null && seen !== seq && !failed ? latest : null);
  const dismiss = (): void => {
    buttons.discard();
    setSeen(seq);
  };
  const close = <Button look="quiet" icon="close" label={say(TEXT.dismiss)} onClick={dismiss} />;

  return (
    <section ref={publishHeight} className="result" aria-label={say(TEXT.result)} aria-live="polite">
      <AfterDeath />
      {failed && (
        <div className="result-panel list-row">
          {problem || !conflict ? (
            <Refused problem={problem} />
          ) : (
            <Notice alert>
              <b>{say(TEXT.pressIgnored, { kind: conflict.kind })}</b>
              <ConflictEntries conflict={conflict} />
            </Notice>
          )}
          {close}
        </div>
      )}
      {entry && (
        <div className="result-panel list-row">
          <p className="caps accent one-line">{entry.title}</p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <div key={entry.seq} className="result-panel-text" tabIndex={0}>
            <Explanation sentences={entry.sentences} />
          </div>
          <div className="result-panel-actions" aria-live="off">
            <UndoRedo kind={entry.kind === 'undo' ? 'redo' : 'undo'} />
            {close}
          </div>
        </div>
      )}
    </section>
  );
}
