import { type ReactNode, useEffect, useState } from 'react';
import { useText } from '../client/text.ts';
import { Rows, type RowsProps } from '../forms/FormField.tsx';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/marks.tsx';
import type { QuestionDraft } from './draft.ts';
import { useEditor } from './editor.ts';
import { headingOf, type Part } from './faults.ts';

const NOTICE = 'lab-fault';

/** The question's fault, if it is in this row, or with no `row` in this part as a whole. */
export function Fault({ part, row }: { part?: Part; row?: number }): ReactNode {
  const { fault } = useEditor();
  if (!fault || fault.part !== part || fault.row !== row) return null;
  return (
    <div id={NOTICE} className="lab-fault" role="status">
      <Notice tone="harm">{fault.message}</Notice>
    </div>
  );
}

/** What marks a control as the one that is at fault. */
export function useBlame(part: Part): (row?: number, key?: string) => object {
  const { fault } = useEditor();
  return (row, key) =>
    fault?.part === part && fault.row === row && fault.key === key
      ? { 'aria-invalid': true, 'aria-describedby': NOTICE }
      : {};
}

/** Leads to a fault that has scrolled out of sight. */
export function FaultPointer(): ReactNode {
  const { fault } = useEditor();
  const [hidden, setHidden] = useState(false);
  const text = [fault?.place, fault?.message].filter(Boolean).join(': ');
  useEffect(() => {
    const notice = text && document.getElementById(NOTICE);
    setHidden(text !== '' && !notice);
    if (!notice) return;
    // The margin is for the bars that lie over a phone's page.
    const observer = new IntersectionObserver((seen) => setHidden(!seen.at(-1)?.isIntersecting), {
      rootMargin: '-64px 0px',
    });
    observer.observe(notice);
    return () => observer.disconnect();
  }, [text]);
  if (!text || !hidden) return null;
  const show = (): void => document.getElementById(NOTICE)?.scrollIntoView({ block: 'center' });
  return (
    <Button className="lab-pointer" look="danger" icon="warning" onClick={show}>
      <span className="two-lines">{text}</span>
    </Button>
  );
}

type Listed = 'settings' | 'start' | 'until' | 'count' | 'ask' | 'vary';
type ListProps<Item> = Pick<RowsProps<Item>, 'blank' | 'children'> &
  Partial<Pick<RowsProps<Item>, 'onChange'>>;

/** One of the question's lists, with its fault under the row that has it. */
export function PartRows<Name extends Listed>(
  props: ListProps<QuestionDraft[Name][number]> & { readonly part: Name },
): ReactNode {
  const { part, blank, children, onChange } = props;
  const { draft, change } = useEditor();
  return (
    <div className="stack tight">
      <Rows<QuestionDraft[Name][number]>
        label={headingOf(part, draft, useText())}
        items={draft[part]}
        blank={blank}
        onChange={onChange ?? ((items) => change({ [part]: items }))}
      >
        {(item, name, set, row) => (
          <div className="stack tight">
            {children(item, name, set, row)}
            <Fault part={part} row={row} />
          </div>
        )}
      </Rows>
      <Fault part={part} />
    </div>
  );
}
