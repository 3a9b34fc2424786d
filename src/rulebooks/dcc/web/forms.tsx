import type { ReactNode } from 'react';
import type { Form } from '../../../api/api.ts';
import type { StepFieldsProps } from '../../../web/acting/acting.ts';
import { DeclaredFields } from '../../../web/acting/filling.tsx';
import { useText } from '../../../web/client/text.ts';
import { type Editing, useFields } from '../../../web/forms/editing.ts';
import { FormField, FormFields } from '../../../web/forms/FormField.tsx';
import { without } from '../../../web/forms/values.ts';
import { holds } from '../../../web/rulebooks/when.ts';
import { AmountField } from '../../../web/ui/AmountField.tsx';
import { TextField } from '../../../web/ui/fields.tsx';
import { TEXT } from './messages.ts';

const BESIDE_HP = ['level', 'initiative'];

export function Setup({ owner, form, ...editing }: Editing & { owner: string; form: Form }): ReactNode {
  const say = useText();
  const field = useFields(owner, editing);
  const fields = form.type === 'group' ? form.fields : {};
  return (
    <>
      <div className="fields">
        <AmountField
          required
          {...field<string>('hp')}
          label={say(TEXT.hpOrDice)}
          placeholder={say(TEXT.hpExample)}
        />
        {BESIDE_HP.map((name) => (
          <FormField key={name} owner={owner} form={fields[name] as Form} {...field(name)} />
        ))}
      </div>
      <details>
        <summary>{say(TEXT.more)}</summary>
        <FormFields owner={owner} fields={without(fields, 'hp', ...BESIDE_HP)} {...editing} />
      </details>
    </>
  );
}

/** Only a bleeder is scarred by it. */
export function HealFields(props: StepFieldsProps): ReactNode {
  const say = useText();
  const { step, characters } = props;
  const scar = useFields(step.owner, props)<string>('scar');
  return (
    <>
      <DeclaredFields {...props} except={['scar']} />
      {characters.some((each) => holds({ life: 'bleeding' }, each, step.owner)) && (
        <TextField {...scar} label={say(TEXT.scarIfSaved)} />
      )}
    </>
  );
}
