import './sessions.css';
import type { ReactNode } from 'react';
import { useText } from '../client/text.ts';
import { Icon } from '../ui/Icon.tsx';
import { TEXT } from './messages.ts';

/** One of the numbered things to do as a session ends. */
export function SessionTask({
  title,
  done,
  children,
}: {
  title: string;
  done?: boolean;
  children: ReactNode;
}): ReactNode {
  const say = useText();
  return (
    <li className="session-task" data-done={done || undefined}>
      <div className="stack tight">
        <h2>
          {title}
          {done && (
            <span className="session-task-done">
              <Icon name="check" />
              <span className="spoken">{say(TEXT.done)}</span>
            </span>
          )}
        </h2>
        {children}
      </div>
    </li>
  );
}
