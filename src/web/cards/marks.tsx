import './gauges.css';
import type { ReactNode } from 'react';
import { useText } from '../client/text.ts';
import { TEXT } from './messages.ts';

/** More marks than this cannot be counted at a glance. */
export const MOST_MARKS = 24;

export const upTo = (length: number): number[] => Array.from({ length }, (_, at) => at);

/** Decoration for a number that is also written out. */
export function Meter({ share }: { share: number }): ReactNode {
  return (
    <span className="meter">
      <i style={{ width: `${Math.max(0, Math.min(1, share)) * 100}%` }} />
    </span>
  );
}

interface Count {
  readonly value: number;
  readonly max: number;
}

/** A count to be seen and not read. It is written out for a screen reader, and when the marks would be too many. */
export function Marks({ as, value, max }: Count & { as: 'boxes' | 'dots' | 'clock' }): ReactNode {
  const written = useText()(TEXT.outOf, { value, max });
  if (max > MOST_MARKS) return <b>{written}</b>;
  return (
    <>
      {as === 'clock' ? (
        <Clock value={value} max={max} />
      ) : (
        <span className={as}>
          {upTo(max).map((mark) => (
            <i key={mark} className={mark < value ? 'marked' : undefined} />
          ))}
        </span>
      )}
      <b className="spoken">{written}</b>
    </>
  );
}

function Clock({ value, max }: Count): ReactNode {
  const rim = (segments: number): string => {
    const angle = (2 * Math.PI * segments) / max;
    return `${(10 * Math.sin(angle)).toFixed(2)} ${(-10 * Math.cos(angle)).toFixed(2)}`;
  };
  return (
    <svg className="segments" viewBox="-11 -11 22 22" aria-hidden="true">
      {upTo(max).map((at) => (
        // Two arcs, since one cannot go all the way round.
        <path
          key={at}
          className={at < value ? 'marked' : undefined}
          d={`M0 0L${rim(at)}A10 10 0 0 1 ${rim(at + 0.5)}A10 10 0 0 1 ${rim(at + 1)}z`}
        />
      ))}
    </svg>
  );
}
