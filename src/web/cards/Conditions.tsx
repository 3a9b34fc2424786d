import type { ReactNode } from 'react';
import type { CharacterView, Counter } from '../../api/api.ts';
import { useActing } from '../acting/acting.ts';
import { useTaps } from '../client/taps.ts';
import { capitalised, useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { TEXT } from './messages.ts';
import { ConditionLabel, CounterLabel } from './Tracked.tsx';

interface Props {
  readonly character: CharacterView;
  /** It keeps to one line, for a row of the turn order, which has its own `AddCondition`. */
  readonly tight?: boolean;
}

/** Opens the form for a new condition or counter. */
export function AddCondition({ character: { id, name } }: Props): ReactNode {
  const say = useText();
  const [, act] = useActing();
  const open = (): void => act({ step: 'core.condition', who: [id] });
  return <Button look="quiet" icon="hourglass" label={say(TEXT.addFor, { name })} onClick={open} />;
}

/** Someone's conditions and counters, for the GM to tap, and the way to add one. */
export function Conditions({ character, tight }: Props): ReactNode {
  const say = useText();
  const [, act] = useActing();
  const { id, name, conditions, counters } = character;
  const none = conditions.length + counters.length === 0;
  if (tight && none) return null;
  return (
    <span className="tracked" data-tight={tight || undefined}>
      {conditions.map((condition) => (
        <button
          key={condition.name}
          type="button"
          className="tag condition"
          onClick={() => act({ step: 'core.condition', who: [id], value: openedOn(condition) })}
        >
          <ConditionLabel condition={condition} brief={tight} />
        </button>
      ))}
      {counters.map((counter) => (
        <CounterTag key={counter.name} character={character} counter={counter} />
      ))}
      {!tight && (
        <button
          type="button"
          className="tag add"
          aria-label={say(TEXT.addFor, { name })}
          title={say(TEXT.add)}
          onClick={() => act({ step: 'core.condition', who: [id] })}
        >
          <Icon name="plus" />
          {none && say(TEXT.add)}
        </button>
      )}
    </span>
  );
}

function openedOn({
  name,
  unit,
  left,
  secret,
}: CharacterView['conditions'][number]): Record<string, unknown> {
  return { name, unit, length: left && String(left), secret, untouched: true, fromChip: true };
}

function CounterTag({ character, counter }: { character: CharacterView; counter: Counter }): ReactNode {
  const say = useText();
  const [, act] = useActing();
  const { name, value, max, secret } = counter;
  const { problem, tap } = useTaps(`counter.${character.id}.${name}`);
  const about = { counter: capitalised(name), name: character.name };
  // It says `secret` again, or it would start an open counter if another device had just removed this one.
  const change = (by: number): void =>
    tap({ do: 'core.counter', who: character.name, name, change: by, ...(secret && { secret }) });
  return (
    <>
      <span className="tag counter">
        <button
          type="button"
          aria-label={say(TEXT.less, about)}
          disabled={value === 0}
          onClick={() => change(-1)}
        >
          −
        </button>
        <button
          type="button"
          onClick={() =>
            act({ step: 'core.counter', who: [character.id], value: { name, secret, fromChip: true } })
          }
        >
          <CounterLabel counter={counter} />
        </button>
        <button
          type="button"
          aria-label={say(TEXT.more, about)}
          disabled={value === max}
          onClick={() => change(1)}
        >
          +
        </button>
      </span>
      {problem && (
        <span role="alert" className="accent small">
          {problem.message}
        </span>
      )}
    </>
  );
}
