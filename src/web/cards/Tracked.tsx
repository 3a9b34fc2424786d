import './tracked.css';
import type { ReactNode } from 'react';
import type { ConditionView, Counter, TrackedView } from '../../api/api.ts';
import { TIME_LEFT } from '../../engine/messages/conditions.ts';
import { capitalised, useText } from '../client/text.ts';
import { Icon } from '../ui/Icon.tsx';
import { TEXT } from './messages.ts';

/** Someone's conditions and counters, to be read. It needs nothing but its props. */
export function Tracked({ conditions, counters, brief }: TrackedView & { brief?: boolean }): ReactNode {
  if (conditions.length + counters.length === 0) return null;
  return (
    <span className="tracked">
      {conditions.map((condition) => (
        <span key={condition.name} className="tag condition">
          <ConditionLabel condition={condition} brief={brief} />
        </span>
      ))}
      {counters.map((counter) => (
        <span key={counter.name} className="tag">
          <CounterLabel counter={counter} />
        </span>
      ))}
    </span>
  );
}

export function ConditionLabel({
  condition,
  brief,
}: {
  condition: ConditionView;
  brief?: boolean;
}): ReactNode {
  const say = useText();
  const { unit, left = 0 } = condition;
  return (
    <>
      <Name {...condition} />{' '}
      {unit && <b className={brief ? 'spoken' : undefined}>{say(TIME_LEFT, { unit, left })}</b>}
      {unit && brief && <b aria-hidden="true">{say(TEXT.briefTime, { unit, left })}</b>}
    </>
  );
}

export function CounterLabel({ counter }: { counter: Counter }): ReactNode {
  const { value, max } = counter;
  return (
    <>
      <Name {...counter} /> <b>{max === undefined ? value : `${value}/${max}`}</b>
    </>
  );
}

function Name({ name, secret }: Pick<Counter, 'name' | 'secret'>): ReactNode {
  const say = useText();
  return (
    <>
      {secret && (
        <span role="img" aria-label={say(TEXT.secret)} title={say(TEXT.secret)}>
          <Icon name="hidden" />
        </span>
      )}
      <span className="tag-name">{capitalised(name)}</span>
    </>
  );
}
