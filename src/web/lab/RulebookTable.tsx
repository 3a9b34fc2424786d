import type { ReactNode } from 'react';
import type { Data } from '../../api/api.ts';
import type { LabView } from '../../api/odds/api.ts';
import { scriptText } from '../../lab/show/script.ts';
import { DeclarationsContext, useDeclarations } from '../client/declarations.ts';
import { useTabState } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { FormFields } from '../forms/FormField.tsx';
import { filledIn, group } from '../forms/values.ts';
import { TABLE } from '../questions/edits.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';
import { Question } from './Question.tsx';
import { Results } from './Results.tsx';
import { useSolving } from './solving.ts';

/** A rulebook's table with a control for each of its fields, or opened as the ordinary question that it is. */
export function RulebookTable({ lab, table }: { lab: LabView; table: LabView['tables'][number] }): ReactNode {
  const { rulebook, fields, words } = table;
  const say = useText();
  const declared = useDeclarations();
  const [value, setValue] = useTabState<Data>(`lab.table:${rulebook}`, {});
  const [opened, open] = useTabState<Data | null>(`lab.opened:${rulebook}`, null);
  const body = { rulebook, given: filledIn(group(fields), value) };
  const solving = useSolving('table', opened ? null : body);
  const question = solving.result?.question;
  if (opened) {
    return (
      <>
        <div>
          <Button icon="undo" onClick={() => open(null)}>
            {say(TEXT.backToTable)}
          </Button>
        </div>
        {Object.keys(lab.settings).length > 0 && <Notice>{say(TEXT.followsSettings)}</Notice>}
        <Question start={TABLE + JSON.stringify(body)} lab={lab} original={{ text: scriptText(opened) }} />
      </>
    );
  }
  return (
    <div className="lab stack">
      <section className="panel row lab-controls" aria-label={say(TEXT.question)}>
        <DeclarationsContext
          value={{ ...declared, wordOf: (owner, text) => words[text] ?? declared.wordOf(owner, text) }}
        >
          <FormFields owner={rulebook} fields={fields} value={value} onChange={setValue} />
        </DeclarationsContext>
        {question && (
          <Button icon="quill" disabled={solving.phase !== 'done'} onClick={() => open(question)}>
            {say(TEXT.editAsQuestion)}
          </Button>
        )}
      </section>
      <Results tabled solving={solving} />
    </div>
  );
}
