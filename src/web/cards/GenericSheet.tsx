import type { ReactNode } from 'react';
import type { Gauge } from '../../api/api.ts';
import { groupBy } from '../../engine/data.ts';
import { signed } from '../../language/message.ts';
import { capitalised, useText } from '../client/text.ts';
import { Badge } from '../ui/marks.tsx';
import { Marks, Meter, MOST_MARKS, upTo } from './marks.tsx';
import { TEXT } from './messages.ts';
import type { SheetProps } from './sheet.ts';

/** A list with more room than this is drawn without its empty slots. */
const MOST_SLOTS = 8;
/** They take no capital. */
const DICE = /^d\d/;

/** Any rulebook's sheet, drawn from the gauges that it declares. */
export function GenericSheet({ sheet: { title, gauges, laidOut }, compact, word }: SheetProps): ReactNode {
  const shown = gauges.filter(({ detail }) => !(compact && detail));
  const conditions = shown.filter(({ show, value }) => show === 'condition' && value);
  const readings = shown.filter(({ show }) => show !== 'condition');
  return (
    <>
      {!laidOut && <p className="sheet-title accent">{title}</p>}
      {[...groupBy(readings, ({ line }) => line)].map(([line, together]) => (
        <dl key={line} className="gauges">
          {together.map((gauge) => (
            <div key={gauge.name} data-drawn={drawingOf(gauge)} data-tone={gauge.tone}>
              <dt className="caps">{gauge.label}</dt>
              <dd>
                <Reading gauge={gauge} word={word} />
              </dd>
            </div>
          ))}
        </dl>
      ))}
      {conditions.length > 0 && (
        <p className="row">
          {conditions.map(({ name, label, tone = 'warning', value }) => (
            <Badge key={name} tone={tone}>
              {value === true ? label : `${label}: ${word(String(value))}`}
            </Badge>
          ))}
        </p>
      )}
    </>
  );
}

function drawingOf({ show, as, value, max }: Gauge): NonNullable<Gauge['as']> | Gauge['show'] {
  if (Array.isArray(value)) return as ?? 'list';
  if (typeof value !== 'number') return 'value';
  if (show === 'value') return as ?? show;
  if (!max) return 'value';
  return max > MOST_MARKS ? 'meter' : (as ?? show);
}

function Reading({ gauge, word }: { gauge: Gauge } & Pick<SheetProps, 'word'>): ReactNode {
  const say = useText();
  const { value, max = 0 } = gauge;
  const drawing = drawingOf(gauge);
  if (Array.isArray(value)) {
    if (drawing !== 'slots') return <b>{capitalised(value.map(word).join(', ') || '—')}</b>;
    return upTo(Math.max(value.length, max > MOST_SLOTS ? 1 : max)).map((slot) => (
      <span key={slot} className={slot < value.length ? 'slot marked' : 'slot'}>
        {slot < value.length && capitalised(word(value[slot]))}
      </span>
    ));
  }
  if (typeof value === 'boolean') return <b>{value ? '✓' : '—'}</b>;
  if (typeof value === 'string' && DICE.test(value)) return <b>{value}</b>;
  if (typeof value !== 'number') return <b>{capitalised(word(String(value ?? '—')))}</b>;
  if (drawing === 'boxes' || drawing === 'dots' || drawing === 'clock')
    return <Marks as={drawing} value={value} max={max} />;
  if (drawing !== 'meter')
    return (
      <b className={drawing === 'figure' ? drawing : undefined}>
        {drawing === 'signed' ? signed(value) : value}
      </b>
    );
  return (
    <>
      <b className="figure">{value}</b>
      <span className="soft small"> {say(TEXT.of, { max })}</span>
      <Meter share={value / max} />
    </>
  );
}
