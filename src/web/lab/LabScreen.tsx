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
import { RulebookTable } from './RulebookTable.tsx';

/** Not a name that a rulebook or its question can have. */
const OWN = '*';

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
    ...lab.questions.map(({ name, question }) => ({ value: name, label: question.title })),
    ...lab.tables.map(({ rulebook, title }) => ({ value: rulebook, label: title })),
    { value: OWN, label: say(TEXT.own) },
  ];
  const [remembered, choose] = useTabState('lab', '');

  const chosen = (starts.find(({ value }) => value === remembered) ?? starts[0])?.value ?? OWN;
  const question = lab.questions.find(({ name }) => name === chosen)?.question;
  const table = lab.tables.find(({ rulebook }) => rulebook === chosen);

  return (
    <>
      <div className="lab-starts">
        <Choice label={say(TEXT.startFrom)} hideLabel options={starts} value={chosen} onChange={choose} />
        <SelectField label={say(TEXT.startFrom)} options={starts} value={chosen} onChange={choose} />
      </div>
      {table ? (
        <RulebookTable key={chosen} lab={lab} table={table} />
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
