import './chronicle.css';
import { Fragment, type ReactNode } from 'react';
import type { CharacterId, EntryView } from '../../api/api.ts';
import { useTable } from '../client/table.ts';
import { useLanguage, useText } from '../client/text.ts';
import { Explanation } from '../ui/Explanation.tsx';
import { Badge } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

interface Props {
  /** Oldest first, as the server gives them. They are shown newest first. */
  readonly entries: readonly EntryView[];
  /** Leaves out what an entry says about anyone else. */
  readonly who?: CharacterId;
  readonly level: 2 | 3;
}

/** Entries under the headings of their sessions and days. */
export function Entries({ entries, who, level }: Props): ReactNode {
  const say = useText();
  const { countsDays } = useTable().table;
  const [language] = useLanguage();
  const locale = navigator.language.startsWith(language) ? navigator.language : language;
  const clock = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' });
  const Heading = `h${level}` as const;
  return (
    <div className="panel entries">
      {entries.toReversed().map(({ seq, kind, session, day, at, title, sentences, undone }, index, shown) => {
        const newSession = shown[index - 1]?.session !== session;
        return (
          <Fragment key={seq}>
            {newSession && <Heading className="ruled accent">{say(TEXT.session, { session })}</Heading>}
            {countsDays && (newSession || shown[index - 1]?.day !== day) && (
              <p className="entry-day caps">{say(TEXT.day, { day })}</p>
            )}
            <div className="entry" data-aside={undone || kind !== 'step' || undefined}>
              {kind === 'step' && (
                <p className="row">
                  {undone ? <s>{title}</s> : <b>{title}</b>}
                  {undone && <Badge icon="undo">{say(TEXT.undone)}</Badge>}
                  <time dateTime={at}>{clock.format(new Date(at))}</time>
                </p>
              )}
              <Explanation
                sentences={sentences.filter((each) => who === undefined || (each.who ?? who) === who)}
              />
            </div>
          </Fragment>
        );
      })}
    </div>
  );
}
