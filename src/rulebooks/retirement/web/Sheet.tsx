import './retirement.css';
import type { PropsWithChildren, ReactNode } from 'react';
import { signed } from '../../../language/message.ts';
import { type SheetProps, sheetReader } from '../../../web/cards/sheet.ts';
import { useText } from '../../../web/client/text.ts';
import { Badge } from '../../../web/ui/marks.tsx';
import type { details, status } from '../readings.ts';
import { TEXT } from './messages.ts';

const readingsOf = sheetReader<typeof status & typeof details>();

export function Sheet({ sheet, compact, word }: SheetProps): ReactNode {
  const say = useText();
  const readings = readingsOf(sheet);
  const { trauma, questionMark, luck, luckModifier, scars } = readings;
  const { status, record, die, score, trouble, desperate, settled } = readings;
  const described = scars.filter(Boolean).map(word);
  const unnamed = scars.length - described.length;
  return (
    <>
      <dl className="gauges">
        <Score label={say(TEXT.trauma)} value={trauma}>
          {questionMark && (
            <b className="question-mark accent" role="img" aria-label={say(TEXT.questionMark)}>
              ?
            </b>
          )}
        </Score>
        <Score label={say(TEXT.luck)} value={luck}>
          <span className="soft small"> ({signed(luckModifier)})</span>
        </Score>
        {compact && scars.length > 0 && <Score label={say(TEXT.scars)} value={scars.length} />}
        {record && die && <Score label={say(TEXT.die)} value={die} />}
        {record && die && <Score label={say(TEXT.score)} value={score} />}
      </dl>
      {status === 'retired' && (desperate || settled) && (
        <p>
          <Badge tone={desperate ? 'harm' : 'good'}>{say(desperate ? TEXT.desperate : TEXT.settled)}</Badge>
        </p>
      )}
      {!compact && scars.length > 0 && (
        <p className="sheet-notes">
          <span className="caps">{say(TEXT.scars)} </span>
          {[...described, ...(unnamed > 0 ? [say(TEXT.unnamedScars, { count: unnamed })] : [])].join(' · ')}
        </p>
      )}
      {record && record.complications.length > 0 && (
        <p className="sheet-notes">
          <span className="caps">{say(TEXT.complications)} </span>
          {record.complications.map((each) => (each === trouble ? `☞ ${each}` : each)).join(' · ')}
        </p>
      )}
      {record && record.luck !== luck && (
        <p className="small soft">{say(TEXT.recordLuck, { luck: record.luck })}</p>
      )}
    </>
  );
}

type ScoreProps = PropsWithChildren<{ label: string; value: ReactNode }>;

function Score({ label, value, children }: ScoreProps): ReactNode {
  return (
    <div>
      <dt className="caps">{label}</dt>
      <dd>
        <b className="figure">{value}</b>
        {children}
      </dd>
    </div>
  );
}
