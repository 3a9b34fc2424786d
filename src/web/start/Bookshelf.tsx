import './start.css';
import type { ReactNode } from 'react';
import type { Bookcase } from '../../server/campaigns/api.ts';
import { linkTo, useAddress } from '../client/address.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useAnswer } from '../client/http.ts';
import { useText } from '../client/text.ts';
import { TEXT as SHELL } from '../shell/messages.ts';
import { Badge } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

/** The campaigns to switch among. It is read again when `version` changes. */
export function Bookshelf({ version }: { version?: unknown }): ReactNode {
  const say = useText();
  const { rulebook } = useDeclarations();
  const current = useAddress().get('campaign');
  const { value } = useAnswer<Bookcase>('/campaigns', undefined, version);
  // An empty campaign is listed only as a way out of one that cannot be opened.
  const stuck = !value?.campaigns.some(({ id, fault }) => id === current && !fault);
  const campaigns = value?.campaigns.filter(({ started }) => started || stuck) ?? [];
  return (
    campaigns.length > 0 && (
      <section className="stack">
        <h2 className="ruled">{say(TEXT.yours)}</h2>
        <ul className="bookshelf">
          {campaigns.map(({ id, title, file, characters, rulebooks, fault }) => (
            <li key={id} className="panel stack tight">
              <div className="row spread">
                <h3>
                  <a href={linkTo('party', { campaign: id })}>{title || say(SHELL.untitled)}</a>
                </h3>
                {id === current && !fault && <Badge tone="good">{say(TEXT.open)}</Badge>}
              </div>
              <p>
                {fault ??
                  [
                    say(TEXT.characters, { count: characters }),
                    ...rulebooks.map((name) => rulebook(name)?.title),
                  ].join(' · ')}
              </p>
              <p className="soft small">{file}</p>
            </li>
          ))}
        </ul>
      </section>
    )
  );
}
