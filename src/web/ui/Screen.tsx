import { type ReactNode, use, useEffect, useRef } from 'react';
import { TableContext } from '../client/table.ts';

interface Props {
  readonly title: string;
  readonly lead?: ReactNode;
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

/** A screen with its heading, which takes the focus so that a screen reader says where it has arrived. */
export function Screen({ title, lead, actions, children }: Props): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  // A narrow tab shows only the start of its title, so the campaign comes first.
  const campaign = use(TableContext)?.table.title;
  useEffect(() => {
    document.title = [campaign, title, 'scarbook'].filter(Boolean).join(' · ');
  }, [campaign, title]);
  return (
    <div className="screen stack">
      <div className="screen-head row spread">
        <div>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {lead && <p className="aside">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
