import type { ReactNode } from 'react';
import type { Conflict } from '../../api/steps/api.ts';
import type { FormState } from '../client/form.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Explanation } from '../ui/Explanation.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

export function ConflictEntries({ conflict: { entries } }: { conflict: Conflict }): ReactNode {
  return entries.map(({ seq, title, sentences }) => (
    <div key={seq}>
      <p className="caps">{title}</p>
      <Explanation sentences={sentences} />
    </div>
  ));
}

/** The focus goes to what was saved, where a second Enter decides nothing. */
function reveal(saved: HTMLElement | null): void {
  saved?.focus({ preventScroll: true });
  saved?.parentElement?.scrollIntoView({ block: 'center' });
}

interface Props {
  readonly form: FormState;
  /** A further way out of a conflict. */
  readonly children?: ReactNode;
}

/** Why a form's steps were not taken: a refusal, or a conflict for the GM to decide. It belongs inside a `Submittable`. */
export function FormNotice({ form, children }: Props): ReactNode {
  const say = useText();
  const { table, take } = useTable();
  const { conflict, problem } = form;
  if (problem || !conflict) return <Refused problem={problem} />;
  const { kind, entries, saved } = conflict;
  const undoable = kind === 'landed' && table.undo?.seq === entries[0]?.seq;
  return (
    <Notice alert>
      <div className="conflict stack tight">
        <b>{say(TEXT.conflict, { kind })}</b>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <div ref={reveal} className="conflict-saved stack tight" tabIndex={0}>
          <ConflictEntries conflict={conflict} />
          {saved && saved.length > 0 && <blockquote>{saved.join('\n')}</blockquote>}
        </div>
        <div className="row small">
          {children}
          <Button onClick={form.discard}>{say(TEXT.keepSaved)}</Button>
          {undoable && (
            <Button
              icon="undo"
              onClick={() => {
                take({ do: 'undo' });
                form.overrule();
              }}
            >
              {say(TEXT.undoLanded)}
            </Button>
          )}
          <Button
            onClick={({ currentTarget }) => {
              form.overrule();
              currentTarget.form?.requestSubmit();
            }}
          >
            {say(TEXT.overrule, { kind })}
          </Button>
        </div>
      </div>
    </Notice>
  );
}
