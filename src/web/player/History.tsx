import type { ReactNode } from 'react';
import type { SeenStep } from '../../api/players/api.ts';
import { useText } from '../client/text.ts';
import { Explanation } from '../ui/Explanation.tsx';
import { TEXT } from './messages.ts';

interface Props {
  readonly history: readonly SeenStep[];
  /** Days pass in this campaign. */
  readonly dated: boolean;
}

function Steps({ history, dated }: Props): ReactNode {
  const say = useText();
  return (
    <ol className="player-list divided">
      {history.map(({ day, sentences }, place) => (
        <li key={place}>
          {dated && day !== history[place - 1]?.day && <p className="caps">{say(TEXT.day, { day })}</p>}
          <Explanation sentences={sentences} />
        </li>
      ))}
    </ol>
  );
}

/** The newest first. A screen reader is told of the latest step alone. */
export function History({ history, dated, unfolded }: Props & { unfolded: number }): ReactNode {
  const say = useText();
  const latest = history[0]?.sentences.map(({ name, clauses }) => [name, ...clauses.map(({ text }) => text)]);
  return (
    <section className="panel stack tight" aria-label={say(TEXT.lately)}>
      <h2>{say(TEXT.lately)}</h2>
      {latest ? (
        <Steps dated={dated} history={history.slice(0, unfolded)} />
      ) : (
        <p className="aside">{say(TEXT.quiet)}</p>
      )}
      {history.length > unfolded && (
        <details>
          <summary>{say(TEXT.earlier)}</summary>
          <Steps dated={dated} history={history.slice(unfolded)} />
        </details>
      )}
      <p className="spoken" aria-live="polite">
        {latest?.flat().filter(Boolean).join(', ')}
      </p>
    </section>
  );
}
