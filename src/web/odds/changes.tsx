import type { ReactNode } from 'react';
import type { Change } from '../../server/odds/api.ts';
import { useText } from '../client/text.ts';
import { TEXT } from './messages.ts';

/** Changes on one line. Each is kept whole when the line wraps, unless it is longer than the line. */
export function ChangeList({ changes }: { changes: readonly Change[] }): ReactNode {
  return changes.map(({ text, tone }, index) => (
    <span key={text}>
      <span className={`change ${tone}`}>
        {text}
        {index < changes.length - 1 && ','}
      </span>{' '}
    </span>
  ));
}

interface MoreProps {
  /** How many changes are kept back. */
  readonly count: number;
  readonly open: boolean;
  onToggle(open: boolean): void;
}

export function More({ count, open, onToggle }: MoreProps): ReactNode {
  const say = useText();
  return (
    count > 0 && (
      <button type="button" className="odds-more" aria-expanded={open} onClick={() => onToggle(!open)}>
        {say(open ? TEXT.fewer : TEXT.more, { count })}
      </button>
    )
  );
}
