import type { ReactNode } from 'react';
import type { Happening } from '../../api/players/api.ts';
import { useText } from '../client/text.ts';
import { Explanation } from '../ui/Explanation.tsx';
import { TEXT } from './messages.ts';

function Steps({ steps }: { steps: readonly Happening[] }): ReactNode {
  const say = useText();
  return (
    <ol className="player-list">
      {steps.map(({ day, sentences }, place) => (
        <li key={place}>
          {day !== steps[place - 1]?.day && <p className="caps">{say(TEXT.day, { day })}</p>}
          <Explanation sentences={sentences} />
        </li>
      ))}
    </ol>
  );
}

/** The newest first. A screen reader is told of the latest step alone. */
export function History({
  history,
  unfolded,
}: {
  history: readonly Happening[];
  unfolded: number;
}): ReactNode {
  const say = useText();
  const latest = history[0]?.sentences.map(({ name, clauses }) => [name, ...clauses.map(({ text }) => text)]);
  return (
    <section className="panel stack tight" aria-label={say(TEXT.lately)}>
      <h2>{say(TEXT.lately)}</h2>
      {latest ? <Steps steps={history.slice(0, unfolded)} /> : <p className="aside">{say(TEXT.quiet)}</p>}
      {history.length > unfolded && (
        <details>
          <summary>{say(TEXT.earlier)}</summary>
          <Steps steps={history.slice(unfolded)} />
        </details>
      )}
      <p className="spoken" aria-live="polite">
        {latest?.flat().filter(Boolean).join(', ')}
      </p>
    </section>
  );
}
