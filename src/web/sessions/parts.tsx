/** The parts of this screen that a rulebook declares under `betweenSessions`. */
import type { ReactNode } from 'react';
import type { CharacterView, ClosingTask, EntryView, RulebookDeclaration, When } from '../../api/api.ts';
import { useActing } from '../acting/acting.ts';
import { useOffers } from '../acting/offers.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { StepOdds } from '../odds/index.tsx';
import { holds, valuesOf } from '../rulebooks/when.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/marks.tsx';

/** Those on stage of whom `when` holds. They are alive, unless it says otherwise. */
export function matching(
  when: When,
  characters: readonly CharacterView[],
  rulebook: string,
): CharacterView[] {
  return characters.filter(
    (each) => !each.standing.shelved && holds({ dead: false, ...when }, each, rulebook),
  );
}

/** A task with its step's id, and those for whom it is still to be done. */
export interface DueTask extends ClosingTask {
  readonly owner: string;
  readonly due: readonly CharacterView[];
}

export function tasksOf(
  { name, screens }: RulebookDeclaration,
  characters: readonly CharacterView[],
): DueTask[] {
  return (screens.betweenSessions?.tasks ?? []).map((task) => {
    const step = `${name}.${task.step}`;
    const due = matching(task.when ?? {}, characters, name).filter(({ offers }) => offers.includes(step));
    return { ...task, step, owner: name, due };
  });
}

export function TaskSteps({ task: { owner, step, due, nobody, each, all } }: { task: DueTask }): ReactNode {
  const say = useText();
  const [, act] = useActing();
  const { take } = useTable();
  const label = (character: CharacterView): string => say(each, valuesOf(character, owner));
  if (due.length === 0) return <p className="aside">{say(nobody)}</p>;
  if (!all) {
    return due.map((character) => (
      <div key={character.id}>
        <Button look="primary" icon="quill" onClick={() => act({ step, who: [character.id] })}>
          {label(character)}
        </Button>
      </div>
    ));
  }
  const forAll = { do: step, who: due.map(({ name }) => name) };
  return (
    <>
      <p>{due.map(label).join(', ')}</p>
      <StepOdds steps={[forAll]} />
      <div>
        <Button look="primary" icon="die" onClick={() => take(forAll)}>
          {say(all)}
        </Button>
      </div>
    </>
  );
}

/** `closed` is the entry that closed the last session, if it is recent. */
export function News({ book, closed }: { book: RulebookDeclaration; closed?: EntryView }): ReactNode {
  const say = useText();
  const [, act] = useActing();
  const { to } = useOffers();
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
              {to(character)
                .filter(({ name }) => name === `${book.name}.${step}` || name === 'reveal')
                .map(({ name, label }) => (
                  <Button key={name} onClick={() => act({ step: name, who: [character.id] })}>
                    {label}
                  </Button>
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
