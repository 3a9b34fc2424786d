import type { ReactNode } from 'react';
import type { Gauge } from '../../api/api.ts';
import { capitalised, useText } from '../client/text.ts';
import { Badge } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';
import type { SheetProps } from './sheet.ts';

/** More boxes than this are drawn as a meter. */
const MOST_BOXES = 24;

/** Any rulebook's sheet, drawn from the gauges that it declares. */
export function GenericSheet({ sheet: { title, gauges }, word }: SheetProps): ReactNode {
  const conditions = gauges.filter(({ show, value }) => show === 'condition' && value);
  const readings = gauges.filter(({ show }) => show !== 'condition');
  return (
    <>
      <p className="sheet-title accent">{title}</p>
      {readings.length > 0 && (
        <dl className="gauges">
          {readings.map((gauge) => (
            <div
              key={gauge.name}
              className={gauge.show === 'meter' || gauge.show === 'boxes' ? 'gauge' : undefined}
            >
              <dt className="caps">{gauge.label}</dt>
              <dd className="line spread">
                <Reading {...gauge} word={word} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {conditions.length > 0 && (
        <p className="row">
          {conditions.map(({ name, label, value }) => (
            <Badge key={name} tone="warning">
              {value === true ? label : `${label}: ${word(String(value))}`}
            </Badge>
          ))}
        </p>
      )}
    </>
  );
}

function Reading({ show, value, max, word }: Gauge & Pick<SheetProps, 'word'>): ReactNode {
  const say = useText();
  if (Array.isArray(value)) return <b className="words">{capitalised(value.map(word).join(', ') || '—')}</b>;
  if (typeof value === 'boolean') return <b>{value ? '✓' : '—'}</b>;
  if (typeof value !== 'number' || show === 'value' || !max)
    return <b>{capitalised(word(String(value ?? '—')))}</b>;
  const boxed = show === 'boxes' && max <= MOST_BOXES;
  return (
    <>
      {boxed ? (
        <span className="boxes">
          {Array.from({ length: max }, (_, box) => box).map((box) => (
            <i key={box} className={box < value ? 'marked' : undefined} />
          ))}
        </span>
      ) : (
        <Meter share={value / max} />
      )}
      <b className={boxed ? 'spoken' : undefined}>{say(TEXT.outOf, { value, max })}</b>
    </>
  );
}

/** Decoration for a number that is also written out. */
export function Meter({ share }: { share: number }): ReactNode {
  return (
    <span className="meter">
      <i style={{ width: `${Math.max(0, Math.min(1, share)) * 100}%` }} />
    </span>
  );
}
