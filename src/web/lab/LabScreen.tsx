import './lab.css';
import type { ReactNode } from 'react';
import type { LabView } from '../../api/odds/api.ts';
import type { Questions } from '../../api/questions/api.ts';
import { useFetched } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { choose, useChosen } from '../questions/chosen.ts';
import { SAVED, useEditStore } from '../questions/edits.ts';
import { TEXT as QUESTIONS } from '../questions/messages.ts';
import { Opening } from '../questions/Opening.tsx';
import { RenameDialog } from '../questions/Rename.tsx';
import { StartChoice } from '../questions/StartChoice.tsx';
import { SavedContext, useSaved } from '../questions/saved.ts';
import { type Start, startsOf } from '../questions/starts.ts';
import { Button } from '../ui/Button.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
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
  const say = useText();
  const { id } = useTable();
  const starts = startsOf(lab, useSaved(), useEditStore(id), say);
  const remembered = useChosen(id);
  const { value, kind, original } = (starts.find((each) => each.value === remembered) ?? starts[0]) as Start;
  const table = lab.tables.find(({ rulebook }) => rulebook === value);
  return (
    <>
      <StartChoice starts={starts} value={value} onChange={(next) => choose(id, next)} />
      {remembered.startsWith(SAVED) && remembered !== value && (
        <Notice>
          <div className="row spread breakable">
            {say(QUESTIONS.gone, { name: remembered.slice(SAVED.length) })}
            <Button onClick={() => choose(id, value)}>{say(QUESTIONS.understood)}</Button>
          </div>
        </Notice>
      )}
      <RenameDialog />
      {table && <RulebookTable key={value} lab={lab} table={table} />}
      {original && (
        <Question key={value} start={value} lab={lab} original={original()} unsaved={kind === 'unsaved'} />
      )}
    </>
  );
}
