import { type ReactNode, useState } from 'react';
import type { Data } from '../../api/api.ts';
import type { LabView } from '../../api/odds/api.ts';
import { useTabState } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Choice, SelectField } from '../ui/fields.tsx';
import { Builder } from './Builder.tsx';
import { draftOf, type QuestionDraft, questionOf } from './draft.ts';
import { EditorContext } from './editor.ts';
import { Script } from './files.tsx';
import { TEXT } from './messages.ts';
import { Results, USUAL_RUNS } from './Results.tsx';
import { useSolving } from './solving.ts';
import { Adoption } from './Vary.tsx';

const RUNS = [1000, USUAL_RUNS, 100_000];

/** Each starting point keeps its own edits, so that a look at another loses nothing. */
export function Question({ name, lab, original }: { name: string; lab: LabView; original: Data }): ReactNode {
  const say = useText();
  const [edited, setEdited] = useTabState<QuestionDraft | null>(`lab.${name}`, null);
  const [simulate, setSimulate] = useTabState<number | undefined>(`lab.${name}.runs`, undefined);
  const [pane, setPane] = useState(original.ask ? 'answer' : 'question');
  const draft = edited ?? draftOf(original);
  const question = questionOf(draft, lab.settings);
  const typing = [...draft.until, ...draft.count].some(
    ({ atLeast, atMost }) => atLeast === null || atMost === null,
  );
  const ready = draft.characters.length > 0 && draft.ask.length > 0 && !typing;
  // A new title is no reason to solve again.
  const { title, ...untitled } = question;
  const solving = useSolving('question', ready ? { question: untitled, simulate } : null);
  const { report } = solving.result ?? {};
  const result = report && {
    ...solving.result,
    report: title ? { ...report, title: String(title) } : report,
  };
  const methods = [
    { value: '', label: say(TEXT.exact) },
    ...RUNS.map((runs) => ({ value: String(runs), label: say(TEXT.simulate, { runs }) })),
  ];
  const reset = (): void => {
    setEdited(undefined);
    setSimulate(undefined);
  };

  return (
    <EditorContext value={{ lab, draft, change: (parts) => setEdited({ ...draft, ...parts }) }}>
      <div className="lab-panes">
        <Choice
          hideLabel
          label={say(TEXT.show)}
          options={(['question', 'answer'] as const).map((value) => ({ value, label: say(TEXT[value]) }))}
          value={pane}
          onChange={setPane}
        />
      </div>
      <div className="lab stack" data-pane={pane}>
        <section className="panel stack lab-question" aria-label={say(TEXT.question)}>
          <div className="row spread">
            <h2>{say(TEXT.question)}</h2>
            <Button look="quiet" icon="undo" disabled={!edited && !simulate} onClick={reset}>
              {say(TEXT.reset)}
            </Button>
          </div>
          <Builder />
          <SelectField
            label={say(TEXT.method)}
            options={methods}
            value={String(simulate ?? '')}
            onChange={(runs) => setSimulate(Number(runs) || undefined)}
          />
          <Script question={question} simulate={simulate} />
        </section>
        <Results
          solving={{ ...solving, result }}
          onSimulate={simulate ? undefined : () => setSimulate(USUAL_RUNS)}
        >
          <Adoption />
        </Results>
      </div>
    </EditorContext>
  );
}
