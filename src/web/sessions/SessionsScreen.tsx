import { type ReactNode, useState } from 'react';
import type { CharacterView, Data, EntryView } from '../../api/api.ts';
import type { Values } from '../../language/message.ts';
import { FormNotice } from '../acting/FormNotice.tsx';
import { useForm } from '../client/form.ts';
import { host } from '../client/host.ts';
import { useFetched } from '../client/http.ts';
import { useRulebooksInUse, useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { MomentFields, momentFields } from '../forms/moments.tsx';
import { StepOdds } from '../odds/index.tsx';
import { Cards, useAwayTitle } from '../party/Cards.tsx';
import { matching } from '../rulebooks/when.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Dialog.tsx';
import { Explanation } from '../ui/Explanation.tsx';
import { Submittable } from '../ui/fields.tsx';
import { Screen } from '../ui/Screen.tsx';
import { TEXT } from './messages.ts';
import { News } from './News.tsx';
import { SessionTask, TaskSteps, tasksOf } from './tasks.tsx';

/** Steps that a GM takes between two evenings, which do not make a session. */
const PAPERWORK = [
  'reveal',
  'note',
  'usual-attack',
  'rename',
  'settings',
  'campaign',
  'correct',
  'shelve',
  'unshelve',
];

const namesOf = (some: readonly CharacterView[]): Values => ({
  names: some.map(({ name }) => name).join(', '),
});

export function SessionsScreen(): ReactNode {
  const say = useText();
  const { path, table } = useTable();
  const books = useRulebooksInUse();
  const awayTitle = useAwayTitle();
  const form = useForm<Record<string, Data>>('sessionEnd', {}, { live: true });
  const values = form.value;
  // The question lapses if another screen closes the session meanwhile.
  const [askedIn, setAskedIn] = useState<number>();

  const log = useFetched<EntryView[]>(`${path}/log`, undefined, table.seq);
  const taken = log.value?.filter(({ kind, undone }) => kind === 'step' && !undone) ?? [];
  const closed = taken.findLast(({ steps }) => steps.includes('between-sessions'));
  const idle =
    closed &&
    taken.every(({ seq, steps }) => seq <= closed.seq || steps.every((step) => PAPERWORK.includes(step)));

  const tasks = books.flatMap((book) => tasksOf(book, table.characters));
  const outstanding = tasks.filter(({ due }) => due.length > 0);
  const blocking = outstanding.find(({ required }) => required);
  const rolls = books.map(({ name, moments, screens }) => {
    const declared = screens.betweenSessions?.rolls;
    if (!declared) return { text: '', any: moments.sessionEnd !== undefined };
    const some = matching(declared.when, table.characters, name);
    return {
      text: say(some.length > 0 ? declared.text : declared.nobody, namesOf(some)),
      any: some.length > 0,
    };
  });
  const closing = blocking
    ? say(blocking.reminder, namesOf(blocking.due))
    : rolls.flatMap(({ text }) => text || []).join(' ');
  const warnings = [
    idle && say(TEXT.idle, { last: closed.session }),
    table.encounter && say(TEXT.encounterOpen, { kind: table.encounter.kind }),
    ...outstanding.map(({ reminder, due }) => say(reminder, namesOf(due))),
  ].filter((each) => typeof each === 'string');
  const step = { do: 'between-sessions', ...momentFields(books, 'sessionEnd', values) };
  const closeSession = (): void => {
    setAskedIn(undefined);
    form.confirm([step], values);
  };
  const close = say(TEXT.close, { session: table.session });
  const away = table.characters.filter(
    ({ standing }) => standing.away && !standing.dead && !standing.shelved,
  );

  return (
    <Screen title={say(TEXT.title)} lead={say(TEXT.lead)}>
      {host.site && closed && closed.seq > table.seq - table.unsaved && <host.site.SavingOffer />}
      <div className="two-columns">
        <ol className="panel session-tasks">
          {tasks.map((task, place) => (
            // An earlier task may yet add to this one.
            <SessionTask
              key={place}
              title={say(task.title)}
              done={tasks.slice(0, place + 1).every(({ due }) => due.length === 0)}
            >
              <TaskSteps task={task} />
            </SessionTask>
          ))}
          <SessionTask title={say(TEXT.closing)}>
            <Submittable
              className="stack tight"
              onSubmit={() => (warnings.length > 0 ? setAskedIn(table.session) : closeSession())}
            >
              <p>{closing || say(TEXT.plain)}</p>
              <MomentFields moment="sessionEnd" value={values} onChange={form.set} />
              {!blocking && rolls.some(({ any }) => any) && <StepOdds steps={[step]} />}
              <FormNotice form={form} />
              <div>
                <Button type="submit" look="primary" icon="hourglass" disabled={!!blocking || !log.fresh}>
                  {close}
                </Button>
              </div>
            </Submittable>
          </SessionTask>
        </ol>
        <div className="stack">
          {books.map((book) => (
            <News key={book.name} book={book} closed={closed} />
          ))}
          {closed && closed.sentences.length > 1 && (
            <section className="panel stack">
              <h2>{say(TEXT.lastTime, { session: closed.session })}</h2>
              <Explanation sentences={closed.sentences.slice(1)} />
            </section>
          )}
        </div>
      </div>
      {away.length > 0 && (
        <section className="stack">
          <h2 className="ruled">{awayTitle}</h2>
          <Cards characters={away} />
        </section>
      )}
      {askedIn === table.session && warnings.length > 0 && (
        <Confirm
          title={say(TEXT.anyway)}
          yes={close}
          onClose={() => setAskedIn(undefined)}
          onConfirm={closeSession}
        >
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </Confirm>
      )}
    </Screen>
  );
}
