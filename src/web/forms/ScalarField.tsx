import { type ComponentProps, type ReactNode, use, useId, useState } from 'react';
import type { Form } from '../../api/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import { TableContext } from '../client/table.ts';
import { capitalised, useText } from '../client/text.ts';
import { AmountField } from '../ui/AmountField.tsx';
import {
  Checkbox,
  Choice,
  type ChoiceOption,
  NumberField,
  ProseField,
  SelectField,
  TextField,
} from '../ui/fields.tsx';
import { TEXT } from './messages.ts';
import { asList } from './values.ts';

const MOST_CHIPS = 14;

export interface FieldProps {
  readonly owner: string;
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly form: Form;
  readonly value: unknown;
  onChange(value: unknown): void;
}

const isRequired = (form: Form): boolean => !form.optional && !form.nullable;

/** The control for a value that holds no others. */
export function ScalarField(props: FieldProps): ReactNode {
  const { word } = useDeclarations();
  const { owner: _, form, value, ...field } = props;
  const typed = {
    ...field,
    required: isRequired(form),
    placeholder: form.default === undefined || form.default === null ? undefined : String(form.default),
  };
  const text = typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');

  switch (form.type) {
    case 'flag':
      return <Checkbox {...field} value={(value ?? form.default) === true} />;
    case 'number': {
      const number = typeof value === 'number' ? value : undefined;
      return (
        <NumberField {...typed} value={number} min={form.min} max={form.max} step={form.whole ? 1 : 'any'} />
      );
    }
    case 'choice':
      return (
        <OneOf
          {...props}
          options={form.options.map((each) => ({ value: each, label: capitalised(word(each)) }))}
        />
      );
    case 'die':
      if (form.options)
        return (
          <OneOf {...props} options={form.options.map((sides) => ({ value: sides, label: `d${sides}` }))} />
        );
      return <TextField {...typed} short size={5} value={typeof value === 'number' ? `d${value}` : text} />;
    case 'amount':
      return (
        <AmountField
          {...field}
          required={typed.required}
          {...(typed.placeholder && { placeholder: typed.placeholder })}
          value={text}
        />
      );
    case 'prose':
      return <ProseField {...field} value={text} />;
    default:
      return form.from ? (
        <Suggested {...props} />
      ) : (
        <Worded {...typed} known={props.owner !== 'core'} value={text} />
      );
  }
}

/** Free text. A stored word that a rulebook knows is shown translated, until the GM types over it. */
function Worded({
  known,
  value,
  onChange,
  ...field
}: ComponentProps<typeof TextField> & { known: boolean }): ReactNode {
  const { word } = useDeclarations();
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      {...field}
      value={known && value !== typed ? word(value) : value}
      onChange={(next) => {
        setTyped(next);
        onChange(next);
      }}
    />
  );
}

function OneOf({
  owner: _,
  form,
  value,
  options,
  ...field
}: FieldProps & { options: ChoiceOption<unknown>[] }): ReactNode {
  const say = useText();
  const required = isRequired(form);
  const chosen = value ?? form.default ?? undefined;
  const unset = { value: undefined, label: say(TEXT.unset) };
  if (options.length <= MOST_CHIPS) {
    const all = required || form.default !== undefined ? options : [unset, ...options];
    return <Choice {...field} required={required} options={all} value={chosen} />;
  }
  return (
    <SelectField
      {...field}
      required={required}
      options={[unset, ...options].map((option) => ({ ...option, value: String(option.value ?? '') }))}
      value={String(chosen ?? '')}
    />
  );
}

/** Free text, with the entries of a list setting to pick from. */
function Suggested({ owner, form, value, onChange, ...field }: FieldProps): ReactNode {
  const { word } = useDeclarations();
  const list = useId();
  const entries = asList<{ name: string }>(use(TableContext)?.table.settings[owner]?.[form.from ?? '']);
  return (
    <div>
      <TextField
        {...field}
        list={list}
        required={isRequired(form)}
        value={word(String(value ?? ''))}
        onChange={(typed) => onChange(entries.find(({ name }) => word(name) === typed)?.name ?? typed)}
      />
      <datalist id={list}>
        {entries.map(({ name }) => (
          <option key={name} value={word(name)} />
        ))}
      </datalist>
    </div>
  );
}
