import type { ReactNode } from 'react';
import type { OddsFault } from '../../api/odds/api.ts';
import type { Message } from '../../language/message.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Empty, Notice } from '../ui/marks.tsx';
import { Heading } from './files.tsx';
import { PARTS, TEXT } from './messages.ts';
import { ReportView } from './ReportView.tsx';
import type { Solving } from './solving.ts';

export const USUAL_RUNS = 10_000;

interface Props {
  readonly solving: Solving;
  readonly tabled?: boolean;
  /** Shown above a finished answer. */
  readonly children?: ReactNode;
  /** Absent where simulating is no way out. */
  onSimulate?(): void;
}

export function Results({ solving, tabled = false, children, onSimulate }: Props): ReactNode {
  const say = useText();
  const { phase, result, fault, progress, cancel, retry } = solving;
  const report = result?.report;
  const again = <Button onClick={retry}>{say(TEXT.again)}</Button>;
  return (
    <section className="panel lab-results" aria-label={say(TEXT.answer)} aria-busy={phase === 'solving'}>
      {phase === 'solving' && (
        <div className="lab-progress panel line">
          <div className="grow">
            <p className="small">{progress?.text ?? say(TEXT.solving)}</p>
            <progress aria-label={say(TEXT.solving)} value={progress?.share ?? undefined} />
          </div>
          <Button onClick={cancel}>{say(TEXT.cancel)}</Button>
        </div>
      )}
      <p className="spoken" role="status">
        {phase === 'done' && report && `${say(TEXT.answer)}: ${report.title}`}
      </p>
      {phase === 'cancelled' && (
        <Empty icon="hourglass">
          <p>{say(TEXT.cancelled)}</p>
          {again}
        </Empty>
      )}
      {fault && (
        <div className="stack">
          <FaultNotice fault={fault} simulable={onSimulate !== undefined} />
          <div className="row">
            {fault.tooLarge && onSimulate ? (
              <Button look="primary" icon="die" onClick={onSimulate}>
                {say(TEXT.simulate, { runs: USUAL_RUNS })}
              </Button>
            ) : (
              fault.path.length === 0 && again
            )}
          </div>
        </div>
      )}
      {phase === 'done' && !result && !fault && (
        <Empty icon="flask">
          <p>{say(TEXT.unfinished)}</p>
        </Empty>
      )}
      {report && (
        <div className="stack lab-report">
          <Heading report={report} stale={phase !== 'done'} />
          {children}
          <ReportView report={report} tabled={tabled} />
        </div>
      )}
    </section>
  );
}

function FaultNotice({ fault, simulable }: { fault: OddsFault; simulable: boolean }): ReactNode {
  const say = useText();
  const { message, path, tooLarge } = fault;
  const part = path[0] !== 'repeat' ? path[0] : path[1] === 'steps' ? 'round' : (path[1] ?? 'round');
  const place: Message | undefined = PARTS[part as keyof typeof PARTS];
  const index = path.find((part) => typeof part === 'number');
  return (
    <Notice alert tone={tooLarge ? 'warning' : 'harm'}>
      {place && <strong>{[say(place), ...(index === undefined ? [] : [index + 1])].join(', ')}: </strong>}
      {tooLarge && simulable ? say(TEXT.tooLarge) : message}
    </Notice>
  );
}
