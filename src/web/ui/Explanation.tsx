import { Fragment, type ReactNode, useState } from 'react';
import type { Sentence } from '../../api/api.ts';
import { useText } from '../client/text.ts';
import { Button } from './Button.tsx';
import { StandIn } from './marks.tsx';
import { TEXT } from './messages.ts';

/** A month in camp for a party is hundreds of lines. */
const FIRST_LINES = 12;

const gist = ({ day, clauses }: Sentence): string => JSON.stringify([day, clauses]);

/** Neighbours to whom the same thing happened share a line, so that a crowd of twenty does not take twenty. */
function merged(sentences: readonly Sentence[]): Sentence[] {
  const lines: Sentence[] = [];
  for (const sentence of sentences) {
    const last = lines.at(-1);
    if (last?.name && sentence.name && gist(last) === gist(sentence))
      lines[lines.length - 1] = { ...last, name: `${last.name} · ${sentence.name}` };
    else lines.push(sentence);
  }
  return lines;
}

/** What happened and why, a line for each character. Among many lines, a death comes first. */
export function Explanation({ sentences }: { sentences: readonly Sentence[] }): ReactNode {
  const say = useText();
  const [whole, setWhole] = useState(false);
  const long = sentences.length > FIRST_LINES || sentences.some(({ day }) => day !== undefined);
  const lines = merged(long ? sentences.toSorted((a, b) => Number(!a.death) - Number(!b.death)) : sentences);
  const shown = whole ? lines : lines.slice(0, FIRST_LINES);
  return (
    <div className="explanation breakable">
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
      {shown.length < lines.length && (
        <Button onClick={() => setWhole(true)}>{say(TEXT.showAll, { count: lines.length })}</Button>
      )}
    </div>
  );
}
