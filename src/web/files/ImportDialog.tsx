import { type ReactNode, useEffect, useState } from 'react';
import type { ImportDecisions, ImportPreview, QuestionView } from '../../api/files/api.ts';
import { FormDialog } from '../acting/FormDialog.tsx';
import { FormNotice } from '../acting/FormNotice.tsx';
import { goTo } from '../client/address.ts';
import type { DraftForm } from '../client/form.ts';
import { type Api, useApi } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { DialogFoot } from '../ui/Dialog.tsx';
import { Choice, SelectField, Submittable } from '../ui/fields.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

/** Files or a paste that have been read, and wait for the GM's word. */
export interface PendingImport {
  readonly files: readonly File[];
  readonly preview: ImportPreview;
  /** The last entry of the campaign that it was read against. */
  readonly seq: number;
}

export function previewOf(
  api: Api,
  path: string,
  files: readonly File[],
  answers: ImportDecisions,
): Promise<ImportPreview> {
  const body = new FormData();
  for (const file of files) body.append('file', file);
  body.append('answers', JSON.stringify(answers));
  return api(`${path}/import`, { body });
}

/** These have few answers, and all are shown. */
const CHOSEN: readonly QuestionView['subject'][] = ['conflicts', 'namesakes'];

const idOf = ({ subject, key }: QuestionView): string => `${subject} ${key}`;

/** A question stays where it was asked, although the answer has removed the doubt. */
function withDoubts(preview: ImportPreview, last: ImportPreview): ImportPreview {
  const doubts = new Map(last.questions.map((each) => [idOf(each), each.doubt]));
  const questions = preview.questions.map((each) => ({ doubt: doubts.get(idOf(each)), ...each }));
  return { ...preview, questions };
}

/** Reads the files again whenever the GM answers a question, or the campaign moves on. */
function usePreview(
  pending: PendingImport,
  answers: ImportDecisions,
): { preview: ImportPreview; fresh: boolean; problem?: Error } {
  const api = useApi();
  const { path, table, connected } = useTable();
  const seq = pending.preview.steps === null ? pending.seq : table.seq;
  const [shown, setShown] = useState({ preview: pending.preview, seq: pending.seq, answers });
  const [problem, setProblem] = useState<Error>();
  const fresh = shown.seq === seq && shown.answers === answers;
  useEffect(() => {
    setProblem(undefined);
    if (fresh || !connected) return;
    let current = true;
    previewOf(api, path, pending.files, answers).then(
      (preview) =>
        current && setShown((last) => ({ preview: withDoubts(preview, last.preview), seq, answers })),
      (error) => current && setProblem(error),
    );
    return () => {
      current = false;
    };
  }, [api, path, pending, answers, seq, fresh, connected]);
  return { preview: shown.preview, fresh, problem };
}

export function ImportDialog(props: { pending: PendingImport; form: DraftForm<null> }): ReactNode {
  const { pending, form } = props;
  const say = useText();
  const api = useApi();
  const [answers, setAnswers] = useState<ImportDecisions>({});
  const { preview, fresh, problem } = usePreview(pending, answers);
  const { title, lines, notes, steps, questions, refusal } = preview;
  const isReady = fresh && steps?.length !== 0;

  const carryOut = (): void => {
    if (steps) form.confirm(steps);
    else
      form.send(async (request) => {
        const { id } = await api<{ id: string }>(`/import?request=${request}`, { body: pending.files[0] });
        goTo('party', { campaign: id });
      });
  };
  const field = (question: QuestionView): ReactNode => {
    const { subject, key } = question;
    return (
      <QuestionField
        key={idOf(question)}
        question={question}
        value={answers[subject]?.[key] ?? question.answer ?? ''}
        onChange={(answer) => setAnswers({ ...answers, [subject]: { ...answers[subject], [key]: answer } })}
      />
    );
  };
  const isPressing = ({ subject, doubt }: QuestionView): boolean =>
    CHOSEN.includes(subject) || doubt !== undefined;
  const people = questions.filter(({ subject }) => subject === 'characters');
  const rest = questions.filter((question) => !isPressing(question) && !people.includes(question));

  return (
    <FormDialog form={{ ...form, edited: Object.keys(answers).length > 0 }} title={title || say(TEXT.import)}>
      <Submittable onSubmit={() => isReady && carryOut()} aria-busy={!fresh && !problem}>
        {/* The focus starts here, so that a long preview opens at its top. */}
        <p className="aside" tabIndex={-1} data-autofocus>
          {say(steps === null ? TEXT.beside : steps.length > 0 ? TEXT.oneUndo : TEXT.nothingYet)}
        </p>
        {questions.some(({ subject }) => subject === 'conflicts') && <Notice>{say(TEXT.conflicts)}</Notice>}
        {questions.filter(isPressing).map(field)}
        {people.length > 0 && (
          <details className="files-reading">
            <summary>{say(TEXT.people)}</summary>
            <div className="files-questions files-people breakable">{people.map(field)}</div>
          </details>
        )}
        <Refused problem={problem ?? (refusal === undefined ? undefined : new Error(refusal))} />
        {notes.length > 0 && (
          <Notice>
            {notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
          </Notice>
        )}
        {lines.length > 0 && (
          <ul className="divided breakable">
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        )}
        {rest.length > 0 && (
          <details className="files-reading" open={pending.preview.refusal !== undefined || undefined}>
            <summary>{say(TEXT.reading)}</summary>
            <div className="files-questions breakable">{rest.map(field)}</div>
          </details>
        )}
        <DialogFoot>
          <FormNotice form={form} />
          <div className="row end">
            <Button onClick={form.discard}>{say(TEXT.cancel)}</Button>
            <Button type="submit" look="primary" disabled={!isReady} aria-busy={form.busy}>
              {say(steps ? TEXT.import : TEXT.importNew)}
            </Button>
          </div>
        </DialogFoot>
      </Submittable>
    </FormDialog>
  );
}

interface QuestionProps {
  readonly question: QuestionView;
  readonly value: string;
  onChange(answer: string): void;
}

function QuestionField({ question, ...control }: QuestionProps): ReactNode {
  const { subject, label, doubt, options } = question;
  const say = useText();
  if (CHOSEN.includes(subject)) return <Choice label={label} options={options} {...control} />;
  const offered = control.value === '' ? [{ value: '', label: say(TEXT.undecided) }, ...options] : options;
  if (doubt === undefined) return <SelectField label={label} options={offered} {...control} />;
  return (
    <div className="files-doubt sidelined stack tight breakable">
      <p>{doubt}</p>
      <SelectField label={label} options={offered} {...control} />
    </div>
  );
}
