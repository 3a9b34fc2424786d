import type { ReactNode } from 'react';
import type { StoredRulebook } from '../../api/api.ts';
import { download } from '../client/download.ts';
import { useFetched } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { TEXT } from './messages.ts';

/** The rulebooks that the campaign holds. */
export function Rulebooks(): ReactNode {
  const say = useText();
  const { path, table, take } = useTable();
  const holdsAny = table.ownRules !== undefined;
  const books = useFetched<StoredRulebook[]>(
    holdsAny ? `${path}/rulebooks` : null,
    undefined,
    table.seq,
  ).value;
  if (!books) return null;
  return (
    <section className="panel stack own-rulebooks" aria-label={say(TEXT.rulebooks)}>
      <h2>{say(TEXT.rulebooks)}</h2>
      <p>{say(TEXT.rulebooksMean)}</p>
      <ul className="divided">
        {books.map(({ name, title, text }) => (
          <li key={name} className="row spread">
            <b className="breakable">{title}</b>
            <span className="row">
              <Button
                icon="download"
                label={`${say(TEXT.download)}: ${title}`}
                onClick={() => download(`${name}.yaml`, text, 'application/yaml')}
              >
                {say(TEXT.download)}
              </Button>
              <Button
                label={`${say(TEXT.remove)}: ${title}`}
                onClick={() => take({ do: 'core.remove-rulebook', rulebook: name })}
              >
                {say(TEXT.remove)}
              </Button>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
