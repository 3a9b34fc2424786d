import type { ReactNode } from 'react';
import type { Data } from '../../api/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import type { Editing } from '../forms/editing.ts';
import { FormField, Rows } from '../forms/FormField.tsx';
import { asList, type FieldForms, without } from '../forms/values.ts';
import { Group } from '../ui/fields.tsx';
import { ConfirmStandIn } from './ConfirmStandIn.tsx';

/** A list setting whose entries have fields. An entry that the GM edits or confirms is no longer ours. */
export function ListEditor(
  props: Editing<unknown> & { owner: string; label: string; fields: FieldForms },
): ReactNode {
  const { owner, label, fields, value, onChange } = props;
  const declared = useDeclarations();
  return (
    <Rows<Data> label={label} hideLabel items={asList<Data>(value)} blank={{}} onChange={onChange}>
      {(row, name, set) => (
        <Group label={name} hideLabel className="setting-row row">
          {Object.entries(without(fields, 'standIn')).map(([field, form]) => (
            <FormField
              key={field}
              owner={owner}
              label={declared.label(owner, field)}
              form={form}
              value={row[field]}
              onChange={(next) => set({ ...without(row, 'standIn'), [field]: next })}
            />
          ))}
          {row.standIn === true && (
            <ConfirmStandIn name={name} onConfirm={() => set(without(row, 'standIn'))} />
          )}
        </Group>
      )}
    </Rows>
  );
}
