import './lab.css';
import type { ReactNode } from 'react';
import type { LabView } from '../../api/odds/api.ts';
import type { Questions } from '../../api/questions/api.ts';
import { useFetched } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { choose, useChosen } from '../questions/chosen.ts';
import { useEditStore } from '../questions/edits.ts';
import { Opening } from '../questions/Opening.tsx';
import { StartChoice } from '../questions/StartChoice.tsx';
import { SavedContext, useSaved } from '../questions/saved.ts';
import { type Start, startsOf } from '../questions/starts.ts';
import { Refused } from '../ui/marks.tsx';
import { Screen } from '../ui/Screen.tsx';
import { TEXT } from './messages.ts';
import { Question } from './Question.tsx';
import { RulebookTable } from './RulebookTable.tsx';

export function LabScreen(): ReactNode {
  const say = useText();
  const { path, table } = useTable();
  const { value: lab, problem } = useFetched<LabView>(`${path}/lab`, undefined, table.seq);
  const saved = useFetched<Questions>(`${path}/questions`, undefined, table.seq);
  return (
    <Screen title={say(TEXT.title)} lead={say(TEXT.lead)} actions={<Opening />}>
      {lab && saved.value ? (
        <SavedContext value={saved.value}>
          <Lab lab={lab} />
        </SavedContext>
      ) : (
        <Refused problem={problem ?? saved.problem} />
      )}
    </Screen>
  );
}

function Lab({ lab }: { lab: LabView }): ReactNode {
  const { id } = useTable();
  const starts = startsOf(lab, useSaved(), useEditStore(id), useText());
  const remembered = useChosen(id);
  const { value, kind, original } = (starts.find((each) => each.value === remembered) ?? starts[0]) as Start;
  const table = lab.tables.find(({ rulebook }) => rulebook === value);
  return (
    <>
      <StartChoice starts={starts} value={value} onChange={(next) => choose(id, next)} />
      {table && <RulebookTable key={value} lab={lab} table={table} />}
      {original && (
        <Question key={value} start={value} lab={lab} original={original()} unsaved={kind === 'unsaved'} />
      )}
    </>
  );
}
