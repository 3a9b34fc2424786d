import './acting.css';
import { type ReactNode, useEffect } from 'react';
import type { Attempt } from '../client/attempt.ts';
import { useDraft, useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Explanation } from '../ui/Explanation.tsx';
import { Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

/** The Undo or the Redo button, which says what it would take back or restore. */
export function Travel({ kind, brief }: { kind: 'undo' | 'redo'; brief?: boolean }): ReactNode {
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
      {brief ? undefined : say(TEXT[kind])}
    </Button>
  );
}

/** What has just happened, whoever did it, with the way to take it back. */
export function Result({ attempt }: { attempt: Attempt }): ReactNode {
  const say = useText();
  const { seq, latest } = useTable().table;
  // What happened before this tab was opened is history, and not a result.
  const [seen, setSeen] = useDraft<number | null>('seen', null);
  useEffect(() => {
    if (seen === null) setSeen(seq);
  }, [seen, setSeen, seq]);
  const entry = seen !== null && seen !== seq && !attempt.problem ? latest : null;
  const dismiss = (): void => {
    attempt.clear();
    setSeen(seq);
  };
  const close = <Button look="quiet" icon="close" label={say(TEXT.dismiss)} onClick={dismiss} />;

  return (
    <section className="result" aria-label={say(TEXT.result)} aria-live="polite">
      {attempt.problem && (
        <div className="slip">
          <Refused problem={attempt.problem} />
          {close}
        </div>
      )}
      {entry && (
        <div className="slip">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <div key={entry.seq} className="slip-text" tabIndex={0}>
            <p className="caps">{entry.title}</p>
            <Explanation sentences={entry.sentences} />
          </div>
          <div className="slip-actions" aria-live="off">
            <Travel kind={entry.kind === 'undo' ? 'redo' : 'undo'} />
            {close}
          </div>
        </div>
      )}
    </section>
  );
}
