import './lab.css';
import type { ReactNode } from 'react';
import type { LabView } from '../../api/odds/api.ts';
import { useFetched } from '../client/http.ts';
import { useTable, useTabState } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Choice, SelectField } from '../ui/fields.tsx';
import { Refused } from '../ui/marks.tsx';
import { Screen } from '../ui/Screen.tsx';
import { TEXT } from './messages.ts';
import { Question } from './Question.tsx';
import { PublishedTable } from './RulebookReport.tsx';

const [TABLE, OWN] = ['table', 'own'];

export function LabScreen(): ReactNode {
  const say = useText();
  const { path, table } = useTable();
  const { value: lab, problem } = useFetched<LabView>(`${path}/lab`, undefined, table.seq);
  return (
    <Screen title={say(TEXT.title)} lead={say(TEXT.lead)}>
      {lab ? <Lab lab={lab} /> : <Refused problem={problem} />}
    </Screen>
  );
}

function Lab({ lab }: { lab: LabView }): ReactNode {
  const say = useText();
  const starts = [
    ...lab.questions.map(({ name, title }) => ({ value: name, label: title })),
    ...(lab.table ? [{ value: TABLE, label: say(TEXT.table) }] : []),
    { value: OWN, label: say(TEXT.own) },
  ];
  const [remembered, choose] = useTabState('lab', '');

  const chosen = (starts.find(({ value }) => value === remembered) ?? starts[0])?.value ?? OWN;
  const question = lab.questions.find(({ name }) => name === chosen)?.question;

  return (
    <>
      <div className="lab-starts">
        <Choice label={say(TEXT.startFrom)} hideLabel options={starts} value={chosen} onChange={choose} />
        <SelectField label={say(TEXT.startFrom)} options={starts} value={chosen} onChange={choose} />
      </div>
      {chosen === TABLE ? (
        <PublishedTable lab={lab} />
      ) : (
        <Question
          key={chosen}
          name={chosen}
          lab={lab}
          original={question ?? { characters: lab.characters.slice(0, 1) }}
        />
      )}
    </>
  );
}
