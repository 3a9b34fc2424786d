import type { ReactNode } from 'react';
import type { Encounter, TableView } from '../../server/api.ts';
import { useDraft, useRulebooksInUse, useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { StepOdds } from '../odds/index.tsx';
import { actingNow } from '../party/Cards.tsx';
import { Button } from '../ui/Button.tsx';
import { TEXT } from './messages.ts';
import { OrderDialog, type Place } from './OrderDialog.tsx';

interface Combatant extends Place {
  readonly key: Encounter['latest'];
  readonly dead: boolean;
}

/** The order as it was set, then anyone who has joined since. */
function combatants({ characters }: TableView, { order }: Encounter): Combatant[] {
  return [...new Set([...order, ...characters.map(({ id }) => id)])].flatMap((key) => {
    if (typeof key === 'string') return { key, name: key, foe: true, dead: false };
    const character = characters.find(({ id }) => id === key);
    return character?.standing.inBattle
      ? { key, name: character.name, foe: false, dead: character.standing.dead }
      : [];
  });
}

/** Whose turn it is, and the one button that moves the battle on. */
export function Turns({ encounter }: { encounter: Encounter }): ReactNode {
  const say = useText();
  const { table, take } = useTable();
  const [places, setPlaces] = useDraft<readonly Place[] | undefined>('order', undefined);
  const { round, phase, turnOpen } = encounter;
  const everyone = combatants(table, encounter);
  const current = everyone.find(({ key }) => key === actingNow(encounter));
  const chancy = useRulebooksInUse().some(({ moments }) => moments.turnStart ?? moments.turnEnd);
  const next = table.nextTurn;
  const nextName = next?.who ?? next?.foe;

  return (
    <>
      <div className="panel turns">
        <p className="turn-now">
          <span className="caps">{say(TEXT.round, { round })} </span>
          <b className="two-lines">
            {phase === 'movement'
              ? say(TEXT.movement)
              : current
                ? say(TEXT.turnOf, { name: current.name })
                : say(TEXT.betweenTurns)}
          </b>
        </p>
        <Button
          disabled={phase !== 'movement' && !turnOpen}
          onClick={() => take({ do: phase === 'movement' ? 'phase-end' : 'turn-end' })}
        >
          {say(phase === 'movement' ? TEXT.endPhase : TEXT.endTurn)}
        </Button>
        {next && (
          <Button look="primary" className="grand" icon="next" onClick={() => take(next)}>
            <span className="two-lines">
              {nextName === undefined ? say(TEXT.nextRound) : say(TEXT.nextTurn, { name: String(nextName) })}
            </span>
          </Button>
        )}
      </div>
      <div className="turn-ahead">
        <div className="turn-order">
          <ol aria-label={say(TEXT.order)}>
            {everyone.map(({ key, name, foe, dead }) => (
              <li
                key={key}
                aria-current={key === current?.key ? 'step' : undefined}
                data-foe={foe || undefined}
              >
                <Button
                  label={say(TEXT.startTurnOf, { name })}
                  disabled={dead}
                  onClick={() => take({ do: 'turn-start', [foe ? 'foe' : 'who']: name })}
                >
                  {dead ? <s>{name}</s> : name}
                </Button>
              </li>
            ))}
          </ol>
          <Button look="quiet" icon="quill" onClick={() => setPlaces(everyone)}>
            {say(TEXT.order)}
          </Button>
        </div>
        {chancy && <StepOdds steps={next && [next]} />}
      </div>
      {places && <OrderDialog value={places} onChange={setPlaces} onClose={() => setPlaces(undefined)} />}
    </>
  );
}
