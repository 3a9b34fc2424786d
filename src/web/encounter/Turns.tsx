import type { ReactNode } from 'react';
import type { Encounter } from '../../api/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useHandled, useTable } from '../client/table.ts';
import { capitalised, useText } from '../client/text.ts';
import { StepOdds } from '../odds/index.tsx';
import { Button } from '../ui/Button.tsx';
import { TEXT } from './messages.ts';

/** Whose turn it is, and the one button that moves the battle on. */
export function Turns({ encounter }: { encounter: Encounter }): ReactNode {
  const say = useText();
  const { table, take } = useTable();
  const { round, phase, acting } = encounter;
  const current = table.turns.find(({ combatant }) => combatant === acting);
  const { word } = useDeclarations();
  const opening = phase !== 'turns' && { phase: word(phase) };
  const next = table.nextTurn;
  const nextName = next?.who ?? next?.foe;
  const handled = useHandled();
  const chancy =
    handled('turnStart') || handled('turnEnd') || (handled('roundStart') && nextName === undefined);

  return (
    <>
      <div className="panel turns">
        <p className="turn-now">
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
          icon="check"
          label={opening ? say(TEXT.endPhase, opening) : say(TEXT.endTurn)}
          disabled={!opening && acting === null}
          onClick={() => take({ do: opening ? 'phase-end' : 'turn-end' })}
        />
        {next && (
          <Button look="primary" className="grand" icon="next" onClick={() => take(next)}>
            <span className="two-lines">
              {nextName === undefined ? say(TEXT.nextRound) : say(TEXT.nextTurn, { name: String(nextName) })}
            </span>
          </Button>
        )}
      </div>
      {chancy && <StepOdds brief steps={next && [next]} />}
    </>
  );
}
