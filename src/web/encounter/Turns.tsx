import type { ReactNode } from 'react';
import type { Encounter } from '../../api/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useHandled, useTable } from '../client/table.ts';
import { capitalised, useText } from '../client/text.ts';
import { StepOdds } from '../odds/index.tsx';
import { Button } from '../ui/Button.tsx';
import { TEXT } from './messages.ts';

/** Whose turn it is, and the one button that moves the battle on. */
export function Turns({ encounter, onOrder }: { encounter: Encounter; onOrder(): void }): ReactNode {
  const say = useText();
  const { table, take } = useTable();
  const { round, phase, acting } = encounter;
  const current = table.turns.find(({ combatant }) => combatant === acting);
  const { word } = useDeclarations();
  const opening = phase !== 'turns' && { phase: word(phase) };
  const handled = useHandled();
  const chancy = handled('turnStart') || handled('turnEnd');
  const next = table.nextTurn;
  const nextName = next?.who ?? next?.foe;

  return (
    <>
      <div className="panel line turns">
        <p className="turn-now grow">
          <span className="caps">{say(TEXT.round, { round })} </span>
          <b className="two-lines">
            {opening
              ? capitalised(say(TEXT.phase, opening))
              : current
                ? say(TEXT.turnOf, { name: current.name })
                : say(TEXT.betweenTurns)}
          </b>
        </p>
        <Button
          disabled={!opening && acting === null}
          onClick={() => take({ do: opening ? 'phase-end' : 'turn-end' })}
        >
          {opening ? say(TEXT.endPhase, opening) : say(TEXT.endTurn)}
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
        <div className="turn-order chips">
          <ol aria-label={say(TEXT.order)}>
            {table.turns.map((turn) => {
              const { combatant, name, initiative, acted, dead } = turn;
              const foe = typeof combatant === 'string';
              return (
                <li
                  key={JSON.stringify(combatant)}
                  aria-current={turn === current ? 'step' : undefined}
                  data-foe={foe || undefined}
                  data-acted={acted || undefined}
                >
                  <Button
                    label={say(acted ? TEXT.anotherTurnOf : TEXT.startTurnOf, { name })}
                    icon={acted && turn !== current ? 'check' : undefined}
                    disabled={dead}
                    onClick={() => take({ do: 'turn-start', [foe ? 'foe' : 'who']: name })}
                  >
                    {dead ? <s>{name}</s> : name}
                    {initiative !== null && (
                      <span className="initiative">{say(TEXT.number, { initiative })}</span>
                    )}
                  </Button>
                </li>
              );
            })}
          </ol>
          <Button look="quiet" icon="quill" onClick={onOrder}>
            {say(TEXT.order)}
          </Button>
        </div>
        {chancy && <StepOdds steps={next && [next]} />}
      </div>
    </>
  );
}
