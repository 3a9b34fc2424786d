import type { ReactNode } from 'react';
import type { CampForecast } from '../../api/odds/api.ts';
import { useText } from '../client/text.ts';
import { Confirm } from '../ui/Dialog.tsx';
import { Explanation } from '../ui/Explanation.tsx';
import { TEXT } from './messages.ts';

/** Whether the days may kill, would pass some sheets by, or have no forecast to say that they do not. */
export function needsAsking(forecast: CampForecast | undefined): boolean {
  return !forecast || forecast.missed.length > 0 || forecast.risks.some(({ dead }) => dead);
}

interface Props {
  readonly forecast: CampForecast | undefined;
  onClose(): void;
  onConfirm(): void;
}

export function AskFirst({ forecast, ...dialog }: Props): ReactNode {
  const say = useText();
  const deaths = forecast?.risks.filter(({ dead }) => dead) ?? [];
  const names = deaths.map(({ name }) => name).join(', ');
  const certain = deaths.every((each) => each.certain);
  const title = names ? say(certain ? TEXT.deadly : TEXT.perilous, { names }) : say(TEXT.endAnyway);
  return (
    <Confirm title={title} yes={say(TEXT.anyway)} {...dialog}>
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
