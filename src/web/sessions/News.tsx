import type { ReactNode } from 'react';
import type { EntryView, RulebookDeclaration } from '../../api/api.ts';
import { StepButton } from '../acting/StepButton.tsx';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { matching, valuesOf } from '../rulebooks/when.ts';
import { Notice } from '../ui/marks.tsx';

/** The news that a rulebook declares. `closed` is the entry that closed the last session, if it is recent. */
export function News({ book, closed }: { book: RulebookDeclaration; closed?: EntryView }): ReactNode {
  const say = useText();
  const { characters } = useTable().table;
  const news = book.screens.betweenSessions?.news;
  if (!news) return null;

  const notices = news.items.flatMap(({ when, text, tone, icon, step }, place) =>
    matching(when, characters, book.name)
      // A death stays in the news until the players have been told of it.
      .filter(
        ({ id, standing, offers }) => !standing.dead || closed?.who.includes(id) || offers.includes('reveal'),
      )
      .map((character) => (
        <Notice key={`${place} ${character.id}`} tone={tone} icon={icon}>
          <div className="stack tight">
            <b>{say(text, valuesOf(character, book.name))}</b>
            <div className="row small">
              {[`${book.name}.${step}`, 'reveal']
                .filter((id) => character.offers.includes(id))
                .map((id) => (
                  <StepButton key={id} step={id} character={character} />
                ))}
            </div>
          </div>
        </Notice>
      )),
  );
  return (
    <section className="panel stack" aria-label={say(news.title)}>
      <h2>{say(news.title)}</h2>
      {notices.length > 0 ? notices : <p className="aside">{say(news.nobody)}</p>}
    </section>
  );
}
