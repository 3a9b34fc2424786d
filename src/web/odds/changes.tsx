import type { ReactNode } from 'react';
import type { PossibleChange } from '../../api/odds/api.ts';
import { useText } from '../client/text.ts';
import { StandIn } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

/** Changes in a row, each kept whole when it wraps. `marked` is for where no heading owns up to the stand-ins. */
export function ChangeList({
  changes,
  marked,
}: {
  changes: readonly PossibleChange[];
  marked?: boolean;
}): ReactNode {
  return changes.map(({ text, tone, standIn }, index) => (
    <span key={text}>
      <span className={`change ${tone}`}>
        {text}
        {marked && standIn && <StandIn />}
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
      <button
        type="button"
        className="odds-more soft small"
        aria-expanded={open}
        onClick={() => onToggle(!open)}
      >
        {say(open ? TEXT.fewer : TEXT.more, { count })}
      </button>
    )
  );
}
