import type { ReactNode } from 'react';
import type { StepFieldsProps } from '../../../web/acting/acting.ts';
import { useDeclarations } from '../../../web/client/declarations.ts';
import { capitalised, useText } from '../../../web/client/text.ts';
import { type Editing, useFields } from '../../../web/forms/editing.ts';
import { AmountField } from '../../../web/ui/AmountField.tsx';
import { Checkbox, Choice, SelectField } from '../../../web/ui/fields.tsx';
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

/** The same in one line, for a form that has several. */
export function BriefSource({ required, value, onChange }: Editing & { required: boolean }): ReactNode {
  const say = useText();
  const { word } = useDeclarations();
  const field = useFields('trauma', { value, onChange });
  const sources = useList('traumaSources');
  const chosen = sources.find(({ name }) => name === value.source);
  const options = sources.map(({ name }) => ({ value: name, label: capitalised(word(name)) }));
  return (
    <div className="fields brief-source">
      <SelectField
        label={field('source').label}
        options={[{ value: '', label: say(TEXT.noSource) }, ...options]}
        value={String(value.source ?? '')}
        onChange={(source) => onChange({ ...value, source: source || undefined, points: undefined })}
      />
      <AmountField
        required={required && !chosen}
        placeholder={chosen && `${chosen.points}${chosen.standIn ? ' †' : ''}`}
        {...field('points')}
        onChange={(points) => onChange({ ...value, points: points || undefined })}
      />
    </div>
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

export function Aftermath({
  characters,
  again,
  value,
  onChange,
}: StepFieldsProps & { again: boolean }): ReactNode {
  const say = useText();
  if (again) return <BriefSource required value={value} onChange={onChange} />;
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
