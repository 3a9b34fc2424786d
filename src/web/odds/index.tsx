import './odds.css';
import type { ReactNode } from 'react';
import type { CharacterView, Data, Step } from '../../server/api.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Icon } from '../ui/Icon.tsx';
import { StandIn } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';
import { useOutlook } from './outlook.ts';

/** All that the odds of one character alone depend on, besides the settings. */
function versionOf({ stored, standing }: CharacterView): unknown {
  return [stored, standing];
}

/** What the steps may do. They are null while their form is incomplete. */
export function StepOdds({ steps }: { steps: readonly Step[] | null }): ReactNode {
  const say = useText();
  // Asking about no steps has the server's thread ready by the time that the form is filled in.
  const { value, problem, fresh } = useOutlook('steps', { steps: steps ?? [] }, useTable().table.seq);
  const characters = (steps && value?.characters) ?? [];
  const atRisk = characters.filter(({ risks }) => risks.length > 0);
  const aside =
    steps === null
      ? say(TEXT.incomplete)
      : value?.characters.length === 0
        ? say(TEXT.unchanged)
        : problem?.message;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className="odds step-odds" aria-label={say(TEXT.mayDo)} aria-busy={!fresh} tabIndex={0}>
      <p className="caps">
        <Icon name="die" /> {say(TEXT.mayDo)}
        {value?.standIn && <StandIn />}
        {value?.simulated && ` · ${say(TEXT.simulated)}`}
      </p>
      <div aria-live="polite">
        {aside && <p className="aside small">{aside}</p>}
        {atRisk.length > 0 && (
          <p className="odds-risks">
            {atRisk.map(({ name, risks }) => (
              <span key={name}>
                <span className="odds-name">{name}:</span>{' '}
                {risks.map(({ text, fatal }, index) => (
                  <strong key={text} className={fatal ? 'fatal' : undefined}>
                    {text}
                    {index < risks.length - 1 ? ', ' : ' '}
                  </strong>
                ))}
              </span>
            ))}
          </p>
        )}
        {characters.map(
          ({ name, shifts }) =>
            shifts.length > 0 && (
              <p key={name} className="soft small">
                {(characters.length > 1 || atRisk.length === 0) && (
                  <span className="odds-name">{name}: </span>
                )}
                {shifts.join(' · ')}
              </p>
            ),
        )}
      </div>
    </section>
  );
}

export function RetiredOdds({ character }: { character: CharacterView }): ReactNode {
  const { value, fresh } = useOutlook('retired', { who: character.id }, versionOf(character));
  return (
    <p className="odds odds-line" aria-busy={!fresh}>
      {value && <Icon name="die" />} {value}
    </p>
  );
}

/** `die` is the number of sides of the complication die that is chosen, if one is. */
export function DieOdds({
  character,
  die,
}: {
  character: CharacterView;
  die: number | undefined;
}): ReactNode {
  const say = useText();
  const { value = [], fresh } = useOutlook('dice', { who: character.id }, versionOf(character));
  const chosen = value.find(({ sides }) => sides === die);
  return (
    <section className="odds die-odds" aria-label={say(TEXT.byDie)} aria-busy={!fresh}>
      <p className="caps">{say(TEXT.byDie)}</p>
      <dl>
        {value.map(({ sides, chance, percent }) => (
          <div key={sides} className={sides === die ? 'chosen' : undefined}>
            <dt>d{sides}</dt>
            <dd style={{ backgroundSize: `100% ${chance * 100}%` }}>{percent}</dd>
          </div>
        ))}
      </dl>
      <p className="odds-line" aria-live="polite">
        {chosen && say(TEXT.chosenDie, { sides: chosen.sides, odds: chosen.text })}
      </p>
    </section>
  );
}

/** `day` is the `end-day` fields for this character, such as `{ kind: 'rest', halvings: 1 }`. */
export function DaysUntilFit({ character, day }: { character: CharacterView; day: Data }): ReactNode {
  const { value, fresh } = useOutlook('fit', { who: character.id, day }, versionOf(character));
  const [outcome, remedy] = value?.lines ?? [];
  return (
    <p className="odds odds-line" aria-busy={!fresh}>
      {outcome && (
        <>
          <strong className={value?.fatal ? 'fatal' : undefined}>
            <Icon name="hourglass" /> {outcome}.
          </strong>{' '}
          {remedy && `${remedy}.`}
          {value?.standIn && <StandIn />}
        </>
      )}
    </p>
  );
}
