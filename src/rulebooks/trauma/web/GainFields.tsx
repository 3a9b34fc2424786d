import type { ReactNode } from 'react';
import type { StepFieldsProps } from '../../../web/acting/acting.ts';
import { useText } from '../../../web/client/text.ts';
import { type Editing, useFields } from '../../../web/forms/editing.ts';
import { AmountField } from '../../../web/ui/AmountField.tsx';
import { Checkbox, Choice } from '../../../web/ui/fields.tsx';
import { Notice } from '../../../web/ui/marks.tsx';
import { optionOf, useList } from './lists.tsx';
import { TEXT } from './messages.ts';
import { readingsOf } from './readings.ts';

type SourceProps = Editing & { readonly label: string; readonly optional?: boolean };

/** A source from the list, a number, or a source with a number of the GM's own. */
function Source({ label, optional, value, onChange }: SourceProps): ReactNode {
  const say = useText();
  const field = useFields('trauma', { value, onChange });
  const sources = useList('traumaSources');
  const none = { value: undefined, label: say(optional ? TEXT.noTrauma : TEXT.noSource) };
  const chosen = sources.find(({ name }) => name === value.source);
  return (
    <>
      <Choice<unknown>
        label={label}
        className="listed small"
        options={[...sources.map(optionOf), none]}
        value={value.source}
        onChange={(source) => onChange({ ...value, source, points: undefined })}
      />
      {chosen?.note && <p className="aside">{chosen.note}</p>}
      <div className="row">
        <AmountField
          required={!chosen && !optional}
          placeholder={chosen?.points}
          {...field('points')}
          onChange={(points) => onChange({ ...value, points: points || undefined })}
        />
      </div>
    </>
  );
}

export function GainFields({ characters, value, onChange }: StepFieldsProps): ReactNode {
  const field = useFields('trauma', { value, onChange });
  return (
    <>
      <Source label={field('source').label} value={value} onChange={onChange} />
      {characters.some(({ standing }) => standing.inBattle) && <Checkbox {...field('now')} />}
    </>
  );
}

export function Aftermath({ characters, value, onChange }: StepFieldsProps): ReactNode {
  const say = useText();
  const held = characters.flatMap(({ name, sheets: { trauma } }) =>
    trauma && readingsOf(trauma).held > 0 ? `${name} ${readingsOf(trauma).held}` : [],
  );
  return (
    <>
      {held.length > 0 && <Notice icon="hourglass">{say(TEXT.heldLands, { list: held.join(', ') })}</Notice>}
      <Source optional label={say(TEXT.battleTrauma)} value={value} onChange={onChange} />
    </>
  );
}
