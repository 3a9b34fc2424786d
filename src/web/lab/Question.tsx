import '../questions/questions.css';
import { type ReactNode, useState } from 'react';
import type { LabView, OddsFault } from '../../api/odds/api.ts';
import type { SavedQuestion } from '../../api/questions/api.ts';
import { Refusal } from '../../language/refusal.ts';
import { useTabState } from '../client/table.ts';
import { useLanguage, useText } from '../client/text.ts';
import { CopyLink } from '../questions/CopyLink.tsx';
import { Forms, NoForm } from '../questions/Forms.tsx';
import { Keeping } from '../questions/Keeping.tsx';
import { TEXT as KEEPING } from '../questions/messages.ts';
import { QuestionText } from '../questions/QuestionText.tsx';
import { SaveYaml } from '../questions/SaveYaml.tsx';
import { useWork, type Work } from '../questions/work.ts';
import { Button } from '../ui/Button.tsx';
import { Choice, SelectField } from '../ui/fields.tsx';
import { Notice } from '../ui/marks.tsx';
import { Adoption } from './Adoption.tsx';
import { Builder } from './Builder.tsx';
import { draftOf, type QuestionDraft } from './draft.ts';
import { EditorContext } from './editor.ts';
import { placed, told } from './faults.ts';
import { TEXT } from './messages.ts';
import { Results } from './Results.tsx';
import { useSolving } from './solving.ts';

const USUAL_RUNS = 10_000;
const RUNS = [1000, USUAL_RUNS, 100_000];

interface Props {
  /** Each starting point keeps its own edits, so that a look at another loses nothing. */
  readonly start: string;
  readonly lab: LabView;
  readonly original: SavedQuestion;
  /** Only this browser has it. */
  readonly unsaved?: boolean;
  /** It came in a link and has no campaign, so its edits end with the tab. This gives the button that keeps it. */
  linked?(work: Work): ReactNode;
}

/** Whether the forms have been filled in far enough to be answered. */
function isReady(draft: QuestionDraft): boolean {
  return draft.characters.length > 0 && draft.ask.length > 0;
}

export function Question({ start, lab, original, unsaved, linked }: Props): ReactNode {
  const say = useText();
  const [language] = useLanguage();
  const work = useWork({ start, original, unsaved, storage: linked && sessionStorage }, lab.settings);
  const { read, draft, question, now } = work;
  const { simulate } = now;
  const [writing, setWriting] = useTabState<'form' | 'text'>('lab.writing', 'form');
  const [pane, setPane] = useState(question?.ask ? 'answer' : 'question');

  const ready = question && (writing === 'text' || !draft || isReady(draft));
  // A new title is no reason to solve again.
  const { title, ...untitled } = question ?? {};
  const solving = useSolving('question', ready ? { question: untitled, simulate } : null);
  const { report } = solving.result ?? {};
  const result = report && {
    ...solving.result,
    report: title ? { ...report, title: String(title) } : report,
  };
  const unreadable: OddsFault | false = read instanceof Refusal && {
    message: say(KEEPING.unreadable, { line: read.place?.line ?? 1, cause: read.say(language) }),
    path: ['text'],
    tooLarge: false,
  };
  const fault = placed(solving.fault, writing === 'form' ? draft : undefined, say);

  const methods = [
    { value: '', label: say(TEXT.exact) },
    ...[...new Set([...RUNS, simulate ?? USUAL_RUNS])].map((runs) => ({
      value: String(runs),
      label: say(TEXT.simulate, { runs }),
    })),
  ];
  const noForm = <NoForm onText={() => setWriting('text')} />;
  const sending = (
    <>
      <CopyLink work={work} />
      <SaveYaml work={work} />
    </>
  );

  return (
    <EditorContext
      value={{
        lab,
        draft: draft ?? draftOf({}),
        fault,
        change: work.changeDraft,
        followCampaign: work.followCampaign,
      }}
    >
      {linked ? (
        <div className="question-bar row">
          {linked(work)}
          {sending}
        </div>
      ) : (
        <Keeping work={work} unsaved={unsaved}>
          {sending}
        </Keeping>
      )}
      {!work.stored && (
        <Notice tone="harm" alert>
          {say(KEEPING.unstored)}
        </Notice>
      )}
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
          <h2 className="spoken">{say(TEXT.question)}</h2>
          <div className="row spread">
            <Choice
              hideLabel
              className="chips joined"
              label={say(KEEPING.writing)}
              options={(['form', 'text'] as const).map((value) => ({ value, label: say(KEEPING[value]) }))}
              value={writing}
              onChange={setWriting}
            />
            <Button
              look="quiet"
              icon="undo"
              disabled={!work.edited && !work.restore}
              onClick={work.restore ?? work.reset}
            >
              {say(work.restore ? KEEPING.restore : TEXT.reset)}
            </Button>
          </div>
          {writing === 'text' ? (
            <QuestionText work={work} fault={solving.fault} />
          ) : (
            <Forms text={now.text} otherwise={noForm}>
              {draft ? <Builder /> : noForm}
            </Forms>
          )}
          <SelectField
            label={say(TEXT.method)}
            options={methods}
            value={String(simulate ?? '')}
            onChange={(runs) => work.change({ simulate: Number(runs) || undefined })}
          />
        </section>
        <Results solving={{ ...solving, result, fault: unreadable || told(solving.fault, fault) }}>
          {!linked && (
            <Forms text={now.text} otherwise={null}>
              <Adoption start={start} result={solving.stale ? undefined : result} />
            </Forms>
          )}
        </Results>
      </div>
    </EditorContext>
  );
}
