import { type ReactNode, useState } from 'react';
import type { EntryView } from '../../api/api.ts';
import type { RemovedCharacter } from '../../api/chronicle/api.ts';
import { UndoRedo } from '../acting/Result.tsx';
import { StepButton } from '../acting/StepButton.tsx';
import { goTo, useAddress } from '../client/address.ts';
import { useFetched } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { NumberField, SelectField } from '../ui/fields.tsx';
import { Empty, Refused } from '../ui/marks.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Entries } from './Entries.tsx';
import { TEXT } from './messages.ts';

const PAGE = 40;

/** Where reading starts, and the entry that each page since has ended before. */
interface Bookmark {
  readonly session?: number;
  readonly day?: number;
  readonly pages: readonly number[];
}

/** A number that could be a day, a session or a character. Any other filters nothing. */
const counted = (number = 0): number | undefined =>
  Number.isSafeInteger(number) && number > 0 ? number : undefined;

export function ChronicleScreen(): ReactNode {
  const say = useText();
  const { path, table } = useTable();
  const who = counted(Number(useAddress().get('who')));
  const character = table.characters.find(({ id }) => id === who);
  const [bookmark, setBookmark] = useState<Bookmark>({ pages: [] });
  const { session, day, pages } = bookmark;

  // One entry more than a page tells whether there is an older page.
  const asked = { limit: PAGE + 1, who, session: counted(session), day: counted(day), before: pages.at(-1) };
  const query = Object.entries(asked).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  const log = `${path}/log?${query.join('&')}`;
  const { value: found, problem } = useFetched<EntryView[]>(log, undefined, table.seq);
  const present = table.characters.map(({ id }) => id);
  const { value: removed = [] } = useFetched<RemovedCharacter[]>(`${path}/removed`, undefined, present);
  const people = [
    ...table.characters.map(({ id, name }) => ({ value: String(id), label: name })),
    ...removed.map(({ id, name, day }) => ({ value: String(id), label: say(TEXT.removed, { name, day }) })),
  ];
  const entries = found?.slice(-PAGE) ?? [];
  const turnTo = (next: readonly number[]): void => {
    setBookmark({ ...bookmark, pages: next });
    scrollTo(0, 0);
  };

  return (
    <Screen
      title={say(TEXT.title)}
      actions={
        <>
          <UndoRedo kind="undo" />
          <UndoRedo kind="redo" />
        </>
      }
    >
      <div className="fields">
        <SelectField
          short
          label={say(TEXT.whose)}
          options={[{ value: '', label: say(TEXT.everyone) }, ...people]}
          value={String(who ?? '')}
          onChange={(chosen) => {
            setBookmark({ ...bookmark, pages: [] });
            goTo('chronicle', chosen ? { who: chosen } : {});
          }}
        />
        <NumberField
          label={say(TEXT.toSession)}
          min={1}
          placeholder={String(table.session)}
          value={session}
          onChange={(last) => setBookmark({ session: last, pages: [] })}
        />
        {table.countsDays && (
          <NumberField
            label={say(TEXT.toDay)}
            min={1}
            placeholder={String(table.day)}
            value={day}
            onChange={(last) => setBookmark({ day: last, pages: [] })}
          />
        )}
        <StepButton step="correct" character={character} className="short">
          {character
            ? say(TEXT.correct, { name: character.name })
            : say(table.countsDays ? TEXT.correctTime : TEXT.correctSession)}
        </StepButton>
      </div>
      <Refused problem={problem} />
      {entries.length > 0 && <Entries entries={entries} who={who} level={2} />}
      {found?.length === 0 && (
        <Empty icon="quill">
          <p className="aside">{say(TEXT.empty)}</p>
        </Empty>
      )}
      <div className="row">
        {pages.length > 0 && (
          <Button icon="up" onClick={() => turnTo(pages.slice(0, -1))}>
            {say(TEXT.newer)}
          </Button>
        )}
        {found && found.length > PAGE && (
          <Button icon="down" onClick={() => turnTo([...pages, entries[0]?.seq ?? 0])}>
            {say(TEXT.older)}
          </Button>
        )}
      </div>
    </Screen>
  );
}
