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
import type { Editing } from './editing.ts';
import { TEXT } from './messages.ts';
import { asList, asNumber } from './values.ts';

const MOST_CHIPS = 14;

export interface FieldProps extends Editing<unknown> {
  readonly owner: string;
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly form: Form;
}

/** The control for a value that holds no others. */
export function ScalarField({ owner, form, value, ...field }: FieldProps): ReactNode {
  const say = useText();
  const { wordOf } = useDeclarations();
  const required = !form.optional && !form.nullable;
  const typed = { ...field, required, placeholder: form.default?.toString() };
  const text = typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');

  const oneOf = (options: readonly ChoiceOption<unknown>[]): ReactNode => {
    const chosen = value ?? form.default ?? undefined;
    const orNone = [{ value: undefined, label: say(TEXT.unset) }, ...options];
    if (options.length > MOST_CHIPS) {
      const listed = orNone.map((option) => ({ ...option, value: String(option.value ?? '') }));
      return <SelectField {...field} required={required} options={listed} value={String(chosen ?? '')} />;
    }
    const chips = required || form.default !== undefined ? options : orNone;
    return <Choice {...field} required={required} options={chips} value={chosen} />;
  };

  switch (form.type) {
    case 'flag':
      return <Checkbox {...field} value={(value ?? form.default) === true} />;
    case 'number': {
      const { min, max, whole } = form;
      return <NumberField {...typed} value={asNumber(value)} min={min} max={max} step={whole ? 1 : 'any'} />;
    }
    case 'choice':
      return oneOf(form.options.map((each) => ({ value: each, label: capitalised(wordOf(owner, each)) })));
    case 'die':
      if (form.options) return oneOf(form.options.map((sides) => ({ value: sides, label: `d${sides}` })));
      return <TextField {...typed} short size={5} value={typeof value === 'number' ? `d${value}` : text} />;
    case 'amount':
    case 'rollable':
      return <AmountField {...typed} value={text} />;
    case 'prose':
      return <ProseField {...field} value={text} />;
    default:
      return <WordField {...typed} owner={owner} from={form.from} value={text} />;
  }
}

interface WordProps extends ComponentProps<typeof TextField> {
  readonly owner: string;
  /** The owner's list setting whose entries are there to pick from. */
  readonly from?: string;
}

/** Free text. A stored word that a rulebook knows is shown translated, until the GM types over it. */
export function WordField({ owner, from, value = '', onChange, ...field }: WordProps): ReactNode {
  const { word } = useDeclarations();
  const list = useId();
  const [typed, setTyped] = useState<string>();
  const entries = asList<{ name: string }>(use(TableContext)?.table.settings[owner]?.[from ?? '']);
  const input = (
    <TextField
      {...field}
      list={from && list}
      value={owner === 'core' || value === typed ? value : word(value)}
      onChange={(next) => {
        setTyped(next);
        onChange(entries.find(({ name }) => word(name) === next)?.name ?? next);
      }}
    />
  );
  if (!from) return input;
  return (
    <div>
      {input}
      <datalist id={list}>
        {entries.map(({ name }) => (
          <option key={name} value={word(name)} />
        ))}
      </datalist>
    </div>
  );
}
