import './results.css';
import type { ReactNode } from 'react';
import type { OddsFault } from '../../api/odds/api.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Empty, Notice } from '../ui/marks.tsx';
import { Heading } from './files.tsx';
import { TEXT } from './messages.ts';
import { ReportView } from './ReportView.tsx';
import type { Solving } from './solving.ts';

interface Props {
  readonly solving: Solving;
  readonly tabled?: boolean;
  /** Shown under the answer's sentence. */
  readonly children?: ReactNode;
}

export function Results({ solving, tabled = false, children }: Props): ReactNode {
  const say = useText();
  const { phase, result, stale = false, fault, progress, cancel, retry } = solving;
  const report = result?.report;
  const again = <Button onClick={retry}>{say(TEXT.again)}</Button>;
  return (
    <section
      className="panel lab-results"
      aria-label={say(TEXT.answer)}
      aria-busy={phase === 'solving'}
      data-estimate={!stale}
    >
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
      {phase === 'cancelled' && !report && (
        <Empty icon="hourglass">
          <p>{say(TEXT.cancelled)}</p>
          {again}
        </Empty>
      )}
      {fault && (
        <div className="stack">
          <FaultNotice fault={fault} />
          {fault.path.length === 0 && <div>{again}</div>}
        </div>
      )}
      {phase === 'done' && !result && !fault && (
        <Empty icon="flask">
          <p>{say(TEXT.unfinished)}</p>
        </Empty>
      )}
      {report && (
        <div className="stack lab-report">
          <Heading report={report} stale={stale} />
          <ReportView report={report} tabled={tabled}>
            {phase === 'cancelled' && <div>{again}</div>}
            {children}
          </ReportView>
        </div>
      )}
    </section>
  );
}

function FaultNotice({ fault }: { fault: OddsFault }): ReactNode {
  const { message, tooLarge } = fault;
  return (
    <Notice alert tone={tooLarge ? 'warning' : 'harm'}>
      {message}
    </Notice>
  );
}
