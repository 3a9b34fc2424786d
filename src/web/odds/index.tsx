import './odds.css';
import { type ReactNode, useState } from 'react';
import type { Step } from '../../api/api.ts';
import type { Forecasts } from '../../api/odds/api.ts';
import type { Fetched } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Icon } from '../ui/Icon.tsx';
import { StandIn } from '../ui/marks.tsx';
import { ChangeList, More } from './changes.tsx';
import { useForecast } from './forecast.ts';
import { TEXT } from './messages.ts';

type StepCharacters = NonNullable<Forecasts['steps']>['characters'];

/** Changes that are shown before the GM asks for the rest. */
const FEW = 4;

/** The first few that matter, shared out so that each character's gravest comes before anyone's second. */
function foremost(characters: StepCharacters): StepCharacters {
  const places = characters
    .flatMap(({ main }, who) => main.map((_, nth) => ({ who, nth })))
    .sort((a, b) => a.nth - b.nth)
    .slice(0, FEW);
  return characters
    .map(({ name, main }, index) => ({
      name,
      main: main.slice(0, places.filter(({ who }) => who === index).length),
      rest: [],
    }))
    .filter(({ main }) => main.length > 0);
}

interface StepOddsProps {
  /** Null while their form is incomplete. */
  readonly steps: readonly Step[] | null;
  /** The refusal that their form shows, which the forecast does not repeat. */
  readonly refused?: Error;
  /** It takes no room unless it has a change to tell of. */
  readonly brief?: boolean;
}

/** What the steps may do. */
export function StepOdds({ steps, refused, brief }: StepOddsProps): ReactNode {
  const say = useText();
  const [open, setOpen] = useState(false);
  // Asking about no steps has the server's thread ready by the time that the form is filled in.
  const { value, problem, fresh } = useForecast('steps', { steps: steps ?? [] }, useTable().table.seq);
  const all = (steps && value?.characters) ?? [];
  const few = foremost(all);
  const count = (characters: StepCharacters): number =>
    characters.reduce((sum, { main, rest }) => sum + main.length + rest.length, 0);
  const unchanged = steps !== null && value?.characters.length === 0;
  const aside = steps === null ? say(TEXT.incomplete) : unchanged ? say(TEXT.unchanged) : problem?.message;
  if (brief ? all.length === 0 : refused && refused.message === aside) return null;
  return (
    <section className="odds step-odds sidelined" aria-label={say(TEXT.mayDo)} aria-busy={!fresh}>
      <div className="odds-head line spread">
        <p className="caps">
          <Icon name="die" /> {say(TEXT.mayDo)}
          {all.length > 0 && value?.standIn && <StandIn />}
          {value?.simulated && ` · ${say(TEXT.simulated)}`}
        </p>
        <More count={count(all) - count(few)} open={open} onToggle={setOpen} />
      </div>
      <div className={open ? 'odds-all' : undefined} aria-live="polite" tabIndex={open ? 0 : undefined}>
        {aside && <p className="aside small">{aside}</p>}
        {(open ? all : few).map(({ name, main, rest }) => (
          <p key={name}>
            <span className="lead breakable">{name}:</span> <ChangeList changes={[...main, ...rest]} />
          </p>
        ))}
      </div>
    </section>
  );
}

export function DaysUntilFit({ value, fresh }: Fetched<Forecasts['fit']>): ReactNode {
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
