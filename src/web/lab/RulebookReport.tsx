import type { ReactNode } from 'react';
import type { Data } from '../../api/api.ts';
import type { LabView } from '../../api/odds/api.ts';
import { useTabState } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';
import { Question } from './Question.tsx';
import { Results } from './Results.tsx';
import { useSolving } from './solving.ts';

const SWITCHES = { tie: ['fails', 'passes'], population: ['published', 'career'] } as const;

/** The article's table with its assumptions as switches, or taken apart as the ordinary question that it is. */
export function PublishedTable({ lab }: { lab: LabView }): ReactNode {
  const say = useText();
  const [assumed, assume] = useTabState('lab.assumed', { tie: 'fails', population: 'published' });
  const [apart, setApart] = useTabState<Data | null>('lab.apart', null);
  const solving = useSolving('table', apart ? null : assumed);
  const question = solving.phase === 'done' ? solving.result?.question : undefined;
  if (apart) {
    return (
      <>
        <div>
          <Button icon="undo" onClick={() => setApart(null)}>
            {say(TEXT.backToTable)}
          </Button>
        </div>
        <Question
          name={`table.${assumed.tie}.${assumed.population}`}
          lab={{ ...lab, settings: {} }}
          original={apart}
        />
      </>
    );
  }
  return (
    <div className="lab lab-published">
      <section className="panel row lab-switches" aria-label={say(TEXT.question)}>
        {(['tie', 'population'] as const).map((name) => (
          <Choice<string>
            key={name}
            label={say(TEXT[name])}
            options={SWITCHES[name].map((value) => ({ value, label: say(TEXT[value]) }))}
            value={assumed[name]}
            onChange={(value) => assume({ ...assumed, [name]: value })}
          />
        ))}
        <Button icon="quill" disabled={!question} onClick={() => setApart(question)}>
          {say(TEXT.takeApart)}
        </Button>
      </section>
      <Results tabled solving={solving} />
    </div>
  );
}
