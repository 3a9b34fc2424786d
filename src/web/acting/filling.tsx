import type { ReactNode } from 'react';
import type { Data, Step } from '../../api/api.ts';
import { FormFields } from '../forms/FormField.tsx';
import { filledIn, group, isComplete, without } from '../forms/values.ts';
import { FormForecasts } from '../odds/declared.tsx';
import type { Filling, StepFieldsProps, StepForm } from './acting.ts';

/** A step's fields as it declares them, but for those that a rulebook's own form draws, or leaves out. */
export function DeclaredFields(props: StepFieldsProps & { except?: readonly string[] }): ReactNode {
  const { step, characters, except = [], value, onChange } = props;
  const fields = without(step.fields, ...except);
  return (
    <>
      <FormFields owner={step.owner} fields={fields} value={value} onChange={onChange} />
      <FormForecasts step={step} characters={characters} value={value} />
    </>
  );
}

/** The step as its declared fields make it, and what its form would submit: null while something is missing. */
export function stepsFrom(form: StepForm, filling: Filling): { plain: Step; steps: readonly Step[] | null } {
  const { step, characters, value } = filling;
  const names = characters.map(({ name }) => name);
  const fields = filledIn(group(step.fields), value) as Data;
  const plain: Step = {
    do: step.name,
    ...(names.length > 0 && { who: step.who.startsWith('one') ? names[0] : names }),
    ...fields,
  };
  const whole = isComplete(group(step.fields), fields) ? [plain] : null;
  return { plain, steps: form.steps ? form.steps(plain, filling) : whole };
}
