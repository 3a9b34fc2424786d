import type { ReactNode } from 'react';
import type { Checked, TextFault } from '../../api/workshop/api.ts';
import { useText } from '../client/text.ts';
import { FaultList } from '../editor/FaultList.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
import { useAnswer } from './answer.ts';
import { TEXT } from './messages.ts';

/** A check takes seconds of a thread, so it waits for a real pause. */
const PAUSE_MS = 900;

interface Props {
  readonly text: string;
  /** Whether the text is known to compile. */
  readonly sound: boolean;
  onSeek(fault: TextFault): void;
}

/** What the checker finds. Typing cancels a check that is under way. */
export function Findings({ text, sound, onSeek }: Props): ReactNode {
  const say = useText();
  const { value, problem, fresh } = useAnswer('check', sound ? text : null, PAUSE_MS);
  return (
    <section className="panel stack tight" aria-label={say(TEXT.checker)}>
      <h2>{say(TEXT.checker)}</h2>
      <div className="stack tight" aria-live="polite" aria-busy={sound && !fresh}>
        {sound && fresh ? (
          <Refused problem={problem} />
        ) : (
          <p className="aside">{say(sound ? TEXT.checking : TEXT.checkWaits)}</p>
        )}
        {sound && fresh && value && <Report {...value} onSeek={onSeek} />}
      </div>
    </section>
  );
}

function Report({ campaigns, steps, findings, untried, onSeek }: Checked & Pick<Props, 'onSeek'>): ReactNode {
  const say = useText();
  const passed = findings.length === 0;
  return (
    <>
      <Notice tone={passed ? 'good' : 'warning'} icon={passed ? 'check' : 'warning'}>
        {say(TEXT.verdict, { faults: findings.length, campaigns, steps })}
      </Notice>
      {!passed && <FaultList faults={findings} onSeek={onSeek} />}
      {untried.length > 0 && (
        <p className="aside small">{say(TEXT.untried, { untried: untried.join(', ') })}</p>
      )}
    </>
  );
}
