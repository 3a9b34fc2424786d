import type { ReactNode } from 'react';
import type { StepFieldsProps } from '../../../web/acting/acting.ts';
import { useDeclarations } from '../../../web/client/declarations.ts';
import { useText } from '../../../web/client/text.ts';
import type { Editing } from '../../../web/rulebooks/views.ts';
import { AmountField } from '../../../web/ui/AmountField.tsx';
import { Checkbox, Choice } from '../../../web/ui/fields.tsx';
import { Notice } from '../../../web/ui/marks.tsx';
import { ListedName, useList } from './lists.tsx';
import { TEXT } from './messages.ts';
import { readingsOf } from './readings.ts';

/** A source from the list, a number, or a source with a number of the GM's own. */
function Source({
  label,
  optional,
  value,
  onChange,
}: Editing & { label: string; optional?: boolean }): ReactNode {
  const say = useText();
  const declared = useDeclarations();
  const sources = useList('traumaSources');
  const chosen = sources.find(({ name }) => name === value.source);
  return (
    <>
      <Choice<unknown>
        label={label}
        className="listed small"
        options={[
          ...sources.map((entry) => ({ value: entry.name, label: <ListedName entry={entry} /> })),
          { value: undefined, label: say(optional ? TEXT.noTrauma : TEXT.noSource) },
        ]}
        value={value.source}
        onChange={(source) => onChange({ ...value, source, points: undefined })}
      />
      {chosen?.note && <p className="aside">{chosen.note}</p>}
      <div className="row">
        <AmountField
          required={!chosen && !optional}
          label={declared.label('trauma', 'points')}
          {...(chosen && { placeholder: chosen.points })}
          value={String(value.points ?? '')}
          onChange={(points) => onChange({ ...value, points: points || undefined })}
        />
      </div>
    </>
  );
}

export function GainFields({ characters, declared, value, onChange }: StepFieldsProps): ReactNode {
  return (
    <>
      <Source label={declared.label('trauma', 'source')} value={value} onChange={onChange} />
      {characters.some(({ standing }) => standing.inBattle) && (
        <Checkbox
          label={declared.label('trauma', 'now')}
          value={value.now === true}
          onChange={(now) => onChange({ ...value, now })}
        />
      )}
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
