import type { ReactNode } from 'react';
import type { OddsReport } from '../../api/odds/api.ts';
import { fileWords } from '../../lab/show/file-words.ts';
import { useAttempt } from '../client/attempt.ts';
import { download } from '../client/download.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

export function fileName(title: string, kind: string): string {
  const stem = fileWords(title).slice(0, 8).join('-');
  return `${stem || 'question'}.${kind.toLowerCase()}`;
}

/** A report's title, and the buttons that save it. */
export function Heading({ report, stale }: { report: OddsReport; stale: boolean }): ReactNode {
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
              onClick={() => run(async () => download(fileName(report.title, kind), await write()))}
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
