import { Fragment, type ReactNode, useState } from 'react';
import type { Sentence } from '../../server/api.ts';
import { useText } from '../client/text.ts';
import { Button } from './Button.tsx';
import { StandIn } from './marks.tsx';
import { TEXT } from './messages.ts';

/** A month of rest for a party is hundreds of lines. */
const FIRST_LINES = 12;

/** What happened and why, a line for each character. */
export function Explanation({ sentences }: { sentences: readonly Sentence[] }): ReactNode {
  const say = useText();
  const [whole, setWhole] = useState(false);
  const shown = whole ? sentences : sentences.slice(0, FIRST_LINES);
  return (
    <div className="explanation">
      {shown.map(({ name, day, clauses }, line) => (
        <p key={line}>
          {day !== undefined && <span className="caps">{say(TEXT.day, { day })} </span>}
          {name !== undefined && <b>{name}: </b>}
          {clauses.map(({ text, standIn }, place) => (
            <Fragment key={place}>
              {place > 0 && '; '}
              {text}
              {standIn && <StandIn />}
            </Fragment>
          ))}
        </p>
      ))}
      {shown.length < sentences.length && (
        <Button onClick={() => setWhole(true)}>{say(TEXT.showAll, { count: sentences.length })}</Button>
      )}
    </div>
  );
}
