import type { ReactNode } from 'react';
import type { Gauge, SheetView } from '../../api/api.ts';
import { signed } from '../../language/message.ts';
import { Marks, Meter } from '../cards/marks.tsx';
import { useDeclarations } from '../client/declarations.ts';
import { capitalised, useText } from '../client/text.ts';
import { viewsOf } from '../rulebooks/views.ts';
import { TEXT } from './messages.ts';

interface Props {
  readonly owner: string;
  readonly sheet: SheetView;
}

/** The readings that a row has of a sheet which has no drawing for it. */
function useGauges({ owner, sheet: { gauges } }: Props): readonly Gauge[] {
  const book = useDeclarations().rulebook(owner);
  const declared = book?.screens.glance;
  if (viewsOf(book)?.Glance) return [];
  if (declared) return declared.flatMap((name) => gauges.filter((gauge) => gauge.name === name));
  const measured = gauges.some(({ show }) => show === 'meter' || show === 'boxes');
  const shown = ['condition', ...(measured ? ['meter', 'boxes'] : ['value'])];
  return gauges.filter(({ show }) => shown.includes(show));
}

const isTag = ({ show, value }: Gauge): boolean => show === 'condition' || typeof value === 'boolean';

function useWords(): (value: Gauge['value']) => string {
  const { word } = useDeclarations();
  return (value) =>
    [value ?? []]
      .flat()
      .map((each) => capitalised(word(String(each))))
      .join(', ');
}

/** A sheet's numbers in one line. */
export function Glance(props: Props): ReactNode {
  const say = useText();
  const { word, rulebook } = useDeclarations();
  const inWords = useWords();
  const gauges = useGauges(props).filter((gauge) => !isTag(gauge) && inWords(gauge.value) !== '');
  const Own = viewsOf(rulebook(props.owner))?.Glance;
  if (Own) return <Own compact sheet={props.sheet} word={word} />;
  return gauges.map(({ name, label, show, as, tone, value, max = 0 }) => {
    const measured = typeof value === 'number' && max > 0 && show !== 'value';
    const marks = measured && (as === 'dots' || as === 'clock') && <Marks as={as} value={value} max={max} />;
    return (
      <p key={name} className="glance" data-tone={tone}>
        <span className="caps one-line">{label}</span>{' '}
        {marks || (
          <span className="glance-value">
            <b>{as === 'signed' ? signed(Number(value)) : inWords(value)}</b>
            {measured && <span className="soft">{say(TEXT.outOf, { max })}</span>}
          </span>
        )}
        {measured && !marks && <Meter share={value / max} />}
      </p>
    );
  });
}

/** Those of its readings that show only while they hold. */
export function Tags(props: Props): ReactNode {
  const inWords = useWords();
  return useGauges(props)
    .filter((gauge) => isTag(gauge) && gauge.value)
    .map(({ name, label, tone = 'warning', value }) => (
      <span key={name} className={`badge ${tone}`} data-flag={value === true || undefined}>
        {value === true ? label : `${label}: ${inWords(value)}`}
      </span>
    ));
}
