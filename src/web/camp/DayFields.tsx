import type { ReactNode } from 'react';
import type { Screens } from '../../api/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useRulebooksInUse, useTable } from '../client/table.ts';
import { capitalised, useText } from '../client/text.ts';
import type { Editing } from '../forms/editing.ts';
import { MomentFields } from '../forms/moments.tsx';
import { viewsOf } from '../rulebooks/views.ts';
import { Choice, NumberField } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';
import { type Day, withKind } from './plan.ts';

/** `children` stand between the kind of day and what the rulebooks ask about it. */
export function DayFields({
  value: day,
  onChange,
  days,
  children,
}: Editing<Day> & { days: number; children?: ReactNode }): ReactNode {
  const say = useText();
  const { word, rulebook } = useDeclarations();
  const books = useRulebooksInUse();
  const { dayKinds } = useTable().table;
  const icons: Screens['dayIcons'] = Object.assign({}, ...books.map(({ screens }) => screens.dayIcons));
  const kinds = dayKinds.map((kind) => ({
    value: kind as Day['kind'],
    icon: icons?.[kind] ?? 'sun',
    label: capitalised(word(kind)),
  }));
  const howLong = days > 1 && (
    <div className="eventful sidelined">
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
      {kinds.length > 0 && (
        <Choice
          label={say(TEXT.kind)}
          hideLabel
          className="tiles"
          options={kinds}
          value={day.kind}
          onChange={(kind) => onChange(withKind(day, kind, books))}
        />
      )}
      {children}
      <MomentFields
        moment="dayEnd"
        usual={({ days }) => days?.[day.kind ?? '']}
        value={day.values}
        onChange={(values) => onChange({ ...day, values })}
        drawing={(name, editing) => {
          const Fields = viewsOf(rulebook(name))?.day?.Fields;
          return Fields && <Fields kind={day.kind ?? ''} howLong={howLong} {...editing} />;
        }}
      />
    </>
  );
}
