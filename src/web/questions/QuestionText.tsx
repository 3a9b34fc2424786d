import { lazy, type ReactNode, useMemo, useState } from 'react';
import type { OddsFault } from '../../api/odds/api.ts';
import type { TextFault } from '../../api/workshop/api.ts';
import { Refusal } from '../../language/refusal.ts';
import { useLanguage, useText } from '../client/text.ts';
import { FaultList } from '../editor/FaultList.tsx';
import { Guarded } from '../ui/Guarded.tsx';
import { TEXT } from './messages.ts';
import type { Work } from './work.ts';

const TextEditor = lazy(async () => ({ default: (await import('../editor/TextEditor.tsx')).TextEditor }));

/** The question as YAML. `fault` is what the odds made of it. */
export function QuestionText({ work, fault }: { work: Work; fault: OddsFault | undefined }): ReactNode {
  const say = useText();
  const [language] = useLanguage();
  const [sought, seek] = useState<TextFault>();
  const { read, now, change } = work;
  const faults = useMemo((): TextFault[] => {
    if (read instanceof Refusal) return [{ message: read.say(language), line: 1, column: 1, ...read.place }];
    return fault?.path.length ? [{ message: fault.message, ...read.locate(fault.path) }] : [];
  }, [read, fault, language]);
  return (
    <div className="stack tight">
      <div className="question-text">
        <Guarded>
          <TextEditor
            label={TEXT.editor}
            text={now.text}
            faults={faults}
            sought={sought}
            onChange={(_, text) => change({ text })}
          />
        </Guarded>
      </div>
      <section className="question-errors" aria-label={say(TEXT.errors)} aria-live="polite">
        {faults.length > 0 ? (
          <FaultList faults={faults} onSeek={(each) => seek({ ...each })} />
        ) : (
          <p className="soft small">{say(TEXT.textHint)}</p>
        )}
      </section>
    </div>
  );
}
