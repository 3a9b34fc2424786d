import { type ReactNode, useState } from 'react';
import type { CharacterView } from '../../api/api.ts';
import type { CampForecast, PossibleChange } from '../../api/odds/api.ts';
import { StepButton } from '../acting/StepButton.tsx';
import { type OpenQuestion, Unresolved } from '../acting/Unresolved.tsx';
import { useDeclarations } from '../client/declarations.ts';
import { useText } from '../client/text.ts';
import { ChangeList, More } from '../odds/changes.tsx';
import { useForecast, versionOf } from '../odds/forecast.ts';
import { DaysUntilFit } from '../odds/index.tsx';
import { TEXT as ODDS } from '../odds/messages.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Dialog.tsx';
import { Explanation } from '../ui/Explanation.tsx';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { Badge, StandIn } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';
import type { Schedule } from './plan.ts';

const ICONS: Readonly<Record<PossibleChange['tone'], IconName>> = {
  fatal: 'skull',
  harm: 'drop',
  good: 'check',
  plain: 'next',
};

interface Props {
  readonly character: CharacterView;
  readonly forecast: CampForecast | undefined;
  readonly schedule: Schedule;
  /** Their day is not the party's. */
  readonly apart: boolean;
  /** Absent where one day cannot differ from another. */
  onException?(): void;
}

/** What the days may do to one character. */
export function CharacterForecast({ character, forecast, schedule, apart, onException }: Props): ReactNode {
  const say = useText();
  const { word } = useDeclarations();
  const [open, setOpen] = useState(false);
  const fit = useForecast('fit', { who: character.id, ...schedule }, versionOf(character));
  const { id, name } = character;
  const { kind } = schedule.day;
  const own = forecast?.characters.find((each) => each.id === id);
  const risks = forecast?.risks.filter((risk) => risk.id === id) ?? [];
  // A death has its badge, which tells the day too.
  const lines = own?.main.filter(({ tone }) => tone !== 'fatal') ?? [];
  const ours = own?.main.some(({ standIn }) => standIn);
  const remedy = fit.value?.remedy;

  return (
    <li className="day-forecast list-row">
      <div className="row">
        <h3>{name}</h3>
        {risks.map(({ brief, dead }) => (
          <Badge key={brief} tone="harm" icon={dead ? 'skull' : 'warning'}>
            {brief}
            {ours && <StandIn />}
          </Badge>
        ))}
        {apart && (
          <Badge>{kind ? say(TEXT.ownDay, { kind: word(String(kind)) }) : say(TEXT.exception)}</Badge>
        )}
      </div>
      <div className="day-forecast-lines">
        {lines.map(({ tone, text, standIn }) => (
          <p key={text} className={tone}>
            <Icon name={ICONS[tone]} /> {text}
            {standIn && <StandIn />}
          </p>
        ))}
        {own?.main.length === 0 && <p className="plain">{say(TEXT.unchanged)}</p>}
        {own && (own.rest.length > 0 || own.simulated) && (
          <p className="plain small">
            {open && <ChangeList changes={own.rest} marked />}
            <More count={own.rest.length} open={open} onToggle={setOpen} />
            {own.simulated && ` ${say(ODDS.simulated)}`}
          </p>
        )}
        <DaysUntilFit {...fit} />
      </div>
      <div className="day-forecast-actions small">
        {remedy && <StepButton named step={remedy} character={character} look="danger" />}
        {onException && (
          <Button label={say(TEXT.exceptionFor, { name })} onClick={onException}>
            {say(TEXT.exception)}
          </Button>
        )}
      </div>
    </li>
  );
}

/** Whether the days may kill, would pass some sheets by, or have no forecast to say that they do not. */
export function needsAsking(forecast: CampForecast | undefined): boolean {
  return !forecast || forecast.missed.length > 0 || forecast.risks.some(({ dead }) => dead);
}

interface AskProps {
  readonly forecast: CampForecast | undefined;
  readonly questions: readonly OpenQuestion[];
  readonly days: number;
  onClose(): void;
  /** Absent while an answer's forecast is awaited. */
  onConfirm: (() => void) | undefined;
}

export function AskFirst({ forecast, questions, days, ...dialog }: AskProps): ReactNode {
  const say = useText();
  const deaths = forecast?.risks.filter(({ dead }) => dead) ?? [];
  const names = deaths.map(({ name }) => name).join(', ');
  const certain = deaths.every((each) => each.certain);
  const settled = questions.length === 0 && !needsAsking(forecast);
  const asked = settled ? TEXT.end : TEXT.endAnyway;
  const title = names ? say(certain ? TEXT.deadly : TEXT.perilous, { names }) : say(asked, { days });
  return (
    <Confirm title={title} yes={say(TEXT.anyway)} {...dialog}>
      <Unresolved questions={questions} />
      {settled && <p>{say(TEXT.settled)}</p>}
      {!forecast && <p>{say(TEXT.noForecast)}</p>}
      {forecast?.missed.map((text) => (
        <p key={text}>{text}</p>
      ))}
      {deaths.map(({ id, text, sentences }) => (
        <div key={id}>
          <p>{text}.</p>
          <Explanation sentences={sentences} />
        </div>
      ))}
    </Confirm>
  );
}
