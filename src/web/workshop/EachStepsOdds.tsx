import type { ReactNode } from 'react';
import type { WorkshopAnswers } from '../../api/workshop/api.ts';
import { useFetched } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { ChangeList } from '../odds/changes.tsx';
import { TEXT as ODDS } from '../odds/messages.ts';
import { Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

export function EachStepsOdds(): ReactNode {
  const say = useText();
  const { path, table, sentWithForecasts } = useTable();
  const { value, problem, fresh } = useFetched<WorkshopAnswers['step-odds']>(
    `${path}/step-odds`,
    sentWithForecasts,
  );
  if (value?.length === 0) return null;
  return (
    <section className="panel stack tight" aria-label={say(TEXT.odds)}>
      <h2>{say(TEXT.odds)}</h2>
      <p className="aside small">{say(TEXT.oddsLead)}</p>
      <Refused problem={problem} />
      <ul className="odds divided" aria-busy={!fresh}>
        {value?.map(({ step, label, given, forecast, refused }) => (
          <li key={step} className="breakable">
            <b>{label}</b>{' '}
            <span className="soft small">
              {[given, forecast?.simulated && say(ODDS.simulated)].filter(Boolean).join(' · ')}
            </span>
            {forecast?.characters.map(({ name, main, rest }) => (
              <p key={name}>
                {table.characters.length > 1 && <span className="lead">{name}: </span>}
                <ChangeList changes={[...main, ...rest]} marked />
              </p>
            ))}
            {!forecast?.characters.length && <p className="aside small">{refused ?? say(ODDS.unchanged)}</p>}
          </li>
        ))}
      </ul>
    </section>
  );
}
