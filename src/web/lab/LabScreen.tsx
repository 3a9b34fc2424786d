import './lab.css';
import { type ReactNode, useState } from 'react';
import type { Data } from '../../server/api.ts';
import type { Shelf } from '../../server/odds/api.ts';
import { useAnswer } from '../client/http.ts';
import { useDraft, useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Choice, SelectField } from '../ui/fields.tsx';
import { Refused } from '../ui/marks.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Answer, USUAL_RUNS } from './Answer.tsx';
import { Builder } from './Builder.tsx';
import { BenchContext } from './bench.ts';
import { type Draft, draftOf, questionOf } from './draft.ts';
import { TEXT } from './messages.ts';
import { Script } from './Script.tsx';
import { useSolving } from './solving.ts';
import { Adoption } from './Vary.tsx';

const [TABLE, OWN] = ['table', 'own'];
const RUNS = [1000, USUAL_RUNS, 100_000];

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
  const [remembered, choose] = useDraft('lab', '');
  const [, setOwn] = useDraft<Draft | null>(`lab.${OWN}`, null);
  const chosen = (starts.find(({ value }) => value === remembered) ?? starts[0])?.value ?? OWN;
  const question = shelf.questions.find(({ name }) => name === chosen)?.question;
  const takeApart = (whole: Data): void => {
    setOwn(draftOf(whole));
    choose(OWN);
  };
  return (
    <>
      <div className="lab-starts">
        <Choice label={say(TEXT.startFrom)} hideLabel options={starts} value={chosen} onChange={choose} />
        <SelectField label={say(TEXT.startFrom)} options={starts} value={chosen} onChange={choose} />
      </div>
      {chosen === TABLE ? (
        <PublishedTable onTakeApart={takeApart} />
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

/** Each starting point keeps its own edits, so that a look at another loses nothing. */
function Question({ name, shelf, original }: { name: string; shelf: Shelf; original: Data }): ReactNode {
  const say = useText();
  const [edited, setEdited] = useDraft<Draft | null>(`lab.${name}`, null);
  const [simulate, setSimulate] = useDraft<number | undefined>(`lab.${name}.runs`, undefined);
  const [pane, setPane] = useState(name === OWN ? 'question' : 'answer');
  const draft = edited ?? draftOf(original);
  const question = questionOf(draft, shelf.settings);
  const ready = draft.characters.length > 0 && draft.ask.length > 0;
  const solving = useSolving('question', ready ? { question, simulate } : null);
  const methods = [
    { value: '', label: say(TEXT.exact) },
    ...RUNS.map((runs) => ({ value: String(runs), label: say(TEXT.simulate, { runs }) })),
  ];
  const reset = (): void => {
    setEdited(undefined);
    setSimulate(undefined);
  };

  return (
    <BenchContext value={{ shelf, draft, change: (parts) => setEdited({ ...draft, ...parts }) }}>
      <div className="lab-panes">
        <Choice
          hideLabel
          label={say(TEXT.show)}
          options={(['question', 'answer'] as const).map((value) => ({ value, label: say(TEXT[value]) }))}
          value={pane}
          onChange={setPane}
        />
      </div>
      <div className="lab" data-pane={pane}>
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
        <Answer solving={solving} onSimulate={simulate ? undefined : () => setSimulate(USUAL_RUNS)}>
          <Adoption />
        </Answer>
      </div>
    </BenchContext>
  );
}

function PublishedTable({ onTakeApart }: { onTakeApart(question: Data): void }): ReactNode {
  const say = useText();
  const [assumed, assume] = useDraft(`lab.${TABLE}`, { tie: 'fails', population: 'published' });
  const solving = useSolving('table', assumed);
  const question = solving.finding?.question;
  const switchFor = (name: keyof typeof assumed, values: readonly (keyof typeof TEXT)[]): ReactNode => (
    <Choice
      label={say(TEXT[name])}
      options={values.map((value) => ({ value, label: say(TEXT[value]) }))}
      value={assumed[name]}
      onChange={(value) => assume({ ...assumed, [name]: value })}
    />
  );
  return (
    <div className="lab lab-published">
      <section className="panel stack lab-question" aria-label={say(TEXT.question)}>
        {switchFor('tie', ['fails', 'passes'])}
        {switchFor('population', ['published', 'career'])}
        {question && <Script question={question} />}
        <div>
          <Button icon="quill" disabled={!question} onClick={() => question && onTakeApart(question)}>
            {say(TEXT.takeApart)}
          </Button>
        </div>
      </section>
      <Answer tabled solving={solving} />
    </div>
  );
}
