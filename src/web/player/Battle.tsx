import type { ReactNode } from 'react';
import type { SeenEncounter } from '../../api/players/api.ts';
import { useText } from '../client/text.ts';
import { Icon } from '../ui/Icon.tsx';
import { TEXT } from './messages.ts';

/** The encounter, and whose turn it is. `own` names the reader's characters. */
export function Battle({
  encounter,
  own,
}: {
  encounter: SeenEncounter | null;
  own: readonly string[];
}): ReactNode {
  const say = useText();
  if (!encounter) return null;
  const { kind, round, order, turn } = encounter;
  const yours = turn !== null && own.includes(turn);
  return (
    <section className="player-battle panel stack tight" data-yours={yours || undefined}>
      <div className="row spread">
        <h2>
          <Icon name={kind === 'battle' ? 'swords' : 'speech'} /> {say(TEXT[kind], { round })}
        </h2>
        <p role="status">{turn !== null && say(yours ? TEXT.yourTurn : TEXT.turn, { name: turn })}</p>
      </div>
      {kind === 'battle' && order.length > 0 && (
        <ol className="row" aria-label={say(TEXT.order)}>
          {order.map((name) => (
            <li key={name} aria-current={name === turn || undefined}>
              {name}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
