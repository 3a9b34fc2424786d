import './lab.css';
import type { ReactNode } from 'react';
import type { Shelf } from '../../api/odds/api.ts';
import { useAnswer } from '../client/http.ts';
import { useTable, useTabState } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Choice, SelectField } from '../ui/fields.tsx';
import { Refused } from '../ui/marks.tsx';
import { Screen } from '../ui/Screen.tsx';
import { TEXT } from './messages.ts';
import { PublishedTable } from './PublishedTable.tsx';
import { Question } from './Question.tsx';

const [TABLE, OWN] = ['table', 'own'];

export function LabScreen(): ReactNode {
  const say = useText();
  const { path, table } = useTable();
  const { value: shelf, problem } = useAnswer<Shelf>(`${path}/lab`, undefined, table.seq);
  return (
    <Screen title={say(TEXT.title)} lead={say(TEXT.lead)}>
      {shelf ? <Lab shelf={shelf} /> : <Refused problem={problem} />}
    </Screen>
  );
}

function Lab({ shelf }: { shelf: Shelf }): ReactNode {
  const say = useText();
  const starts = [
    ...shelf.questions.map(({ name, title }) => ({ value: name, label: title })),
    ...(shelf.table ? [{ value: TABLE, label: say(TEXT.table) }] : []),
    { value: OWN, label: say(TEXT.own) },
  ];
  const [remembered, choose] = useTabState('lab', '');

  const chosen = (starts.find(({ value }) => value === remembered) ?? starts[0])?.value ?? OWN;
  const question = shelf.questions.find(({ name }) => name === chosen)?.question;

  return (
    <>
      <div className="lab-starts">
        <Choice label={say(TEXT.startFrom)} hideLabel options={starts} value={chosen} onChange={choose} />
        <SelectField label={say(TEXT.startFrom)} options={starts} value={chosen} onChange={choose} />
      </div>
      {chosen === TABLE ? (
        <PublishedTable shelf={shelf} />
      ) : (
        <Question
          key={chosen}
          name={chosen}
          shelf={shelf}
          original={question ?? { characters: shelf.characters.slice(0, 1) }}
        />
      )}
    </>
  );
}
