import type { ReactNode } from 'react';
import type { LabResult, OddsFault } from '../../api/odds/api.ts';
import type { Message } from '../../language/message.ts';
import { useAttempt } from '../client/attempt.ts';
import { download } from '../client/download.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Empty, Notice, Refused } from '../ui/marks.tsx';
import { fileStem } from './file-stem.ts';
import { FORM, TEXT } from './messages.ts';
import { ReportView } from './ReportView.tsx';
import type { Solving } from './solving.ts';

export const USUAL_RUNS = 10_000;

/** The form that holds each part of a script. */
const PLACES: Readonly<Record<string, Message>> = {
  characters: FORM.characters,
  settings: FORM.settings,
  start: FORM.start,
  steps: FORM.steps,
  repeat: FORM.round,
  'repeat.steps': FORM.round,
  'repeat.until': FORM.until,
  'repeat.count': FORM.count,
  'repeat.rounds': FORM.rounds,
  ask: FORM.ask,
  vary: FORM.vary,
};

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
  const again = <Button onClick={retry}>{say(TEXT.again)}</Button>;
  return (
    <section className="panel lab-results" aria-label={say(TEXT.answer)} aria-busy={phase === 'solving'}>
      {phase === 'solving' && (
        <div className="lab-progress">
          <div>
            <p className="small">{progress?.text ?? say(TEXT.solving)}</p>
            <progress aria-label={say(TEXT.solving)} value={progress?.share ?? undefined} />
          </div>
          <Button onClick={cancel}>{say(TEXT.cancel)}</Button>
        </div>
      )}
      <p className="spoken" role="status">
        {phase === 'done' && result && `${say(TEXT.answer)}: ${result.report.title}`}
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
      {result && (
        <div className="stack lab-report">
          <Heading result={result} stale={phase !== 'done'} />
          {children}
          <ReportView report={result.report} tabled={tabled} />
        </div>
      )}
    </section>
  );
}

function FaultNotice({
  fault: { message, path, tooLarge },
  simulable,
}: {
  fault: OddsFault;
  simulable: boolean;
}): ReactNode {
  const say = useText();
  const place = PLACES[path.slice(0, 2).join('.')] ?? PLACES[path[0] ?? ''];
  const index = path.find((part) => typeof part === 'number');
  return (
    <Notice alert tone={tooLarge ? 'warning' : 'harm'}>
      {place && <strong>{[say(place), ...(index === undefined ? [] : [index + 1])].join(', ')}: </strong>}
      {tooLarge && simulable ? say(TEXT.tooLarge) : message}
    </Notice>
  );
}

function Heading({ result: { report }, stale }: { result: LabResult; stale: boolean }): ReactNode {
  const say = useText();
  const { run, problem } = useAttempt();
  const writers = {
    SVG: async () => (await import('../../lab/show/svg.ts')).svgOf(report, document),
    CSV: async () => (await import('../../lab/show/csv.ts')).csvOf(report),
  };
  return (
    <>
      <div className="row spread">
        <h2>{report.title}</h2>
        <div className="row">
          {Object.entries(writers).map(([kind, write]) => (
            <Button
              key={kind}
              icon="download"
              label={say(TEXT.save, { kind })}
              disabled={stale}
              onClick={() =>
                run(async () => download(`${fileStem(report.title)}.${kind.toLowerCase()}`, await write()))
              }
            >
              {kind}
            </Button>
          ))}
        </div>
      </div>
      <Refused problem={problem} />
    </>
  );
}
