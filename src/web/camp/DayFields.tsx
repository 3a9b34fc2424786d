import type { ReactNode } from 'react';
import type { Data } from '../../api/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useRulebooksInUse } from '../client/table.ts';
import { capitalized, useText } from '../client/text.ts';
import { FormFields } from '../forms/FormField.tsx';
import { RULEBOOK_VIEWS } from '../rulebooks/index.ts';
import type { Editing } from '../rulebooks/views.ts';
import { Choice, NumberField } from '../ui/fields.tsx';
import { Icon } from '../ui/Icon.tsx';
import { TEXT } from './messages.ts';
import type { Day } from './plan.ts';

const ICONS = { adventuring: 'sword', travel: 'road', rest: 'fire' } as const;

/** `children` stand between the kind of day and what the rulebooks ask about it. */
export function DayFields({
  value: day,
  onChange,
  days,
  children,
}: Editing<Day> & { days: number; children?: ReactNode }): ReactNode {
  const say = useText();
  const { word } = useDeclarations();
  const books = useRulebooksInUse();
  const kinds = (Object.keys(ICONS) as (keyof typeof ICONS)[]).map((kind) => ({
    value: kind,
    label: (
      <>
        <Icon name={ICONS[kind]} />
        {capitalized(word(kind))}
      </>
    ),
  }));
  const howLong = days > 1 && (
    <div className="eventful">
      <NumberField
        min={1}
        max={days}
        label={say(TEXT.eventful, { days })}
        placeholder="1"
        value={day.eventful}
        onChange={(eventful) => onChange({ ...day, eventful })}
      />
      <p className="soft small">{say(TEXT.eventfulFirst)}</p>
    </div>
  );
  return (
    <>
      <Choice
        label={say(TEXT.kind)}
        hideLabel
        className="tiles"
        options={kinds}
        value={day.kind}
        onChange={(kind) => onChange({ ...day, kind })}
      />
      {children}
      {books.map(({ name, moments: { dayEnd = {} } }) => {
        const Fields = RULEBOOK_VIEWS.get(name)?.day?.Fields;
        const editing = {
          value: day.values[name] ?? {},
          onChange: (value: Data) => onChange({ ...day, values: { ...day.values, [name]: value } }),
        };
        if (Fields) return <Fields key={name} kind={day.kind} howLong={howLong} {...editing} />;
        return (
          Object.keys(dayEnd).length > 0 && (
            <FormFields key={name} owner={name} fields={dayEnd} {...editing} />
          )
        );
      })}
    </>
  );
}
