import type { ReactNode } from 'react';
import type { Form } from '../../api/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Choices, Group, Optional, TextField } from '../ui/fields.tsx';
import { CharactersField } from './CharactersField.tsx';
import { type Editing, useFields } from './editing.ts';
import { TEXT } from './messages.ts';
import { type FieldProps, ScalarField } from './ScalarField.tsx';
import { asData, asList, entriesOf, type FieldForms } from './values.ts';

interface FieldsProps extends Editing {
  /** The rulebook whose labels and settings the fields use, or `core`. */
  readonly owner: string;
  readonly fields: FieldForms;
}

/** A control for each declared field. Pass the value through `filledIn` before sending it. */
export function FormFields({ owner, fields, ...editing }: FieldsProps): ReactNode {
  const { rulebook } = useDeclarations();
  const field = useFields(owner, editing);
  const ownerOf = (name: string): string => (owner === 'core' && rulebook(name) ? name : owner);
  if (Object.keys(fields).length === 0) return null;
  return (
    <div className="fields">
      {Object.entries(fields).map(([name, form]) => (
        <FormField key={name} owner={ownerOf(name)} form={form} {...field(name, form.labelledAs)} />
      ))}
    </div>
  );
}

/** The control for any declared value, however it nests. */
export function FormField(props: FieldProps): ReactNode {
  const { form } = props;
  if (form.type === 'group') return <GroupField {...props} form={form} />;
  if (form.characters) return <CharactersField {...props} />;
  if (form.type === 'list') return <ListField {...props} form={form} />;
  if (form.type === 'map') return <MapField {...props} form={form} />;
  return <ScalarField {...props} />;
}

type Of<Type> = Omit<FieldProps, 'form'> & { readonly form: Form & { readonly type: Type } };

function GroupField({ owner, label, hideLabel, form, value, onChange }: Of<'group'>): ReactNode {
  const fields = <FormFields owner={owner} fields={form.fields} value={asData(value)} onChange={onChange} />;
  return form.optional || form.nullable ? (
    <Optional {...{ label, value, onChange }}>{fields}</Optional>
  ) : (
    <Group label={label} hideLabel={hideLabel} className="inset">
      {fields}
    </Group>
  );
}

export interface RowsProps<T> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly items: readonly T[];
  readonly blank: T;
  children(item: T, name: string, set: (item: T) => void, index: number): ReactNode;
  onChange(items: readonly T[]): void;
}

/** A list whose rows can be added and removed. */
export function Rows<T>({ label, hideLabel, items, blank, children, onChange }: RowsProps<T>): ReactNode {
  const say = useText();
  return (
    <Group label={label} hideLabel={hideLabel} className="stack tight">
      {items.map((item, index) => {
        const name = `${label} ${index + 1}`;
        return (
          <div key={name} className="list-row">
            {children(item, name, (next) => onChange(items.with(index, next)), index)}
            <Button
              look="quiet"
              icon="close"
              label={say(TEXT.remove, { item: name })}
              onClick={() => onChange(items.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <div>
        <Button
          icon="plus"
          label={say(TEXT.addTo, { list: label })}
          onClick={() => onChange([...items, blank])}
        >
          {say(TEXT.add)}
        </Button>
      </div>
    </Group>
  );
}

function ListField({ owner, form: { item, default: usual }, value, ...list }: Of<'list'>): ReactNode {
  const { word } = useDeclarations();
  const items = asList(value ?? usual);
  if (item.type === 'choice') {
    const options = item.options.map((option) => ({ value: option as unknown, label: word(option) }));
    return <Choices {...list} options={options} value={items} />;
  }
  return (
    <Rows {...list} items={items} blank={item.type === 'group' ? {} : null}>
      {(each, name, set) => (
        <FormField owner={owner} label={name} hideLabel form={item} value={each} onChange={set} />
      )}
    </Rows>
  );
}

function MapField({ owner, form, value, ...list }: Of<'map'>): ReactNode {
  const say = useText();
  const rows = entriesOf(value ?? form.default);
  // Two rows with one name would be sent as one.
  const fault = (key: string): string =>
    rows.filter(([other]) => other === key).length > 1 ? say(TEXT.twice, { key }) : '';
  return (
    <Rows<[string, unknown]> {...list} items={rows} blank={['', null]}>
      {([key, item], name, set) => (
        <div className="stack tight">
          <TextField
            required
            label={say(TEXT.key, { item: name })}
            ref={(input) => input?.setCustomValidity(fault(key))}
            value={key}
            onChange={(next) => set([next, item])}
          />
          <FormField
            owner={owner}
            label={name}
            hideLabel
            form={form.item}
            value={item}
            onChange={(next) => set([key, next ?? null])}
          />
        </div>
      )}
    </Rows>
  );
}
