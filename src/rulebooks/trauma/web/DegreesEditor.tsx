import type { ReactNode } from 'react';
import type { Data } from '../../../api/api.ts';
import { useText } from '../../../web/client/text.ts';
import { type Editing, useFields } from '../../../web/forms/editing.ts';
import { asList } from '../../../web/forms/values.ts';
import { ConfirmStandIn } from '../../../web/numbers/ConfirmStandIn.tsx';
import { Choices, Group, NumberField, TextField } from '../../../web/ui/fields.tsx';
import { TEXT } from './messages.ts';

const FACES = [1, 2, 3, 4, 5, 6].map((face) => ({ value: face, label: face }));

export function DegreesEditor({ value, onChange }: Editing<unknown>): ReactNode {
  const rows = asList<Data>(value);
  return rows.map((row, index) => (
    <Degree
      key={index}
      degree={index + 1}
      value={row}
      onChange={(next) => onChange(rows.with(index, next))}
    />
  ));
}

function Degree({ degree, value, onChange }: Editing & { degree: number }): ReactNode {
  const say = useText();
  const name = say(TEXT.degreeRow, { degree });
  // A row that the GM edits or confirms is no longer ours.
  const { standIn, ...row } = value;
  const field = useFields('trauma', { value: row, onChange });
  // A face does one thing, so giving it to one list takes it from the other.
  const give = (list: string, other: string) => (chosen: readonly number[]) => {
    const left = asList<number>(row[other]).filter((face) => !chosen.includes(face));
    onChange({ ...row, [list]: chosen.toSorted(), [other]: left });
  };
  const faces = { className: 'chips joined', options: FACES };
  return (
    <Group label={name} hideLabel className="setting-row row ruled-row degree-row">
      <b className="figure accent" aria-hidden="true">
        {degree}
      </b>
      <NumberField placeholder="0" {...field('int')} />
      <NumberField placeholder="0" {...field('dex')} />
      <Choices {...faces} {...field<number[]>('stunned')} onChange={give('stunned', 'flees')} />
      <Choices {...faces} {...field<number[]>('flees')} onChange={give('flees', 'stunned')} />
      <TextField {...field('note')} />
      {standIn === true && <ConfirmStandIn name={name} onConfirm={() => onChange(row)} />}
    </Group>
  );
}
