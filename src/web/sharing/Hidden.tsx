import type { ReactNode } from 'react';
import { useRulebooksInUse, useTable } from '../client/table.ts';
import { capitalised, useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { TEXT } from './messages.ts';

export function Hidden(): ReactNode {
  const say = useText();
  const { table, take } = useTable();
  const neverShown = useRulebooksInUse().flatMap(({ screens }) => screens.neverShown ?? []);
  const people = table.characters
    .filter(({ offers }) => offers.includes('reveal'))
    .map(({ name, npc, revealed }) => ({
      name,
      about: say(npc && !revealed ? TEXT.unmet : TEXT.news),
      reveal: { do: 'reveal', who: name },
    }));
  const secrets = [...table.secrets.map((each) => ({ ...each, name: capitalised(each.name) })), ...people];
  return (
    <section className="panel stack tight" aria-label={say(TEXT.hidden)}>
      <h2>{say(TEXT.hidden)}</h2>
      {secrets.length === 0 ? (
        <p className="aside">{say(TEXT.nothingHidden)}</p>
      ) : (
        <ul className="sharing-list divided">
          {secrets.map(({ name, about, reveal }) => (
            <li key={name + about} className="row">
              <div>
                <h3>{name}</h3>
                <p className="soft small">{about}</p>
              </div>
              <Button icon="eye" label={`${say(TEXT.reveal)}: ${name}`} onClick={() => take(reveal)}>
                {say(TEXT.reveal)}
              </Button>
            </li>
          ))}
        </ul>
      )}
      <p className="soft small">{[TEXT.neverShown, ...neverShown].map((each) => say(each)).join(' ')}</p>
    </section>
  );
}
