import { type ReactNode, useState } from 'react';
import type { Data, EntryView } from '../../api/api.ts';
import { FormNotice } from '../acting/FormNotice.tsx';
import { useForm } from '../client/form.ts';
import { useFetched } from '../client/http.ts';
import { useRulebooksInUse, useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { FormFields } from '../forms/FormField.tsx';
import { momentFields } from '../forms/moments.ts';
import { StepOdds } from '../odds/index.tsx';
import { Cards } from '../party/Cards.tsx';
import { RULEBOOK_VIEWS } from '../rulebooks/index.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Dialog.tsx';
import { Explanation } from '../ui/Explanation.tsx';
import { Submittable } from '../ui/fields.tsx';
import { Screen } from '../ui/Screen.tsx';
import { TEXT } from './messages.ts';
import { SessionTask } from './SessionTask.tsx';

/** Steps that a GM takes between two evenings, which do not make a session. */
const PAPERWORK = ['reveal', 'note', 'rename', 'settings', 'campaign', 'correct', 'shelve', 'unshelve'];

export function SessionsScreen(): ReactNode {
  const say = useText();
  const { path, table } = useTable();
  const books = useRulebooksInUse();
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

  const parts = books.flatMap(({ name }) => {
    const part = RULEBOOK_VIEWS.get(name)?.sessions;
    return part ? { name, ...part, ...part.closing(table.characters, say) } : [];
  });
  const warnings = [
    idle && say(TEXT.idle, { last: closed.session }),
    table.encounter && say(TEXT.encounterOpen, { kind: table.encounter.kind }),
    ...parts.map(({ warning }) => warning),
  ].filter((each) => typeof each === 'string');
  const ready = parts.every((part) => part.ready);
  const chancy = books.some(
    ({ name, moments }) => moments.sessionEnd && (parts.find((part) => part.name === name)?.rolls ?? true),
  );
  const step = { do: 'between-sessions', ...momentFields(books, 'sessionEnd', values) };
  const closeSession = (): void => form.confirm([step], values);
  const close = say(TEXT.close, { session: table.session });
  const away = table.characters.filter(
    ({ standing }) => standing.away && !standing.dead && !standing.shelved,
  );

  return (
    <Screen title={say(TEXT.title)} lead={say(TEXT.lead)}>
      <div className="two-pages">
        <ol className="panel rites">
          {parts.map(({ name, Before }) => (
            <Before key={name} />
          ))}
          <SessionTask title={say(TEXT.closing)}>
            <Submittable
              className="stack tight"
              onSubmit={() => (warnings.length > 0 ? setAskedIn(table.session) : closeSession())}
            >
              <p>{parts.map(({ text }) => text).join(' ') || say(TEXT.plain)}</p>
              {books.map(({ name, moments: { sessionEnd = {} } }) =>
                Object.keys(sessionEnd).length > 0 ? (
                  <FormFields
                    key={name}
                    owner={name}
                    fields={sessionEnd}
                    value={values[name] ?? {}}
                    onChange={(value) => form.set({ ...values, [name]: value })}
                  />
                ) : null,
              )}
              {ready && chancy && <StepOdds steps={[step]} />}
              <FormNotice form={form} />
              <div>
                <Button type="submit" look="primary" icon="hourglass" disabled={!ready || !log.fresh}>
                  {close}
                </Button>
              </div>
            </Submittable>
          </SessionTask>
        </ol>
        <div className="stack">
          {parts.map(({ name, News }) => (
            <News key={name} closed={closed} />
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
          <h2 className="ruled">{say(TEXT.away)}</h2>
          <Cards characters={away} />
        </section>
      )}
      {askedIn === table.session && warnings.length > 0 && (
        <Confirm
          title={say(TEXT.anyway)}
          yes={close}
          onClose={() => setAskedIn(undefined)}
          onConfirm={() => {
            setAskedIn(undefined);
            closeSession();
          }}
        >
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </Confirm>
      )}
    </Screen>
  );
}
