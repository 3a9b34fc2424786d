import type { ReactNode } from 'react';
import type { Data } from '../../../api/api.ts';
import { useDeclarations } from '../../../web/client/declarations.ts';
import { useText } from '../../../web/client/text.ts';
import type { Editing } from '../../../web/forms/editing.ts';
import { asList, asNumber, without } from '../../../web/forms/values.ts';
import { ConfirmStandIn } from '../../../web/numbers/ConfirmStandIn.tsx';
import { Choices, Group, NumberField, TextField } from '../../../web/ui/fields.tsx';
import { TEXT } from './messages.ts';

const FACES = [1, 2, 3, 4, 5, 6].map((face) => ({ value: face, label: face }));

export function DegreesEditor({ value, onChange }: Editing<unknown>): ReactNode {
  const say = useText();
  const { label } = useDeclarations();
  const rows = asList<Data>(value);
  return rows.map((row, index) => {
    const name = say(TEXT.degreeRow, { degree: index + 1 });
    const set = (fields: Data): void => onChange(rows.with(index, { ...without(row, 'standIn'), ...fields }));
    // A face does one thing, so giving it to one list takes it from the other.
    const faces = (list: string, other: string): ReactNode => (
      <Choices
        label={label('trauma', list)}
        className="chips joined"
        options={FACES}
        value={asList<number>(row[list])}
        onChange={(chosen) =>
          set({
            [list]: chosen.toSorted(),
            [other]: asList<number>(row[other]).filter((face) => !chosen.includes(face)),
          })
        }
      />
    );
    return (
      <Group key={name} label={name} hideLabel className="setting-row row ruled-row degree-row">
        <b className="figure accent" aria-hidden="true">
          {index + 1}
        </b>
        {['int', 'dex'].map((field) => (
          <NumberField
            key={field}
            label={label('trauma', field)}
            placeholder="0"
            value={asNumber(row[field])}
            onChange={(next) => set({ [field]: next })}
          />
        ))}
        {faces('stunned', 'flees')}
        {faces('flees', 'stunned')}
        <TextField
          label={label('trauma', 'note')}
          value={String(row.note ?? '')}
          onChange={(note) => set({ note })}
        />
        {row.standIn === true && <ConfirmStandIn name={name} onConfirm={() => set({})} />}
      </Group>
    );
  });
}
